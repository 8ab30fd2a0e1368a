package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Markup;
import dev.rafter.model.Offset;
import dev.rafter.model.Retouch;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MarkupFileTest {
    private static final String CHART = "roofline/cpu";
    private static final List<String> LETTERS =
            List.of("a", "ç", "µ", "×", "😀", "\"", "\\", "\n", "<", "{", " ", "\u0000");

    @Property(seed = "1", tries = 150)
    void markupComesBackAsItWasSaved(@ForAll Random random) {
        Study study = Studies.full().withBaseline(random.nextBoolean() ? "r2" : null);
        for (String chart : List.of(CHART, "sweep/s1", "of-a-later-release/x")) {
            study = study.markUp(chart, _ -> markup(random));
        }

        assertThat(Studies.parse(StudyFile.toJson(study))).isEqualTo(study);
    }

    @Example
    void idsThatNameNothingAreDroppedAndWhatWasWrittenStays() {
        Study study = Studies.parse(Studies.CONTRACT.replace("\"traces\"", """
                "baseline": "r9", "charts": {
                  "sweep/s9": { "title": "gone" },
                  "roofline/cpu": { "overlay": "m9",
                    "notes": [ { "id": "a1", "text": "kept", "at": { "x": 1, "y": 2, "run": "r9" } } ],
                    "guesses": [ { "id": "a2", "run": "r9", "x": 1, "y": 2 } ],
                    "retouched": { "run/r9": { "hidden": true }, "run/r1": { "hidden": true } } } },
                "traces\""""));

        assertThat(study.baseline()).isNull();
        assertThat(study.markups())
                .isEqualTo(Map.of(
                        CHART,
                        Markup.NONE
                                .with(new Note("a1", "kept", Anchor.at(1, 2), null))
                                .retouch("run/r1", touch -> touch.withHidden(true))));
    }

    @Example
    void damagedMarkupIsRefusedByItsPlace() {
        String note = "{ \"id\": \"a1\", \"text\": \"%s\", \"at\": { \"x\": %s, \"y\": 1 } }";
        String roof = "\"whatIfRoofs\": [ { \"id\": \"a1\", \"kind\": \"compute\", \"perSecond\": %s } ]";
        Map.of(
                        "\"notes\": [" + note.formatted("t", "1e999") + "]",
                        "notes[0].at.x holds the wrong sort",
                        "\"notes\": [" + note.formatted("t", "\"NaN\"") + "]",
                        "notes[0].at.x holds the wrong sort",
                        "\"notes\": [" + note.formatted("t".repeat(501), 1) + "]",
                        "notes[0].text has 501 characters",
                        "\"title\": \"" + "t".repeat(501) + "\"",
                        "title has 501 characters",
                        "\"retouched\": { \"k\": { \"hidden\": false, \"name\": \"" + "t".repeat(600) + "\" } }",
                        "retouched.k.name has 600",
                        roof.formatted(0),
                        "whatIfRoofs[0].perSecond is 0.0 and must be above zero",
                        "\"notes\": [" + note.formatted("t", 1) + "], " + roof.formatted(1),
                        "whatIfRoofs[0] repeats the id “a1”")
                .forEach((fields, cause) -> assertThatThrownBy(() -> Studies.parse(Studies.CONTRACT.replace(
                                "\"traces\"", "\"charts\": { \"roofline/cpu\": { " + fields + " } }, \"traces\"")))
                        .isInstanceOf(Problem.class)
                        .hasMessageContaining("charts.roofline/cpu." + cause));
    }

    @Example
    void aChartWithTooManyAnnotationsIsNeitherReadNorSaved() {
        assertThat(Studies.parse(StudyFile.toJson(withNotes(1000)))
                        .markup(CHART)
                        .notes())
                .hasSize(1000);
        assertThatThrownBy(() -> Studies.parse(StudyFile.toJson(withNotes(1001))))
                .hasMessageContaining("has 1,001 annotations, and the limit for one chart is 1,000");
        Path file = Path.of("target", "too-many-annotations.rafter");
        assertThatThrownBy(() -> StudyFile.write(file, withNotes(1001)))
                .hasMessageContaining("1,000 annotations at most");
        assertThat(file).doesNotExist();
    }

    private static Study withNotes(int count) {
        List<Note> notes = IntStream.range(0, count)
                .mapToObj(i -> new Note("a" + i, "t", Anchor.at(1, 1), null))
                .toList();
        return Studies.full()
                .markUp(
                        CHART,
                        _ -> new Markup(null, null, notes, List.of(), List.of(), List.of(), List.of(), Map.of()));
    }

    private static Markup markup(Random random) {
        Markup markup = Markup.NONE.withTitle(maybe(random, text(random))).withOverlay(maybe(random, "m1"));
        for (int left = random.nextInt(8); left > 0; left--) {
            String id = markup.nextId();
            String text = maybe(random, text(random));
            Offset offset = maybe(random, new Offset(figure(random), figure(random)));
            markup = markup.with(
                            switch (random.nextInt(5)) {
                                case 0 -> new Note(id, text(random), anchor(random), offset);
                                case 1 -> new Arrow(id, anchor(random), anchor(random), text);
                                case 2 -> new Region(id, anchor(random), anchor(random), text);
                                case 3 ->
                                    new WhatIfRoof(
                                            id,
                                            random.nextBoolean() ? WhatIfRoof.Kind.COMPUTE : WhatIfRoof.Kind.MEMORY,
                                            Math.abs(figure(random)),
                                            text);
                                default -> new Guess(id, "r2", figure(random), figure(random));
                            })
                    .retouch(
                            random.nextBoolean() ? "run/r1" : text(random),
                            _ -> new Retouch(text, random.nextBoolean(), offset));
        }
        return markup;
    }

    private static Anchor anchor(Random random) {
        return new Anchor(figure(random), figure(random), maybe(random, "r1"));
    }

    private static double figure(Random random) {
        return random.nextGaussian() * Math.pow(10, random.nextInt(-20, 20));
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(12), 0, LETTERS.size())
                .mapToObj(LETTERS::get)
                .collect(Collectors.joining());
    }

    private static <T> T maybe(Random random, T value) {
        return random.nextBoolean() ? value : null;
    }
}

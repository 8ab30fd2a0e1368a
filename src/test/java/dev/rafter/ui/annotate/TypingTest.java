package dev.rafter.ui.annotate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.chart.Grip.Kind;
import dev.rafter.chart.Studies;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.text.Language;
import dev.rafter.text.Problem;
import java.awt.geom.Point2D;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TypingTest {
    private static final Subject FIRST = new Subject.Drawn("a1");

    private final Easel easel = new Easel(Studies.ladder(3));

    @AfterEach
    void close() {
        easel.close();
    }

    @Test
    void aRoofsValueIsTakenAsPeopleTypeIt() {
        easel.markUp(markup -> markup.with(new WhatIfRoof("a1", WhatIfRoof.Kind.MEMORY, 60e9, null)));
        Map.of("51,2", 51.2e9, " 76.8 gb/s ", 76.8e9, "1e3", 1e12, "2 000", 2e12)
                .forEach((typed, rate) -> {
                    easel.model.type(FIRST);
                    easel.model.enter("DDR5", typed);
                    assertThat(easel.markup().whatIfRoofs())
                            .containsExactly(new WhatIfRoof("a1", WhatIfRoof.Kind.MEMORY, rate, "DDR5"));
                });
    }

    @Test
    void aValueThatIsNoRateIsRefusedAndTheTypingGoesOn() {
        easel.markUp(markup -> markup.with(new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 60e9, null)));
        easel.model.type(FIRST);
        Map.of("2 TFLOP/s", "must be a number", "", "must be a number", "0", "must be from", "-5", "must be from")
                .forEach((typed, cause) -> assertThatThrownBy(() -> easel.model.enter("", typed))
                        .isInstanceOf(Problem.class)
                        .hasMessageContainingAll("GFLOP/s", cause));
        assertThat(easel.model.typing()).isPresent();
        assertThat(easel.markup().whatIfRoofs().getFirst().perSecond()).isEqualTo(60e9);
    }

    @Test
    void aValueIsOfferedInTheLocalWayAndKeepsAllItsDigitsIfLeftAlone() {
        var value = new RoofValue(12.345678e9, "GB/s");
        assertThat(Language.PORTUGUESE.speak(value::editable)).isEqualTo("12,35");
        assertThat(value.read(value.editable())).isEqualTo(12.345678e9);
    }

    @Test
    void tooLongATextIsRefusedWholeAndABlankNoteIsNone() {
        easel.keying.place(Tool.NOTE);
        String longest = "ç".repeat(Annotation.LONGEST_TEXT);
        assertThatThrownBy(() -> easel.model.enter(longest + "!", "")).hasMessageContainingAll("at most 500", "501");
        easel.enter(" \n", "");
        assertThat(easel.untouched()).isTrue();
        easel.keying.place(Tool.NOTE);
        easel.enter(longest, "");
        assertThat(easel.markup().notes()).extracting(Note::text).containsExactly(longest);
        easel.keying.enter();
        easel.enter("", "");
        assertThat(easel.undo()).isEqualTo("Delete note");
    }

    @Test
    void aDoubleClickOpensTheTextAndLeavingItAloneIsNoStep() {
        easel.markUp(markup -> markup.with(new Note("a1", "Why?", Anchor.at(2, 2e9), null)));
        assertThat(easel.pointing.open(easel.at(40, 1))).isFalse();
        assertThat(easel.pointing.open(easel.middle(Kind.NOTE, "a1"))).isTrue();
        easel.enter(easel.model.typing().orElseThrow().text(), "");
        easel.undo();
        assertThat(easel.untouched()).isTrue();
    }

    @Test
    void theMenuOnADotRenamesPinsAndHidesIt() {
        Point2D dot = easel.dot("r1");
        assertThat(easel.menu(dot))
                .containsExactly("Add a note to this run…", "Rename…", "Hide", "Pin as the baseline");
        easel.choose(dot, "Rename…");
        easel.enter("Textbook", "");
        easel.choose(dot, "Pin as the baseline");
        assertThat(easel.markup().retouch("run/r1").name()).isEqualTo("Textbook");
        assertThat(easel.desk.study().baseline()).isEqualTo("r1");
        assertThat(easel.menu(easel.dot("r1"))).contains("Use its own name", "Unpin the baseline");
        easel.choose(easel.dot("r1"), "Hide");
        assertThat(easel.grip(Kind.DOT, "run/r1")).isEmpty();
        easel.choose(easel.at(40, 1), "Show all that is hidden");
        assertThat(easel.grip(Kind.DOT, "run/r1")).isPresent();
    }

    @Test
    void theMenuOnALabelResetsItsPlaceOnlyOnceItHasBeenMoved() {
        Point2D label = easel.middle(Kind.ROOF_LABEL, "roof/DRAM/1");
        assertThat(easel.menu(label)).containsExactly("Add a note here…", "Rename…", "Hide");
        easel.drag(label, easel.at(2, 2));
        easel.choose(easel.at(2, 2), "Reset the label’s place");
        assertThat(easel.desk.study().markups()).isEmpty();
    }
}

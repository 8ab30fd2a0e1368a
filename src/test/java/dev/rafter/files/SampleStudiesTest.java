package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Study;
import dev.rafter.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class SampleStudiesTest {
    private static final String IDS = "dev.rafter.files.SampleStudies#IDS";

    @ParameterizedTest
    @FieldSource(IDS)
    void eachIsAnAnnotatedRecordingThatOpensWhole(String id) throws IOException {
        Study study = SampleStudies.read(id);

        assertThat(StudyFile.toJson(study))
                .isEqualTo(Files.readString(Path.of("samples", id + ".rafter")).strip());
        assertThat(study.runs())
                .hasSizeGreaterThan(1)
                .allMatch(run -> run.counted() && run.samples().size() > 1);
        assertThat(study.markups().values())
                .isNotEmpty()
                .allMatch(markup -> !markup.notes().isEmpty());
    }

    @ParameterizedTest
    @FieldSource(IDS)
    void itsAnnotationsAreTranslatedAndItsRunsAreNot(String id) {
        Study english = SampleStudies.read(id);
        for (Language language : List.of(Language.PORTUGUESE, Language.SPANISH)) {
            Study other = language.speak(() -> SampleStudies.read(id));

            assertThat(other.runs()).isEqualTo(english.runs());
            english.markups().forEach((chart, markup) -> {
                assertThat(other.markup(chart).title()).isNotEqualTo(markup.title());
                assertThat(other.markup(chart).annotations())
                        .hasSameSizeAs(markup.annotations())
                        .doesNotContainAnyElementsOf(markup.annotations());
            });
        }
    }
}

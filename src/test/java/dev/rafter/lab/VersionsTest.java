package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Constructed;
import dev.rafter.model.ConstructedEdits;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import org.junit.jupiter.api.Test;

class VersionsTest {
    @Test
    void renamingAKernelKeepsItsMarkupAndBaseline() {
        Study study = ConstructedEdits.study(Constructed.desktop(2))
                .withBaseline("r1")
                .markUp(
                        "roofline/cpu",
                        markup -> markup.with(new Annotation.Note("a1", "here", new Anchor(1, 1e9, "r1"), null)));
        Study renamed = Versions.renamed(study, ConstructedEdits.NAME, "Total.java");

        assertThat(renamed.runs()).extracting(Run::kernel).containsOnly("Total.java");
        assertThat(renamed.sourceOf(renamed.baselineRun().orElseThrow())
                        .orElseThrow()
                        .file())
                .isEqualTo("Total.java");
        assertThat(renamed.markups()).isEqualTo(study.markups());
    }
}

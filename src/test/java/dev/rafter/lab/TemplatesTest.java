package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Source;
import dev.rafter.ui.Fixtures;
import dev.rafter.worker.own.Sources;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TemplatesTest {
    @Test
    void eachJavaTemplateCompilesWithoutARemarkUnderAnotherName() {
        assertThat(Templates.of(false))
                .filteredOn(template -> !template.isC())
                .hasSize(3)
                .allSatisfy(template -> {
                    Inspection inspection = Sources.inspect(
                            Templates.named(template, "Mine.java").text());
                    assertThat(inspection.diagnostics()).isEmpty();
                    assertThat(inspection.type()).isEqualTo("Mine");
                });
    }

    @Test
    void aCopyOfAnyStepCompilesWithThePresentSizeAsItsDefault() throws InterruptedException {
        // A workload's steps lean on its inputs and its check, and the window offers no copy of them.
        for (KernelInfo kernel : Fixtures.lab().inventory().kernels().stream()
                .filter(KernelInfo::standalone)
                .toList()) {
            for (KernelInfo.StepInfo step : kernel.steps()) {
                Source copy = Templates.copy(kernel.id(), step.source(), Map.of("n", "321"));
                Inspection inspection = Sources.inspect(copy.text());
                assertThat(inspection.errors()).as(copy.file()).isEmpty();
                assertThat(inspection.type() + ".java").isEqualTo(copy.file());
                assertThat(inspection.threaded()).as(copy.file()).isEqualTo(step.threaded());
                assertThat(inspection.parameters())
                        .extracting(KernelInfo.Parameter::byDefault)
                        .containsExactly(321);
            }
        }
    }
}

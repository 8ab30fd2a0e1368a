package dev.rafter.cli;

import static dev.rafter.cli.Shell.measure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.lab.Request;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Level;
import dev.rafter.model.Source;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The reports of real runs. Which findings they have depends on the machine, so none is expected. */
class MeasuringTest {
    @Test
    void aRunReportsOnStandardOutputAndItsProgressOnStandardError() {
        Shell.Result result = measure("run triad --set n=1e3 --threads 2").done();
        assertThat(result.words())
                .contains("n=1000", "Answer checked", "2000 operations", "fits nearer the core")
                .doesNotContain("%]");
        assertThat(result.out().lines()).allMatch(line -> line.length() <= 100);
        assertThat(result.err()).contains("%]", "written for one thread").doesNotContain("\r[");
    }

    @Test
    void aSweepOfSizesSaysWhereTheDataFits() {
        Shell.Result result =
                measure("sweep triad --vary", Path.of("N = 128, 256")).done();
        assertThat(result.words()).contains("128 3 KiB L1", "256 6 KiB L1");
    }

    @Test
    void aNameAloneTakesSuggestedValuesAndAllIsAThreadCount() {
        var kernel = new KernelInfo(
                "k",
                "",
                List.of(),
                List.of(),
                new KernelInfo.Footprint(8, "n", 1),
                List.of(new KernelInfo.StepInfo("only", null, true, new Source("", ""))));
        var inventory = new Inventory(Examples.HARDWARE, 1L << 32, List.of(kernel));
        assertThat(Variation.parse("threads").values(new Workload(inventory, kernel, Request.of(kernel.id()), null)))
                .containsExactly("1", "2");
        assertThat(Variation.parse("threads=1,ALL")
                        .values(new Workload(inventory, kernel, Request.of(kernel.id()), null)))
                .containsExactly("1", "2");
        assertThat(Variation.parse("n").values(new Workload(inventory, kernel, Request.of(kernel.id()), null)).stream()
                        .map(n -> Examples.HARDWARE.home(8.0 * Long.parseLong(n), 1)))
                .contains(Level.L1, Level.L2, Level.DRAM);
    }
}

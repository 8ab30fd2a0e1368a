package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Blocks;
import dev.rafter.model.Constructed;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Requests for a benchmark of two GPU kernels. */
class BenchmarkPlanTest {
    private static final Blocks ANY = new Blocks(256, 1, 1024, false), WARPS = new Blocks(128, 32, 512, false);
    private static final KernelInfo.StepInfo STEP = new KernelInfo.StepInfo(
            "gpu",
            null,
            false,
            new Source("gpu.cu", ""),
            WARPS,
            null,
            List.of(
                    new KernelInfo.GpuPhase("dot", ANY, List.of()),
                    new KernelInfo.GpuPhase("multiply", WARPS, List.of())));
    private static final KernelInfo KERNEL = new KernelInfo(
            "bench",
            "npb",
            List.of(),
            List.of(new KernelInfo.Choice("class", "S", List.of("S", "A", "C"), Map.of())),
            new KernelInfo.Footprint("class", Map.of("S", 1e6, "A", 1e9, "C", 5.0 * (1L << 30))),
            List.of(STEP));

    private static Map<String, String> params(Map<String, String> typed) {
        return Parameters.of(KERNEL, STEP, typed);
    }

    @Test
    void blockSetsEveryKernelThatHasNoSizeOfItsOwn() {
        assertThat(params(Map.of())).isEqualTo(Map.of("class", "S", "block.dot", "256", "block.multiply", "128"));
        assertThat(params(Map.of("block", "64", "Class", " a")))
                .isEqualTo(Map.of("class", "A", "block", "64", "block.dot", "64", "block.multiply", "64"));
        assertThat(params(Map.of("block", "64", "BLOCK.Dot", "7")))
                .isEqualTo(Map.of("class", "S", "block.dot", "7", "block.multiply", "64"));
        assertThat(params(Map.of("block", "Largest"))).isEqualTo(Map.of("class", "S", "block", "largest"));
    }

    @Test
    void aChangeToOneKernelEndsAStrategyAndAChangeToAllEndsTheirOwnSizes() {
        var tuned = new Request(
                "cuda:0",
                "bench",
                null,
                Map.of("block", "tuned", "block.dot", "96", "block.multiply", "64"),
                null,
                null);
        assertThat(tuned.withParam("block.dot", "32").params())
                .isEqualTo(Map.of("block.dot", "32", "block.multiply", "64"));
        assertThat(tuned.withParam("block", "32").params()).isEqualTo(Map.of("block", "32"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "block.multiply | 33 | block.multiply=33. On this device it takes a multiple of 32",
                "block.mul | 32 | block, block.dot, block.multiply, class",
                "block | fastest | warp, largest, occupancy, tuned",
                "class | D | S, A, C"
            })
    void aFaultNamesWhatIsAllowed(String name, String value, String message) {
        assertThatThrownBy(() -> params(Map.of(name, value)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSweepOfBothSizesAndStrategiesIsRefused() {
        var device = new Inventory(Constructed.desktop(4).hardware(), 4L << 30, List.of(KERNEL));
        assertThatThrownBy(() -> Sweeps.plan(device, Request.of("bench"), "block", List.of("Warp", "64")))
                .hasMessageContaining("either numbers or strategies");
    }

    @Test
    void aClassThatIsTooLargeIsRefusedWithTheMemoryThatItNeeds() {
        var laptop = new Inventory(Constructed.desktop(4).hardware(), 4L << 30, List.of(KERNEL));
        assertThatThrownBy(() -> Plan.of(laptop, Request.of("bench").withParam("class", "C")))
                .hasMessage("class=C needs 5.45 GiB of memory, and cpu has 4 GiB available. These fit: S, A.");
    }
}

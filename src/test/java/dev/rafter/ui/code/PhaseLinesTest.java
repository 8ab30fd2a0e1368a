package dev.rafter.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Blocks;
import dev.rafter.model.ConstructedBenchmarks;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Phase;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseLinesTest {
    private static final Run RUN = ConstructedBenchmarks.strategies().runs().getFirst();
    private static final Phase DOT = RUN.phase("dot").orElseThrow();

    @Test
    void aMethodReachesFromItsAnnotationToItsLastBrace() {
        var source = new Source("Plain.java", """
        @Phase("dot")
        double dot() {
            for (;;) { // }
            }
        }
        @Phase("dot-2")
        void other() {}
        """);
        assertThat(PhaseLines.of(source, DOT, RUN, List.of())).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void aGpuKernelIsFoundByItsFunction() {
        var source = new Source("gpu.cu", """
        __global__ void other() { dotProduct(); }
        __global__ void __launch_bounds__(1024) dotProduct(
            int n)
        {
        }
        """);
        var kernel = new KernelInfo.GpuPhase("dot", "dotProduct", new Blocks(32, 32, 64, true), List.of());
        assertThat(PhaseLines.of(source, DOT, RUN, List.of(kernel))).containsExactly(2, 3, 4, 5);
        assertThat(PhaseLines.of(source, DOT, RUN, List.of())).isEmpty();
    }
}

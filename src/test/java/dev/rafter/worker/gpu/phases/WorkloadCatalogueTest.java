package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.model.Blocks;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Machine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WorkloadCatalogueTest {
    @Test
    void aCardStartsAtClassAAndACpuAtSAndALaptopWithoutFp64RunsOnlyIs() {
        assertThat(benchmarks(ConstructedGpus.card())).hasSize(5).allSatisfy(kernel -> {
            assertThat(kernel.choices())
                    .singleElement()
                    .extracting(KernelInfo.Choice::byDefault)
                    .isEqualTo("A");
            assertThat(kernel.runnable().getFirst().gpuPhases())
                    .extracting(KernelInfo.GpuPhase::blocks)
                    .containsOnly(new Blocks(256, 1, 1024, false));
        });
        assertThat(benchmarks(ConstructedGpus.cpu()))
                .allMatch(kernel -> kernel.choices().getFirst().byDefault().equals("S"));
        assertThat(benchmarks(ConstructedGpus.laptop()))
                .filteredOn(kernel -> !kernel.runnable().isEmpty())
                .extracting(KernelInfo::id)
                .containsExactly("npb-is");
    }

    @Test
    void theFootprintIsTheMemoryOnTheDevice() {
        KernelInfo ft = benchmarks(ConstructedGpus.card()).get(3);
        // Two complex fields and the damping, with 512 roots and 20 checksums.
        assertThat(ft.footprint().of(Map.of("class", "C"))).isEqualTo(40.0 * 512 * 512 * 512 + 16 * (512 + 20));
    }

    @Test
    void thePhasesAreTheKernelsOfTheSourceInItsOrder() {
        for (Benchmark<?> benchmark : Kernels.BENCHMARKS) {
            assertThat(Pattern.compile("__global__ void (?:__launch_bounds__\\(1024\\) )?(\\w+)")
                            .matcher(WorkloadCatalogue.program(benchmark, benchmark.gpuRung("gpu"))
                                    .text())
                            .results()
                            .map(found -> found.group(1)))
                    .containsExactlyElementsOf(benchmark.onGpu(ProblemClass.S).kernels().stream()
                            .map(PhaseKernel::function)
                            .toList());
        }
    }

    @Test
    void inEveryClassEveryLaunchFitsEveryDeviceAndUsesOnlyTheListedArrays() {
        for (Benchmark<?> benchmark : Kernels.BENCHMARKS) {
            for (ProblemClass problem : ProblemClass.values()) {
                GpuSolver<?> solver = benchmark.onGpu(problem);
                for (int threads : List.of(1, 15, 17, 1023, 1024)) {
                    Set<Call> calls = Set.copyOf(solver.calls(_ -> threads));
                    assertThat(calls)
                            .as("%s %s", benchmark.id(), problem)
                            .allMatch(call -> call.blocks() > 0
                                    && (long) call.blocks() * threads <= Integer.MAX_VALUE
                                    && call.sharedBytes() <= 32 << 10);
                    assertThat(calls.stream()
                                    .flatMap(call -> call.arguments().stream())
                                    .filter(Storage.class::isInstance)
                                    .distinct())
                            .containsExactlyInAnyOrderElementsOf(solver.arrays());
                }
            }
        }
    }

    @Test
    void aJumpTakesASquareForEachBitAndAProductForEachThatIsSet() {
        assertThat(NpbRandom.jumpOperations(64, 512)).isEqualTo((double) LongStream.range(0, 64)
                .map(i -> Long.SIZE - Long.numberOfLeadingZeros(512 * i) + Long.bitCount(i))
                .sum());
    }

    private static List<KernelInfo> benchmarks(Machine device) {
        return WorkloadCatalogue.kernels(device.gpu()).stream()
                .filter(kernel -> kernel.group().equals(Benchmark.GROUP))
                .toList();
    }
}

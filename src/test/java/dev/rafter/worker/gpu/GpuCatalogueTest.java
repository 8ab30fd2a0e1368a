package dev.rafter.worker.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.GpuWork;
import dev.rafter.kernels.gpu.Pass;
import dev.rafter.model.Accelerator;
import dev.rafter.model.Blocks;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.timing.TrialRunner;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GpuCatalogueTest {
    private static final Gpu CARD = ConstructedGpus.card().gpu();
    private static final Gpu LAPTOP = ConstructedGpus.laptop().gpu();

    @Test
    void aLaptopWithoutFp64AndWith256ThreadsRunsEveryPortableStepInFp32() {
        assertThat(GpuCatalogue.ladders(Trials.limited(LAPTOP, 1 << 28, true, 256, 32 << 10)))
                .hasSameSizeAs(Kernels.ALL)
                .allSatisfy(kernel -> {
                    KernelInfo.Choice precision = kernel.choices().getFirst();
                    assertThat(precision.byDefault()).isEqualTo("fp32");
                    assertThat(precision.unavailable()).containsOnlyKeys("fp64");
                    assertThat(kernel.runnable())
                            .hasSize(kernel.steps().size() - (kernel.id().equals("reduce") ? 1 : 0))
                            .allSatisfy(step -> {
                                assertThat(step.blocks().most()).isEqualTo(256);
                                assertThat(step.blocks().byDefault()).isEqualTo(256);
                            });
                });
    }

    @Test
    void shufflesAreTheBestOnCudaAndSayWhyOpenClLacksThem() {
        assertThat(step(CARD, "reduce", "best").id()).isEqualTo("shuffles");
        assertThat(step(LAPTOP, "reduce", "best").id()).isEqualTo("many-per-thread");
        assertThat(step(LAPTOP, "reduce", "shuffles").unavailable()).contains("shuffles", "CUDA");
    }

    @Test
    void scarceSharedMemoryLowersTheBlockOrRulesTheStepOut() {
        Gpu small = Trials.limited(CARD, 1 << 28, false, 1024, 16 << 10);
        assertThat(step(small, "matmul", "wide-loads").blocks()).isEqualTo(new Blocks(128, 32, 128, true));
        Gpu tiny = Trials.limited(CARD, 1 << 28, false, 1024, 4 << 10);
        assertThat(step(tiny, "matmul", "shared-tiles").unavailable()).contains("8.25 KiB", "4 KiB");
        assertThat(step(tiny, "matmul", "best").id()).isEqualTo("coalesced");
    }

    @Test
    void defaultSizesLieBeyondTheCacheAndFitTheMemory() {
        for (Gpu gpu : List.of(
                CARD, LAPTOP, ConstructedGpus.cpu().gpu(), Trials.limited(CARD, 1 << 27, true, 256, 32 << 10))) {
            for (KernelInfo kernel : GpuCatalogue.ladders(gpu)) {
                int n = kernel.parameters().getFirst().byDefault();
                Precision precision = gpu.defaultPrecision();
                GpuTrial trial = GpuTrial.of(Trials.of("cuda:0", kernel.id() + ":naive", n, 256, precision));
                assertThat(trial.arrays()).allMatch(array -> array.bytes(precision) <= gpu.largestBufferBytes());
                double bytes = kernel.footprint().of(trial.trial().params());
                assertThat(bytes).isLessThanOrEqualTo(gpu.memoryBytes() / 4.0);
                if (!kernel.id().matches("matmul|nbody") && gpu.largestBufferBytes() > 1 << 27) {
                    assertThat(bytes).as("%s on %s", kernel.id(), gpu.name()).isGreaterThan(4.0 * gpu.cacheBytes());
                }
            }
        }
    }

    @Test
    void everyBlockHasItsBuildAndAtTheLargestSizeEveryGridAndIndexFits() {
        for (Trials.Step step : Trials.steps()) {
            int n = Kernels.named(step.kernel())
                    .onGpu()
                    .orElseThrow()
                    .size(CARD)
                    .most();
            IntStream.rangeClosed(1, 1024).filter(step.blocks()::allow).forEach(block -> {
                GpuTrial trial = GpuTrial.of(step.trial("cuda:0", n, block, Precision.FP32));
                assertThat(trial.arrays()).allMatch(array -> array.length() < Integer.MAX_VALUE - (1 << 16));
                Pass pass = trial.passes().getFirst();
                assertThat(pass.block().count()).isEqualTo(block);
                assertThat(pass.grid().y()).isBetween(1, 65_535);
                if (!pass.constants().isEmpty()) {
                    assertThat(trial.program(pass).text()).containsPattern("// builds:.* BLOCK=" + block + "\\b");
                }
            });
        }
    }

    @Test
    void everyStepDoesTheWorkThatTheCpuDoes() throws ReflectiveOperationException {
        for (Trials.Step step : Trials.steps()) {
            Run onCpu = TrialRunner.run(new Trial(step.kernel(), "naive", Map.of("n", "13"), 1), 0, _ -> {})
                    .run();
            assertThat(Kernels.named(step.kernel()).onGpu().orElseThrow().work(13))
                    .as("%s", step)
                    .isEqualTo(new GpuWork(
                            onCpu.operations().getOrDefault(Precision.FP64, 0.0),
                            Objects.requireNonNullElse(onCpu.elements(), 0.0),
                            onCpu.dataBytes() / 8));
        }
    }

    private static KernelInfo.StepInfo step(Gpu gpu, String kernel, String step) {
        return new Accelerator("cuda:0", gpu, GpuCatalogue.ladders(gpu))
                .kernel(kernel)
                .orElseThrow()
                .step(step)
                .orElseThrow();
    }
}

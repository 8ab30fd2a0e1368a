package dev.rafter.worker.gpu.own;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.DeviceArray;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.kernels.gpu.GpuWork;
import dev.rafter.kernels.gpu.Pass;
import dev.rafter.kernels.gpu.Setting;
import dev.rafter.lab.GpuCopies;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.json.Json;
import dev.rafter.worker.gpu.GpuCatalogue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GpuCopiesTest {
    private static final int N = 1103;

    @Test
    void aCopyIsLaunchedAndCountedAsItsStepIs() {
        for (KernelInfo kernel : GpuCatalogue.ladders(CudaInspectorTest.CARD)) {
            GpuKernel onGpu = Kernels.named(kernel.id()).onGpu().orElseThrow();
            for (GpuKernel.Rung rung : onGpu.ladder()) {
                for (Setting setting :
                        List.of(new Setting(N, 64, Precision.FP32), new Setting(N, 256, Precision.FP64))) {
                    String text = GpuCopies.of(
                                    kernel,
                                    kernel.step(rung.id()).orElseThrow(),
                                    Map.of(
                                            "n",
                                            "" + N,
                                            "block",
                                            "" + setting.block(),
                                            "precision",
                                            Json.id(setting.precision())))
                            .text();
                    assertAlike(text, rung.step().passes(setting).getFirst(), onGpu.work(N), setting.precision());
                }
            }
        }
    }

    private static void assertAlike(String text, Pass pass, GpuWork work, Precision precision) {
        Inspection inspection = CudaInspectorTest.inspect(text);
        assertThat(inspection.diagnostics()).as(text).isEmpty();
        assertThat(inspection.parameters())
                .extracting(KernelInfo.Parameter::name)
                .containsExactly("n");
        Layout copy = CudaInspectorTest.layout(text, Map.of());
        assertThat(List.of(
                        copy.grid(),
                        copy.block(),
                        copy.sharedBytes(),
                        copy.program().constants(),
                        copy.precision()))
                .as(text)
                .containsExactly(pass.grid(), pass.block(), pass.dynamicSharedBytes(), pass.constants(), precision);
        assertThat(copy.arrays().stream().map(Layout.Array::length))
                .isEqualTo(pass.arrays().map(DeviceArray::length).toList());
        assertThat(List.of(copy.flops(), copy.bytes()))
                .containsExactly(work.operations(), work.touched() * precision.bytes());
    }
}

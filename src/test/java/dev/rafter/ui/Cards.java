package dev.rafter.ui;

import dev.rafter.model.Accelerator;
import dev.rafter.model.Blocks;
import dev.rafter.model.Discovery;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Machine;
import dev.rafter.model.Source;
import java.util.List;
import java.util.Map;

/** Devices that only exist for the window's decisions: nothing can be measured on them. */
public final class Cards {
    public static final Discovery NO_CUDA = new Discovery(
            Gpu.Api.CUDA, List.of(), List.of(new Discovery.Obstacle("There is no driver.", "Set CUDA_PATH.", false)));

    private Cards() {}

    /** With the ladder of {@link ConstructedGpus#ladder}, whose third step takes only powers of two, and a fifth that needs CUDA. */
    public static Discovery found(Machine machine) {
        Gpu gpu = machine.gpu();
        var any = new Blocks(256, 32, gpu.mostThreadsPerBlock(), false);
        var source = new Source("step.cu", "__global__ void step() {}");
        var matmul = new KernelInfo(
                "matmul",
                "first-steps",
                List.of(new KernelInfo.Parameter("n", 4096, 1, 100_000)),
                List.of(new KernelInfo.Choice(
                        "precision",
                        "fp32",
                        List.of("fp64", "fp32"),
                        gpu.fp64() ? Map.of() : Map.of("fp64", "It has no FP64."))),
                new KernelInfo.Footprint(24, "n", 2),
                List.of(
                        new KernelInfo.StepInfo("naive", null, false, source, any, null),
                        new KernelInfo.StepInfo("coalesced", "uncoalesced-access", false, source, any, null),
                        new KernelInfo.StepInfo(
                                "shared-tiles", "low-reuse", false, source, new Blocks(64, 64, 256, true), null),
                        new KernelInfo.StepInfo("register-tiles", "low-reuse", false, source, any, null),
                        new KernelInfo.StepInfo(
                                "wide",
                                null,
                                false,
                                source,
                                any,
                                gpu.api() == Gpu.Api.CUDA ? null : "It needs CUDA.")));
        return found(machine, matmul);
    }

    public static Discovery found(Machine machine, KernelInfo... kernels) {
        Gpu gpu = machine.gpu();
        return new Discovery(gpu.api(), List.of(new Accelerator(machine.device(), gpu, List.of(kernels))), List.of());
    }
}

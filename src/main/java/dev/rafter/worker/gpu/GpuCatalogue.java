package dev.rafter.worker.gpu;

import dev.rafter.device.Program;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.kernels.gpu.GpuStep;
import dev.rafter.kernels.gpu.Setting;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import dev.rafter.worker.gpu.phases.WorkloadCatalogue;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes the GPU ladders as one device can run them. */
public final class GpuCatalogue {
    private GpuCatalogue() {}

    public static List<KernelInfo> kernels(Gpu gpu) {
        return Stream.concat(ladders(gpu).stream(), WorkloadCatalogue.kernels(gpu).stream())
                .toList();
    }

    /** The kernels that are no workloads. */
    public static List<KernelInfo> ladders(Gpu gpu) {
        return Kernels.ALL.stream()
                .flatMap(kernel -> kernel.onGpu().map(onGpu -> describe(kernel, onGpu, gpu)).stream())
                .toList();
    }

    static Program program(String kernel, String step, Precision precision, Map<String, Integer> constants) {
        return new Program("gpu/" + kernel + "/" + step + ".cu", precision, constants);
    }

    static Source source(String kernel, String step) {
        return new Source(
                step + ".cu", program(kernel, step, Precision.FP32, Map.of()).text());
    }

    private static KernelInfo describe(Kernel kernel, GpuKernel onGpu, Gpu gpu) {
        Kernel.Parameter n = onGpu.size(gpu);
        return new KernelInfo(
                kernel.id(),
                kernel.group(),
                List.of(n.info()),
                List.of(new KernelInfo.Choice(
                        Precision.PARAMETER,
                        Json.id(gpu.defaultPrecision()),
                        List.of(Json.id(Precision.FP64), Json.id(Precision.FP32)),
                        gpu.fp64() ? Map.of() : Map.of(Json.id(Precision.FP64), Messages.get("trial.no-fp64")))),
                new KernelInfo.Footprint(
                        kernel.footprint().bytes(), n.name(), kernel.footprint().power()),
                onGpu.ladder().stream()
                        .map(rung -> describe(kernel.id(), rung, gpu))
                        .toList(),
                kernel.demands(),
                null,
                true);
    }

    /** The blocks are those that fit in either precision. */
    private static KernelInfo.StepInfo describe(String kernel, GpuKernel.Rung rung, Gpu gpu) {
        GpuStep step = rung.step();
        Precision widest = gpu.fp64() ? Precision.FP64 : Precision.FP32;
        Blocks blocks = step.blocks();
        OptionalInt most = largest(
                blocks,
                block -> block <= gpu.mostThreadsPerBlock()
                        && step.sharedBytes(new Setting(1, block, widest)) <= gpu.sharedBytesPerBlock());
        String unavailable = step.needsCuda()
                .filter(_ -> gpu.api() != Gpu.Api.CUDA)
                .map(Messages::get)
                .orElse(null);
        if (most.isPresent()) {
            blocks = new Blocks(
                    Math.min(blocks.byDefault(), most.getAsInt()),
                    blocks.least(),
                    most.getAsInt(),
                    blocks.powerOfTwo());
        } else if (unavailable == null) {
            unavailable = Messages.get(
                    "trial.no-block",
                    Integer.toString(blocks.least()),
                    Units.size((double) step.sharedBytes(new Setting(1, blocks.least(), widest))),
                    Integer.toString(gpu.mostThreadsPerBlock()),
                    Units.size((double) gpu.sharedBytesPerBlock()));
        }
        return new KernelInfo.StepInfo(
                rung.id(), rung.answers(), false, source(kernel, rung.id()), blocks, unavailable);
    }

    static OptionalInt largest(Blocks blocks, IntPredicate fits) {
        return IntStream.rangeClosed(blocks.least(), blocks.most())
                .filter(blocks::allow)
                .filter(fits)
                .max();
    }
}

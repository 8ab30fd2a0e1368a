package dev.rafter.worker.gpu.own;

import dev.rafter.device.CompileErrors;
import dev.rafter.device.Drivers;
import dev.rafter.device.GpuDevice;
import dev.rafter.model.Gpu;
import dev.rafter.model.Inspection;
import dev.rafter.model.Inspection.Diagnostic;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and compiles a user's {@code .cu} file, and launches nothing. */
public final class CudaInspector {
    private static final String WARP_FUNCTIONS =
            "\\b(?:__shfl\\w*|__ballot\\w*|__(?:any|all|match_\\w+|reduce_\\w+)_sync|__syncwarp|__activemask|warpSize|cooperative_groups|asm)\\b";

    private static final String CPP =
            "\\b(?:template|class|auto|operator|new|nullptr)\\b|::(?!size_t)|\\b(?:float|double|int)\\s*&\\s*\\w";

    private CudaInspector() {}

    public static Inspection inspect(String id, Source source) {
        try (GpuDevice device = Drivers.open(id)) {
            return inspect(source, device.gpu(), layout -> device.load(layout.program(), layout.function()));
        }
    }

    /** {@code compiler} throws {@link CompileErrors}. */
    static Inspection inspect(Source source, Gpu gpu, Consumer<Layout> compiler) {
        var declared = new Declarations(source.text());
        List<Diagnostic> found = new ArrayList<>(declared.diagnostics);
        if (found.stream().anyMatch(Diagnostic::error)) {
            return Inspection.failed(source, found);
        }
        try {
            var kernel = new OwnKernel(source, declared, gpu);
            List<KernelInfo.Choice> choices = choices(kernel);
            Layout layout = Layout.of(
                    kernel,
                    source.file(),
                    Map.of(
                            Launch.BLOCK,
                            Integer.toString(kernel.blocks().byDefault()),
                            Precision.PARAMETER,
                            choices.isEmpty() ? "" : choices.getFirst().byDefault()));
            kernel.requireEveryNameUsed();
            requireSupport(kernel);
            try {
                compiler.accept(layout);
            } catch (CompileErrors errors) {
                found.addAll(explained(kernel, errors.diagnostics()));
                return Inspection.failed(source, found);
            }
            if (!kernel.assumed.isEmpty()) {
                found.add(new Diagnostic(false, kernel.code.line(), 0, 0, assumptions(kernel)));
            }
            return new Inspection(
                    source,
                    found,
                    Inspection.Form.CUDA,
                    kernel.code.name(),
                    List.of(),
                    kernel.parameters(),
                    false,
                    kernel.blocks(),
                    Map.of(),
                    choices);
        } catch (Problem problem) {
            if (!problem.isBadInput()) {
                throw problem;
            }
            found.add(error(problem.line(), problem.getMessage()));
            return Inspection.failed(source, found);
        }
    }

    /** A run may set a parameter to something else, so the remark has its name and not its default. */
    private static String assumptions(OwnKernel kernel) {
        List<String> parameters = Stream.concat(
                        kernel.parameters().stream().map(KernelInfo.Parameter::name),
                        Stream.of(Launch.BLOCK)
                                .filter(_ -> kernel.blocks().least()
                                        < kernel.blocks().most()))
                .toList();
        var settable = new ArrayList<String>();
        var fixed = new ArrayList<String>();
        for (String declaration : kernel.assumed) {
            String name = declaration.replaceFirst(" =.*", "").toLowerCase(Locale.ROOT);
            if (parameters.contains(name)) {
                settable.add(name);
            } else {
                fixed.add(declaration);
            }
        }
        return Stream.of(
                        settable.isEmpty() ? "" : Messages.get("cuda.assumed.defaults", String.join(", ", settable)),
                        fixed.isEmpty() ? "" : Messages.get("cuda.assumed", String.join("; ", fixed)))
                .collect(Collectors.joining(" "))
                .strip();
    }

    private static List<KernelInfo.Choice> choices(OwnKernel kernel) {
        boolean fp64 = kernel.gpu.fp64();
        return kernel.code.usesReal()
                ? List.of(new KernelInfo.Choice(
                        Precision.PARAMETER,
                        Json.id(fp64 ? kernel.precision() : Precision.FP32),
                        List.of(Json.id(Precision.FP64), Json.id(Precision.FP32)),
                        fp64 ? Map.of() : Map.of(Json.id(Precision.FP64), Messages.get("trial.no-fp64"))))
                : List.of();
    }

    private static void requireSupport(OwnKernel kernel) {
        if (kernel.gpu.api() == Gpu.Api.OPENCL) {
            kernel.code.lineOf(WARP_FUNCTIONS).ifPresent(line -> {
                throw Problem.badInput("cuda.only.warps").at(line);
            });
        }
        if (!kernel.gpu.fp64()) {
            kernel.code.lineOf("\\bdouble[24]?\\b").ifPresent(line -> {
                throw Problem.badInput("cuda.no-fp64", kernel.gpu.name()).at(line);
            });
        }
    }

    /** Likely causes come first: the compiler saw neither the host's code nor, through OpenCL, CUDA's language. */
    private static List<Diagnostic> explained(OwnKernel kernel, List<Diagnostic> errors) {
        var all = new ArrayList<Diagnostic>();
        for (Definition host : kernel.code.hostCalls()) {
            if (errors.stream().anyMatch(error -> error.message().matches("(?s).*[\"']" + host.name() + "[\"'].*"))) {
                all.add(error(host.line(), Messages.get("cuda.host-function", host.name())));
            }
        }
        boolean openCl = kernel.gpu.api() == Gpu.Api.OPENCL;
        kernel.code
                .lineOf(CPP)
                .filter(_ -> openCl)
                .ifPresent(line -> all.add(error(line, Messages.get("cuda.only.cpp"))));
        errors.stream()
                .map(each -> openCl && each.message().contains("address space")
                        ? error(each.line(), Messages.get("cuda.only.pointer", each.message()))
                        : each)
                .forEach(all::add);
        return all;
    }

    private static Diagnostic error(int line, String message) {
        return new Diagnostic(true, line, 0, 0, message);
    }
}

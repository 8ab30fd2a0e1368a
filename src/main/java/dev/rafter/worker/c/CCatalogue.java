package dev.rafter.worker.c;

import dev.rafter.device.c.CCompiler;
import dev.rafter.device.c.CompilerSearch;
import dev.rafter.kernels.CKernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Build;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Variant;
import dev.rafter.text.Problem;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** Which variants this machine's compiler can build. */
public final class CCatalogue {

    private final Map<Build.Model, Build> builds = new EnumMap<>(Build.Model.class);
    private final Map<Build.Model, String> lacks = new EnumMap<>(Build.Model.class);

    /** It runs the compiler a few times, which takes about a tenth of a second. */
    public CCatalogue(CompilerSearch search) {
        try {
            CCompiler compiler = search.compiler();
            // Plain C comes last, and need not be tried once more than that has been built.
            for (Build.Model model : new Build.Model[] {Build.Model.OPENMP, Build.Model.OPENACC, Build.Model.SERIAL}) {
                if (model != Build.Model.SERIAL || builds.isEmpty()) {
                    compiler.lack(model).ifPresent(lack -> lacks.put(model, lack));
                }
                if (!lacks.containsKey(model)) {
                    builds.put(model, compiler.build(model, Map.of()));
                }
            }
            String broken = lacks.get(Build.Model.SERIAL);
            if (broken != null) {
                lacks.replaceAll((_, _) -> broken);
            }
        } catch (Problem none) {
            builds.clear();
            Stream.of(Build.Model.values()).forEach(model -> lacks.put(model, none.getMessage()));
        }
    }

    public KernelInfo withVariants(KernelInfo info) {
        return info.withVariants(Kernels.ALL.stream()
                .filter(kernel -> kernel.id().equals(info.id()))
                .flatMap(kernel -> kernel.inC().stream())
                .flatMap(kernel -> Stream.of(CStep.values()).map(step -> variant(info.id(), kernel, step)))
                .toList());
    }

    private Variant variant(String id, CKernel kernel, CStep step) {
        return new Variant(
                new KernelInfo.StepInfo(
                        step.id(), null, step == CStep.OPENMP, step.source(id), null, lacks.get(step.model())),
                step.model(),
                step == CStep.OPENACC_DATA,
                kernel.likeOnCpu(),
                kernel.likeOnGpu(),
                builds.get(step.model()));
    }
}

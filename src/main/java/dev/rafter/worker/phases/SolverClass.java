package dev.rafter.worker.phases;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.worker.subject.ClassFiles;
import dev.rafter.worker.subject.KernelLoader;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The class file of a workload's step, and the phases that it marks. */
public final class SolverClass {
    final ClassModel model;
    private final String name;

    public SolverClass(Class<?> type) {
        name = type.getName();
        model = ClassFile.of().parse(ClassFiles.of(type));
    }

    public String name() {
        return name;
    }

    /** In the order of the source. A phase's number is its place here. */
    public List<String> phases() {
        return model.methods().stream()
                .flatMap(method -> phaseOf(method).stream())
                .distinct()
                .toList();
    }

    static Optional<String> phaseOf(MethodModel method) {
        return method.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .filter(annotation -> annotation.className().equalsString(Phase.class.descriptorString()))
                .map(annotation -> ((AnnotationValue.OfString)
                                annotation.elements().getFirst().value())
                        .stringValue())
                .findFirst();
    }

    /** Sets the step up from any rewritten class files. What its constructor throws is thrown as it is. */
    @SuppressWarnings("unchecked") // The class is a copy of the rung's own.
    public static <R> Solver<R> build(
            Workload.Rung<R> rung, Map<String, byte[]> classFiles, Object problem, Team team) {
        return (Solver<R>) new KernelLoader(classFiles).construct(rung.type().getName(), problem, team);
    }
}

package dev.rafter.worker.count.code;

import dev.rafter.worker.count.census.Taken;
import dev.rafter.worker.count.census.Transforms;
import dev.rafter.worker.count.trace.Layout;
import dev.rafter.worker.count.trace.Probe;
import dev.rafter.worker.subject.Blueprint;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.FieldModel;
import java.lang.classfile.FieldTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A kernel's class files with probes at every access that its run executes, and at every allocation. */
public final class ProbedCode {
    /** The field that is added to hold an object's address in the model. */
    static final String ADDRESS = "rafter$address";

    final Catalogue catalogue = new Catalogue();
    final Taken census;
    private final Shapes shapes;
    private final Map<String, Long> births = new HashMap<>();
    private final Map<String, byte[]> classFiles = new HashMap<>();

    public ProbedCode(Blueprint blueprint, Taken census, Layout layout) {
        this.census = census;
        ClassFile classFile = blueprint.classFile();
        var models = new TreeMap<String, ClassModel>();
        blueprint.classes().forEach((name, bytes) -> models.put(name, classFile.parse(bytes)));
        shapes = new Shapes(models.values(), layout);
        models.forEach((name, model) -> classFiles.put(name, Transforms.apply(classFile, model, withProbes(model))));
        try (InputStream in = Probe.class.getResourceAsStream("Probe.class")) {
            classFiles.put(
                    Probe.class.getName(),
                    classFile.transformClass(classFile.parse(in.readAllBytes()), ProbedCode::conceal));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Map<String, byte[]> classFiles() {
        return classFiles;
    }

    public List<Catalogue.Access> sites() {
        return catalogue.sites();
    }

    public Shapes shapes() {
        return shapes;
    }

    /** The objects of a class and its subclasses that the run constructs. */
    public long birthsInRun(String family) {
        return births.getOrDefault(family, 0L);
    }

    void addBirths(String family, long count) {
        births.merge(family, count, Long::sum);
    }

    /** As synthetic members, the probes and their state are not taken for the kernel's own methods and data. */
    private static void conceal(ClassBuilder type, ClassElement member) {
        switch (member) {
            case FieldModel field ->
                type.transformField(
                        field,
                        FieldTransform.endHandler(
                                copy -> copy.withFlags(field.flags().flagsMask() | ClassFile.ACC_SYNTHETIC)));
            case MethodModel method ->
                type.transformMethod(
                        method,
                        MethodTransform.endHandler(
                                copy -> copy.withFlags(method.flags().flagsMask() | ClassFile.ACC_SYNTHETIC)));
            default -> type.with(member);
        }
    }

    private ClassTransform withProbes(ClassModel model) {
        String name = model.thisClass().asInternalName();
        ClassTransform probes = ClassTransform.transformingMethods((method, element) -> {
            if (element instanceof CodeAttribute code) {
                method.transformCode(code, new Instrumenter(this, name, code));
            } else {
                method.with(element);
            }
        });
        if (model.flags().has(AccessFlag.INTERFACE)
                || !shapes.shapeOf(name).family().equals(name)) {
            return probes;
        }
        int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_SYNTHETIC | ClassFile.ACC_TRANSIENT;
        return probes.andThen(ClassTransform.endHandler(type -> type.withField(ADDRESS, ConstantDescs.CD_long, flags)));
    }
}

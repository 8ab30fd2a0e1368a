package dev.rafter.worker.own.hooks;

import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ties a kernel's classes to the hooks. It comes after any other rewriting, so counting sees the calls that the user wrote. */
public final class Rewriter {
    private static final ClassDesc CAPTURE = ClassDesc.of(Capture.class.getName());

    private final Map<String, ClassModel> models = new HashMap<>();
    private final @Nullable String picked;

    private Rewriter(@Nullable String picked) {
        this.picked = picked;
    }

    /** {@code picked} is the name of the methods whose first call {@link Capture} is to take. */
    public static Map<String, byte[]> hooked(
            ClassFile format, Map<String, byte[]> classFiles, @Nullable String picked) {
        var rewriter = new Rewriter(picked);
        classFiles.forEach((name, bytes) -> rewriter.models.put(name, format.parse(bytes)));
        var hooked = new HashMap<String, byte[]>();
        rewriter.models.forEach((name, model) -> hooked.put(name, format.transformClass(model, rewriter::rewrite)));
        return hooked;
    }

    static String internalName(ClassDesc type) {
        return type.descriptorString().replaceAll("^L|;$", "");
    }

    private void rewrite(ClassBuilder type, ClassElement element) {
        if (element instanceof MethodModel method && method.code().isPresent()) {
            type.transformMethod(method, (builder, part) -> {
                if (part instanceof CodeModel body) {
                    builder.withCode(code -> rewrite(code, method, body));
                } else {
                    builder.with(part);
                }
            });
        } else {
            type.with(element);
        }
    }

    private void rewrite(CodeBuilder code, MethodModel method, CodeModel body) {
        boolean isPicked = picked != null
                && method.methodName().equalsString(picked)
                && !method.flags().has(AccessFlag.SYNTHETIC);
        if (isPicked) {
            code.invokestatic(CAPTURE, "armed", MethodTypeDesc.of(CD_boolean)).ifThen(armed -> take(armed, method));
        }
        // The JVM insists on the handlers that release a monitor, and on none around a call of super().
        boolean bypass = picked != null
                && !isPicked
                && !body.exceptionHandlers().isEmpty()
                && !method.methodName().equalsString("<init>")
                && body.elementStream().noneMatch(MonitorInstruction.class::isInstance);
        Label end = code.newLabel();
        if (bypass) {
            code.exceptionCatch(code.startLabel(), end, end, ClassDesc.of(Capture.Taken.class.getName()));
        }
        code.transform(body, new Redirects(this::libraryAncestor));
        if (bypass) {
            code.labelBinding(end).athrow();
        }
    }

    private static void take(CodeBuilder code, MethodModel method) {
        ClassDesc owner = method.parent().orElseThrow().thisClass().asSymbol();
        MethodTypeDesc type = method.methodTypeSymbol();
        List<ClassDesc> given =
                (method.flags().has(AccessFlag.STATIC) ? type : type.insertParameterTypes(0, owner)).parameterList();
        code.ldc(owner).ldc(type.descriptorString()).loadConstant(given.size()).anewarray(CD_Object);
        for (int index = 0, slot = 0; index < given.size(); index++) {
            ClassDesc each = given.get(index);
            TypeKind kind = TypeKind.from(each);
            code.dup().loadConstant(index).loadLocal(kind, slot);
            if (each.isPrimitive()) {
                ClassDesc box = ClassDesc.of(MethodType.methodType(Class.forPrimitiveName(each.displayName()))
                        .wrap()
                        .returnType()
                        .getName());
                code.invokestatic(box, "valueOf", MethodTypeDesc.of(box, each));
            }
            code.aastore();
            slot += kind.slotSize();
        }
        code.invokestatic(CAPTURE, "take", MethodTypeDesc.of(CD_void, CD_Class, CD_String, CD_Object.arrayType()));
    }

    private String libraryAncestor(String internalName) {
        ClassModel model = models.get(internalName.replace('/', '.'));
        String parent = model == null
                ? internalName
                : libraryAncestor(model.superclass().orElseThrow().asInternalName());
        return model != null && parent.equals("java/lang/Object") ? internalName : parent;
    }
}

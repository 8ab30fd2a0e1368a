package dev.rafter.worker.count.census;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a reference to a library's method or to a constructor, such as {@code Math::sqrt}, into the lambda that it
 * stands for. Its call is then in the kernel's own code, where it can be counted. No instruction moves.
 */
final class MethodReferences {
    private final ClassModel model;
    private final Set<String> ownClasses;
    private final List<Bridge> bridges = new ArrayList<>();
    private int line;

    private record Bridge(String name, MethodTypeDesc type, DirectMethodHandleDesc target, int line) {}

    private MethodReferences(ClassModel model, Set<String> ownClasses) {
        this.model = model;
        this.ownClasses = ownClasses;
    }

    /** @param ownClasses by binary name */
    static ClassModel expand(ClassFile files, ClassModel model, Set<String> ownClasses) {
        var references = new MethodReferences(model, ownClasses);
        ClassTransform expansion = ClassTransform.transformingMethodBodies(references::hasAny, references::redirect)
                .andThen(ClassTransform.endHandler(type -> references.bridges.forEach(bridge -> write(type, bridge))));
        return model.methods().stream().anyMatch(references::hasAny)
                ? files.parse(files.transformClass(model, expansion))
                : model;
    }

    /** The method that a lambda or a method reference runs. */
    static @Nullable DirectMethodHandleDesc target(InvokeDynamicInstruction creation) {
        return creation.bootstrapMethod().owner().displayName().equals("LambdaMetafactory")
                        && creation.bootstrapArgs().get(1) instanceof DirectMethodHandleDesc target
                ? target
                : null;
    }

    private boolean hasAny(MethodModel method) {
        return method.code().stream().flatMap(CodeModel::elementStream).anyMatch(element -> unseen(element) != null);
    }

    /** A serialisable reference has another bootstrap method, and must keep its target. */
    private @Nullable DirectMethodHandleDesc unseen(CodeElement element) {
        DirectMethodHandleDesc target = element instanceof InvokeDynamicInstruction creation
                        && creation.bootstrapMethod().methodName().equals("metafactory")
                ? target(creation)
                : null;
        return target != null
                        && (target.kind() == DirectMethodHandleDesc.Kind.CONSTRUCTOR
                                || !ownClasses.contains(
                                        Program.internalName(target.owner()).replace('/', '.')))
                ? target
                : null;
    }

    private void redirect(CodeBuilder code, CodeElement element) {
        if (element instanceof LineNumber number) {
            line = number.line();
        }
        DirectMethodHandleDesc target = unseen(element);
        if (target == null || !(element instanceof InvokeDynamicInstruction creation)) {
            code.with(element);
            return;
        }
        // What is captured must have exactly the type of its parameter.
        List<ClassDesc> captured = creation.typeSymbol().parameterList();
        Stream<ClassDesc> passed =
                target.invocationType().parameterList().stream().skip(captured.size());
        MethodTypeDesc type = MethodTypeDesc.of(
                target.invocationType().returnType(),
                Stream.concat(captured.stream(), passed).toList());
        var bridge = new Bridge("reference$" + bridges.size(), type, target, line);
        bridges.add(bridge);
        DirectMethodHandleDesc.Kind kind = model.flags().has(AccessFlag.INTERFACE)
                ? DirectMethodHandleDesc.Kind.INTERFACE_STATIC
                : DirectMethodHandleDesc.Kind.STATIC;
        ConstantDesc[] arguments = creation.bootstrapArgs().toArray(ConstantDesc[]::new);
        arguments[1] = MethodHandleDesc.ofMethod(kind, model.thisClass().asSymbol(), bridge.name(), type);
        code.invokedynamic(DynamicCallSiteDesc.of(
                creation.bootstrapMethod(), creation.name().stringValue(), creation.typeSymbol(), arguments));
    }

    private static void write(ClassBuilder type, Bridge bridge) {
        DirectMethodHandleDesc target = bridge.target();
        int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
        type.withMethodBody(bridge.name(), bridge.type(), flags, code -> {
            code.lineNumber(bridge.line());
            if (target.kind() == DirectMethodHandleDesc.Kind.CONSTRUCTOR) {
                code.new_(target.owner()).dup();
            }
            for (int i = 0; i < bridge.type().parameterCount(); i++) {
                code.loadLocal(TypeKind.from(bridge.type().parameterType(i)), code.parameterSlot(i));
            }
            Opcode opcode = switch (target.kind()) {
                case STATIC, INTERFACE_STATIC -> Opcode.INVOKESTATIC;
                case INTERFACE_VIRTUAL -> Opcode.INVOKEINTERFACE;
                case VIRTUAL -> Opcode.INVOKEVIRTUAL;
                default -> Opcode.INVOKESPECIAL;
            };
            MethodTypeDesc called = MethodTypeDesc.ofDescriptor(target.lookupDescriptor());
            code.invoke(opcode, target.owner(), target.methodName(), called, target.isOwnerInterface())
                    .return_(TypeKind.from(bridge.type().returnType()));
        });
    }
}

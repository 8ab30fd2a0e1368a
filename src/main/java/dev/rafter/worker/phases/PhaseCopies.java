package dev.rafter.worker.phases;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gives each phase its own copy of the methods that it calls, and moves its line numbers into a range of their own. Counting
 * knows only lines, and so tells the phases apart even where they share code, as a transform along three axes does.
 */
public final class PhaseCopies {
    /** More than any step has, and small enough for the phases' ranges to fit in a class file's 16 bits. */
    private static final int LINES = 2000;

    private final ClassModel model;
    private final ClassBuilder type;
    private final int phase;
    private final Set<String> copied = new HashSet<>();
    private final Deque<MethodModel> toCopy = new ArrayDeque<>();

    private PhaseCopies(ClassModel model, ClassBuilder type, int phase) {
        this.model = model;
        this.type = type;
        this.phase = phase;
    }

    public static byte[] of(SolverClass solver) {
        ClassModel model = solver.model;
        List<String> phases = solver.phases();
        ClassTransform withoutPhases = ClassTransform.dropping(element -> element instanceof MethodModel method
                && SolverClass.phaseOf(method).isPresent());
        return ClassFile.of().transformClass(model, withoutPhases.andThen(ClassTransform.endHandler(type -> {
            for (int phase = 0; phase < phases.size(); phase++) {
                new PhaseCopies(model, type, phase).write(phases.get(phase));
            }
        })));
    }

    /** The number of the phase that a line of the rewritten class is in, or −1. */
    public static int phaseAt(int line) {
        return line / LINES - 1;
    }

    public static int sourceLine(int line) {
        return line % LINES;
    }

    private void write(String name) {
        model.methods().stream()
                .filter(method -> SolverClass.phaseOf(method).equals(Optional.of(name)))
                .forEach(method -> write(method, method.methodName().stringValue()));
        while (!toCopy.isEmpty()) {
            MethodModel method = toCopy.remove();
            write(method, nameOfCopy(method.methodName().stringValue()));
        }
    }

    private void write(MethodModel method, String name) {
        type.withMethodBody(
                name,
                method.methodTypeSymbol(),
                method.flags().flagsMask(),
                code -> method.code().orElseThrow().forEach(element -> move(code, element)));
    }

    private void move(CodeBuilder code, CodeElement element) {
        switch (element) {
            case LineNumber number -> code.lineNumber(number.line() + LINES * (phase + 1));
            case InvokeInstruction call
            when isOwn(call.owner().asSymbol()) ->
                code.invoke(
                        call.opcode(),
                        call.owner().asSymbol(),
                        copy(call.name().stringValue(), call.typeSymbol()),
                        call.typeSymbol(),
                        false);
            case InvokeDynamicInstruction lambda ->
                code.invokedynamic(DynamicCallSiteDesc.of(
                        lambda.bootstrapMethod(),
                        lambda.name().stringValue(),
                        lambda.typeSymbol(),
                        lambda.bootstrapArgs().stream().map(this::redirected).toArray(ConstantDesc[]::new)));
            default -> code.with(element);
        }
    }

    private ConstantDesc redirected(ConstantDesc argument) {
        if (argument instanceof DirectMethodHandleDesc target && isOwn(target.owner())) {
            String name = copy(target.methodName(), MethodTypeDesc.ofDescriptor(target.lookupDescriptor()));
            return MethodHandleDesc.of(target.kind(), target.owner(), name, target.lookupDescriptor());
        }
        return argument;
    }

    private boolean isOwn(ClassDesc owner) {
        return owner.equals(model.thisClass().asSymbol());
    }

    /** Sees to it that the method gets a copy, and returns the copy's name. */
    private String copy(String name, MethodTypeDesc signature) {
        if (copied.add(name + signature.descriptorString())) {
            model.methods().stream()
                    .filter(method -> method.methodName().equalsString(name)
                            && method.methodTypeSymbol().equals(signature))
                    .forEach(toCopy::add);
        }
        return nameOfCopy(name);
    }

    private String nameOfCopy(String name) {
        return name + "$phase" + phase;
    }
}

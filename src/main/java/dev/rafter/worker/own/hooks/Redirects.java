package dev.rafter.worker.own.hooks;

import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Sends the calls of one method that would end the worker, or make a run unrepeatable, to the hooks. */
final class Redirects implements CodeTransform {
    private static final ClassDesc DICE = ClassDesc.of(Dice.class.getName());
    private static final ClassDesc HOST = ClassDesc.of(Host.class.getName());
    private static final ClassDesc HANDOVERS = ClassDesc.of(Handovers.class.getName());
    private static final ClassDesc RANDOM = ClassDesc.of("java.util.Random");
    private static final ClassDesc THREAD = ClassDesc.of("java.lang.Thread");

    private static final Pattern TO_HOST = Pattern.compile(
            "java/lang/(System\\.(exit|nanoTime|currentTimeMillis)|Runtime\\.(exit|halt|availableProcessors))|java/time/Instant\\.now");
    private static final Pattern TO_DICE = Pattern.compile("java/lang/(Strict)?Math\\.random");
    private static final Pattern GENERATOR = Pattern.compile("java/util/(Splittable)?Random\\.<init>");
    private static final Pattern SIZED_BY_HOST =
            Pattern.compile("java/util/concurrent/(ForkJoinPool\\.<init>|Executors\\.newWorkStealingPool)");
    private static final Pattern STARTS = Pattern.compile("java/lang/Thread[$\\w]*\\.(start|startVirtualThread)");
    private static final Pattern ONE = Pattern.compile("java/util/concurrent/\\w+\\.(submit|execute|\\w+Async)");
    private static final Pattern MANY = Pattern.compile("java/util/concurrent/\\w*(Executor\\w*|Pool)\\.invoke\\w*");
    private static final Pattern FORKS = Pattern.compile(
            "java/.*\\.parallel\\w*|java/util/concurrent/(ForkJoinTask|Recursive\\w+|CountedCompleter)\\.(fork|invokeAll)");
    private static final Pattern WAITS = Pattern.compile(
            "java/lang/(Thread\\.(join|isAlive)|Object\\.wait)"
                    + "|java/util/concurrent/(\\w*(Future|Task)\\.(get|isDone)|[\\w/]+\\.(join|await\\w*|close|isTerminated|take|acquire\\w*|arriveAndAwaitAdvance))");

    private final UnaryOperator<String> libraryAncestor;
    private int line;
    private boolean afterClock;

    /** {@code libraryAncestor} gives, for one of the kernel's classes, the JDK class that it extends. */
    Redirects(UnaryOperator<String> libraryAncestor) {
        this.libraryAncestor = libraryAncestor;
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        switch (element) {
            case InvokeInstruction call -> redirect(code, call);
            case InvokeDynamicInstruction site -> redirect(code, site);
            case LineNumber number -> {
                line = number.line();
                code.with(number);
            }
            default -> code.with(element);
        }
        if (element instanceof Instruction) {
            afterClock = element instanceof InvokeInstruction call
                    && nameOf(call).matches("java/lang/System\\.\\w+Time\\w*");
        }
    }

    private void redirect(CodeBuilder code, InvokeInstruction call) {
        String name = nameOf(call);
        String method = call.name().stringValue();
        MethodTypeDesc type = call.typeSymbol();
        ClassDesc owner = call.owner().asSymbol();
        boolean bare = type.parameterCount() == 0;
        if (TO_HOST.matcher(name).matches() && (bare || !method.equals("now"))) {
            code.invokestatic(
                    HOST,
                    method.equals("halt") ? "exit" : method,
                    call.opcode() == Opcode.INVOKESTATIC ? type : type.insertParameterTypes(0, owner));
        } else if (TO_DICE.matcher(name).matches()) {
            code.invokestatic(DICE, method, type);
        } else if (GENERATOR.matcher(name).matches() && (bare || afterClock)) {
            if (!bare) {
                code.pop2();
            }
            code.invokestatic(DICE, "seed", MethodTypeDesc.of(CD_long))
                    .invokespecial(owner, method, MethodTypeDesc.of(CD_void, CD_long));
        } else if (name.equals("java/util/Collections.shuffle") && type.parameterCount() == 1) {
            code.invokestatic(DICE, "shared", MethodTypeDesc.of(RANDOM))
                    .invokestatic(owner, method, type.insertParameterTypes(1, RANDOM));
        } else if (SIZED_BY_HOST.matcher(name).matches() && bare) {
            code.invokestatic(HOST, "availableProcessors", MethodTypeDesc.of(CD_int))
                    .invoke(call.opcode(), owner, method, type.insertParameterTypes(0, CD_int), false);
        } else {
            noteThreads(
                    code,
                    call,
                    method.equals("<init>")
                            ? name
                            : libraryAncestor.apply(call.owner().asInternalName()) + "." + method);
        }
    }

    private void noteThreads(CodeBuilder code, InvokeInstruction call, String name) {
        if (STARTS.matcher(name).matches()
                && (call.typeSymbol().equals(MTD_void)
                        ? call.opcode() != Opcode.INVOKESTATIC
                        : call.typeSymbol().returnType().equals(THREAD))) {
            if (call.typeSymbol().equals(MTD_void)) {
                code.dup().with(call);
            } else {
                code.with(call).dup();
            }
            code.loadConstant(line).invokestatic(HANDOVERS, "started", MethodTypeDesc.of(CD_void, THREAD, CD_int));
            return;
        }
        if (WAITS.matcher(name).matches()) {
            code.invokestatic(HANDOVERS, "waiting", MTD_void);
        }
        code.with(call);
        if (ONE.matcher(name).matches()) {
            note(code, "one");
        } else if (FORKS.matcher(name).matches()) {
            note(code, "forked");
        } else if (MANY.matcher(name).matches()) {
            note(code, "many");
            code.invokestatic(HANDOVERS, "waiting", MTD_void);
        }
    }

    /** A method reference, such as {@code Math::random} or {@code Thread::start}. */
    private void redirect(CodeBuilder code, InvokeDynamicInstruction site) {
        var arguments = new ArrayList<>(site.bootstrapArgs());
        if (arguments.size() < 2 || !(arguments.get(1) instanceof DirectMethodHandleDesc target)) {
            code.with(site);
            return;
        }
        String name = libraryAncestor.apply(Rewriter.internalName(target.owner())) + "." + target.methodName();
        if (TO_DICE.matcher(name).matches()) {
            arguments.set(
                    1,
                    MethodHandleDesc.ofMethod(
                            DirectMethodHandleDesc.Kind.STATIC, DICE, "random", target.invocationType()));
        }
        code.invokedynamic(DynamicCallSiteDesc.of(
                site.bootstrapMethod(),
                site.name().stringValue(),
                site.typeSymbol(),
                arguments.toArray(ConstantDesc[]::new)));
        if (STARTS.matcher(name).matches() || ONE.matcher(name).matches()) {
            note(code, "many");
        } else if (WAITS.matcher(name).matches()) {
            code.invokestatic(HANDOVERS, "waiting", MTD_void);
        }
    }

    private void note(CodeBuilder code, String hook) {
        code.loadConstant(line).invokestatic(HANDOVERS, hook, MethodTypeDesc.of(CD_void, CD_int));
    }

    private static String nameOf(InvokeInstruction call) {
        return call.owner().asInternalName() + "." + call.name().stringValue();
    }
}

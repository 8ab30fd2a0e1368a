package dev.rafter.worker.count.census;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;

/** Writes the bytecode of the probes in one method. */
final class Emitter {
    private static final ClassDesc PROBES = ClassDesc.of(Probes.class.getName());
    private static final ClassDesc VECTOR = ClassDesc.of("jdk.incubator.vector.Vector");
    private static final ClassDesc MASK = ClassDesc.of("jdk.incubator.vector.VectorMask");
    private static final ClassDesc COUNTS = CD_long.arrayType();

    private final CodeBuilder code;
    private final Counters counters;
    private final int countsSlot;
    private final int amountSlot;

    /** The counters that are kept in a local while their loop runs, with its slot. */
    private final Map<Integer, Integer> held = new HashMap<>();

    private int freeSlot;

    Emitter(CodeBuilder code, Counters counters, int firstSlot) {
        this.code = code;
        this.counters = counters;
        countsSlot = firstSlot;
        amountSlot = firstSlot + 1;
        freeSlot = firstSlot + 3;
        probe("counts", COUNTS).astore(countsSlot);
    }

    /** Has a class's initialiser put the counts back as it found them. */
    static CodeTransform uncounted(int slot) {
        return new CodeTransform() {
            @Override
            public void atStart(CodeBuilder code) {
                code.invokestatic(PROBES, "save", MethodTypeDesc.of(COUNTS)).astore(slot);
            }

            @Override
            public void accept(CodeBuilder code, CodeElement element) {
                if (element instanceof ReturnInstruction) {
                    code.aload(slot).invokestatic(PROBES, "restore", MethodTypeDesc.of(CD_void, COUNTS));
                }
                code.with(element);
            }
        };
    }

    void hold(int counter) {
        held.put(counter, freeSlot);
        code.lconst_0().lstore(freeSlot);
        freeSlot += 2;
    }

    /** Moves what a local has counted into the thread's array. */
    void flush(int counter) {
        int slot = Objects.requireNonNull(held.get(counter));
        addToArray(counter, () -> code.lload(slot));
        code.lconst_0().lstore(slot);
    }

    void increment(int counter) {
        if (held.containsKey(counter)) {
            code.lconst_1();
            add(counter);
        } else {
            addToArray(counter, code::lconst_1);
        }
    }

    void predict(Node branch, int way) {
        code.aload(countsSlot).loadConstant(counters.amount(branch)).loadConstant(way);
        probe("branch", CD_void, COUNTS, CD_int, CD_int);
    }

    /** Writes an instruction with its gauge. A mask is always a call's last argument. */
    void measure(Node node, Gauge gauge) {
        int counter = counters.amount(node);
        boolean afterwards = gauge == Gauge.LANES || gauge == Gauge.BYTES;
        if (afterwards) {
            code.with(node.instruction);
        }
        switch (gauge) {
            case LANES ->
                lanes(code.dup(), returnsMask(node) ? MASK : VECTOR, "length").i2l();
            case SET_LANES -> lanes(code.dup(), MASK, "trueCount").i2l();
            case REDUCED_LANES ->
                lanes(code.dup2().pop(), VECTOR, "length").iconst_1().isub().i2l();
            case REDUCED_SET_LANES ->
                lanes(code.dup(), MASK, "trueCount")
                        .iconst_1()
                        .isub()
                        .iconst_0()
                        .invokestatic(ClassDesc.of("java.lang.Math"), "max", MethodTypeDesc.of(CD_int, CD_int, CD_int))
                        .i2l();
            case BYTES -> bytes(node);
            case BOXES -> {
                if (node.sources().anyMatch(source -> source.kind == TypeKind.LONG)) {
                    code.dup2();
                } else {
                    code.dup().i2l();
                }
                probe("boxes", CD_long, CD_long);
            }
        }
        add(counter);
        if (!afterwards) {
            code.with(node.instruction);
        }
    }

    /** Writes a call between the probes that tell of a fork or a join. Its operands wait in locals meanwhile. */
    void announce(Call call, Fork fork) {
        List<TypeKind> kinds = call.operands();
        List<ClassDesc> parameters = call.invoke().typeSymbol().parameterList();
        int first = kinds.size() - parameters.size();
        int token = freeSlot + 2 * kinds.size();
        for (int i = kinds.size() - 1; i >= 0; i--) {
            code.storeLocal(kinds.get(i), freeSlot + 2 * i);
        }
        int pool = first > 0 ? 0 : parameters.indexOf(ClassDesc.of(Executor.class.getName()));
        if (pool < 0) {
            code.aconst_null();
        } else {
            code.aload(freeSlot + 2 * pool);
        }
        code.loadConstant(fork.name());
        probe("fork", CD_boolean, CD_Object, CD_String).istore(token);
        for (int i = 0; i < kinds.size(); i++) {
            code.loadLocal(kinds.get(i), freeSlot + 2 * i);
            if (i == first && (fork == Fork.TASK || fork == Fork.BATCH) && Tasks.canMeasure(parameters.getFirst())) {
                code.loadConstant(parameters.getFirst());
                probe("task", CD_Object, CD_Object, CD_Class).checkcast(parameters.getFirst());
            } else if (i == 0 && call.invoke().owner().asInternalName().startsWith("java/util/stream/")) {
                probe("stream", CD_Object, CD_Object).checkcast(call.invoke().owner());
            }
        }
        code.with(call.invoke()).iload(token).loadConstant(fork.name());
        probe("join", CD_void, CD_boolean, CD_String);
    }

    private void bytes(Node node) {
        boolean grid = node.opcode() == Opcode.MULTIANEWARRAY;
        if (grid) {
            code.dup();
            probe("gridArrays", CD_long, CD_Object);
            add(counters.events(node));
        }
        code.dup();
        probe(grid ? "gridBytes" : "bytes", CD_long, CD_Object);
    }

    private static boolean returnsMask(Node node) {
        return node.instruction instanceof InvokeInstruction invoke
                && invoke.typeSymbol().returnType().equals(MASK);
    }

    private static CodeBuilder lanes(CodeBuilder code, ClassDesc type, String method) {
        return code.invokevirtual(type, method, MethodTypeDesc.of(CD_int));
    }

    /** Adds the long on top of the stack. */
    private void add(int counter) {
        Integer slot = held.get(counter);
        if (slot != null) {
            code.lload(slot).ladd().lstore(slot);
        } else {
            code.lstore(amountSlot);
            addToArray(counter, () -> code.lload(amountSlot));
        }
    }

    private void addToArray(int counter, Runnable amount) {
        code.aload(countsSlot).loadConstant(counter).dup2().laload();
        amount.run();
        code.ladd().lastore();
    }

    private CodeBuilder probe(String name, ClassDesc result, ClassDesc... parameters) {
        return code.invokestatic(PROBES, name, MethodTypeDesc.of(result, parameters));
    }
}

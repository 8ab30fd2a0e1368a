package dev.rafter.worker.roofs;

import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.rafter.model.Precision;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.stream.IntStream;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * A loop that does nothing but arithmetic on independent accumulators. With 3 of them and {@code FMA} it is
 *
 * {@snippet :
 * for (int i = iterations; i > 0; i--) {
 *     x0 = fma(a, a, x0);
 *     x1 = fma(a, a, x1);
 *     x2 = fma(a, a, x2);
 * }
 * }
 *
 * <p>Accumulators only stay in registers when each is a local variable of its own. So the loop is generated, where
 * source would need a copy for every precision, width, operation and number of registers.
 */
record Chains(Precision precision, boolean vector, Operation operation, int accumulators) {
    enum Operation {
        FMA,
        ADD,
        /** Every other accumulator is multiplied, so that separate multiply and add units both have work. */
        MULTIPLY_OR_ADD,
        /** {@code x0 += x1; x1 ^= x0}: one cycle each on any core, and nothing that a compiler can fold. */
        ADD_THEN_XOR
    }

    /** The generated loop. {@code one} is 1, which the JIT must not know. */
    interface Compiled {
        double run(int iterations, int one);
    }

    private static final ClassDesc VECTOR = ClassDesc.of("jdk.incubator.vector.Vector");
    private static final ClassDesc SPECIES = ClassDesc.of("jdk.incubator.vector.VectorSpecies");
    private static final ClassDesc OPERATORS = ClassDesc.of("jdk.incubator.vector.VectorOperators");
    private static final int ITERATIONS = 1;
    private static final int ONE = 2;

    int operationsPerIteration() {
        int lanes = vector ? precision.lanes(DoubleVector.SPECIES_PREFERRED.vectorBitSize()) : 1;
        return accumulators * lanes * (operation == Operation.FMA ? 2 : 1);
    }

    Compiled compile() {
        byte[] bytes = ClassFile.of()
                .build(
                        ClassDesc.of(Chains.class.getName() + "Loop"),
                        type -> type.withInterfaceSymbols(ClassDesc.of(Compiled.class.getName()))
                                .withMethodBody(
                                        "<init>",
                                        MethodTypeDesc.of(CD_void),
                                        ClassFile.ACC_PUBLIC,
                                        code -> code.aload(0)
                                                .invokespecial(
                                                        ConstantDescs.CD_Object, "<init>", MethodTypeDesc.of(CD_void))
                                                .return_())
                                .withMethodBody(
                                        "run",
                                        MethodTypeDesc.of(CD_double, CD_int, CD_int),
                                        ClassFile.ACC_PUBLIC,
                                        this::body));
        try {
            return (Compiled) MethodHandles.lookup()
                    .defineHiddenClass(bytes, true)
                    .lookupClass()
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The generated loop does not load", e);
        }
    }

    private void body(CodeBuilder code) {
        int a = variable(code, 0);
        // Each starts from its own value, or the JIT would merge them.
        int[] x = IntStream.rangeClosed(1, accumulators)
                .map(start -> variable(code, start))
                .toArray();
        Label top = code.newBoundLabel();
        for (int i = 0; i < x.length; i++) {
            boolean odd = i % 2 == 1;
            switch (operation) {
                case FMA -> fma(code.loadLocal(kind(), a).loadLocal(kind(), a).loadLocal(kind(), x[i]));
                case ADD -> apply(code, x[i], "ADD", a);
                case MULTIPLY_OR_ADD -> apply(code, x[i], odd ? "MUL" : "ADD", a);
                case ADD_THEN_XOR -> apply(code, x[i], odd ? "XOR" : "ADD", x[i ^ 1]);
            }
            code.storeLocal(kind(), x[i]);
        }
        code.iinc(ITERATIONS, -1).iload(ITERATIONS).ifgt(top);
        // The result depends on every accumulator, so that none is dead code.
        for (int i = 1; i < x.length; i++) {
            apply(code, x[0], "ADD", x[i]);
            code.storeLocal(kind(), x[0]);
        }
        code.loadLocal(kind(), x[0]);
        if (vector) {
            code.iconst_0()
                    .invokevirtual(
                            vectorType(), "lane", MethodTypeDesc.of(element().upperBound(), CD_int));
        }
        code.conversion(element(), TypeKind.DOUBLE).dreturn();
    }

    /** Declares a variable with the value {@code one + offset}. */
    private int variable(CodeBuilder code, int offset) {
        if (vector) {
            code.getstatic(vectorType(), "SPECIES_PREFERRED", SPECIES);
        }
        code.iload(ONE).loadConstant(offset).iadd().conversion(TypeKind.INT, element());
        if (vector) {
            code.invokestatic(
                    vectorType(),
                    "broadcast",
                    MethodTypeDesc.of(vectorType(), SPECIES, element().upperBound()));
        }
        int slot = code.allocateLocal(kind());
        code.storeLocal(kind(), slot);
        return slot;
    }

    private void fma(CodeBuilder code) {
        ClassDesc scalar = element().upperBound();
        if (vector) {
            code.invokevirtual(vectorType(), "fma", MethodTypeDesc.of(vectorType(), VECTOR, VECTOR));
        } else {
            code.invokestatic(ClassDesc.of("java.lang.Math"), "fma", MethodTypeDesc.of(scalar, scalar, scalar, scalar));
        }
    }

    /** {@code name} is that of the Vector API's operator, which is also the end of the opcode's. */
    private void apply(CodeBuilder code, int left, String name, int right) {
        code.loadLocal(kind(), left);
        if (vector) {
            code.getstatic(OPERATORS, name, OPERATORS.nested("Associative"))
                    .aload(right)
                    .invokevirtual(
                            vectorType(),
                            "lanewise",
                            MethodTypeDesc.of(vectorType(), OPERATORS.nested("Binary"), VECTOR));
        } else {
            Opcode opcode = Opcode.valueOf(element().name().charAt(0) + name);
            code.loadLocal(kind(), right).with(java.lang.classfile.instruction.OperatorInstruction.of(opcode));
        }
    }

    private TypeKind kind() {
        return vector ? TypeKind.REFERENCE : element();
    }

    private TypeKind element() {
        return switch (precision) {
            case FP64 -> TypeKind.DOUBLE;
            case FP32 -> TypeKind.FLOAT;
            case INT -> TypeKind.INT;
        };
    }

    private ClassDesc vectorType() {
        Class<?> type = switch (precision) {
            case FP64 -> DoubleVector.class;
            case FP32 -> FloatVector.class;
            case INT -> IntVector.class;
        };
        return ClassDesc.of(type.getName());
    }
}

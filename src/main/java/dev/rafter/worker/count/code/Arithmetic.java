package dev.rafter.worker.count.code;

import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.util.List;
import java.util.Set;

/** What counts as a floating-point operation: add, subtract, multiply, divide and a function 1, a fused multiply-add 2. */
final class Arithmetic {
    private static final Set<String> FUNCTIONS = Set.of(
            "sqrt", "cbrt", "pow", "exp", "expm1", "log", "log10", "log1p", "sin", "cos", "tan", "asin", "acos", "atan",
            "atan2", "sinh", "cosh", "tanh", "hypot");
    private static final Set<String> BASIC = Set.of("add", "sub", "mul", "div");
    private static final Set<String> FREE_OPERATORS = Set.of("NEG", "ABS", "MIN", "MAX", "FIRST_NONZERO");

    private Arithmetic() {}

    static int operations(Opcode opcode) {
        return switch (opcode) {
            case DADD, DSUB, DMUL, DDIV, DREM, FADD, FSUB, FMUL, FDIV, FREM -> 1;
            default -> 0;
        };
    }

    /** For a call on a vector, the operations in each lane. */
    static int operations(Call call, List<Value> operands) {
        if (!isMath(call) && !onFloatingVector(call)) {
            return 0;
        }
        if (call.name().equals("fma") || call.takes("$Ternary")) {
            return 2;
        }
        if (call.name().equals("lanewise") || call.name().equals("reduceLanes")) {
            return FREE_OPERATORS.contains(String.valueOf(operands.get(1).name())) ? 0 : 1;
        }
        return BASIC.contains(call.name()) || FUNCTIONS.contains(call.name()) ? 1 : 0;
    }

    /**
     * What a call adds to a chain that passes through it. A fused multiply-add is one link, and so is a minimum or a
     * maximum. So is any helper that computes a floating-point result, whose inside is not looked at.
     */
    static int chainLength(Call call) {
        if (call.onVector()) {
            boolean computes = BASIC.contains(call.name())
                    || FUNCTIONS.contains(call.name())
                    || Set.of("fma", "lanewise", "min", "max").contains(call.name());
            return computes && onFloatingVector(call) ? 1 : 0;
        }
        boolean floating = call.result() == TypeKind.DOUBLE
                || call.result() == TypeKind.FLOAT
                || call.invoke().typeSymbol().returnType().displayName().matches("(Double|Float)Vector");
        return floating && !call.name().matches("abs|(double|float)Value") ? 1 : 0;
    }

    private static boolean isMath(Call call) {
        return call.owner().equals("java/lang/Math") || call.owner().equals("java/lang/StrictMath");
    }

    private static boolean onFloatingVector(Call call) {
        return call.owner().equals(Call.VECTORS + "DoubleVector")
                || call.owner().equals(Call.VECTORS + "FloatVector");
    }
}

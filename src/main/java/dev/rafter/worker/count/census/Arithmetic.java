package dev.rafter.worker.count.census;

import dev.rafter.model.Precision;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells the arithmetic of an instruction. Add, subtract, multiply, divide and a function are one operation, and a fused
 * multiply-add two. Whether one on whole numbers works on data is for {@link DataFlow} to say.
 */
final class Arithmetic {
    private static final Set<String> FUNCTIONS = Set.of(
            "sqrt", "cbrt", "pow", "exp", "expm1", "log", "log10", "log1p", "sin", "cos", "tan", "asin", "acos", "atan",
            "atan2", "sinh", "cosh", "tanh", "hypot");
    private static final Pattern OPCODE = Pattern.compile("[ILFD](ADD|SUB|MUL|DIV|REM|AND|OR|XOR|U?SH[LR])");
    private static final Pattern ON_BITS = Pattern.compile(
            "(and|or|xor|not|and_not|bitwise_?[bB]lend|[la]?sh[lr]|ushr|ro[lr]"
                    + "|bit_?[cC]ount|rotate.*|reverse.*|numberOf.*|.*_zeros_count|.*OneBit|compare.*|eq|lt|s[u]?(add|sub)|u(min|max)|clamp)");

    /** How far a constant is followed back through locals and parameters. */
    private static final int MOST_COPIES = 6;

    private final Program program;
    private final Map<Node, Optional<Operation>> known = new HashMap<>();

    Arithmetic(Program program) {
        this.program = program;
    }

    @Nullable
    Operation of(Node node) {
        return known.computeIfAbsent(node, _ -> Optional.ofNullable(find(node))).orElse(null);
    }

    /** Whether the operand is the same power of two each time. */
    boolean isPowerOfTwo(Node node, int operand) {
        return number(node, operand)
                .filter(value -> Math.abs(value) == Math.scalb(1.0, Math.getExponent(value)))
                .isPresent();
    }

    Optional<Double> number(Node node, int operand) {
        return origin(node, operand)
                .map(source -> source.instruction instanceof ConstantInstruction constant
                                && constant.constantValue() instanceof Number value
                        ? value.doubleValue()
                        : null);
    }

    private @Nullable Operation find(Node node) {
        if (node.opcode().kind() == Opcode.Kind.INCREMENT) {
            return operation(node, Precision.INT, "add", null);
        }
        Call call = program.call(node);
        if (call != null) {
            return call.onVector()
                    ? onVector(node, call)
                    : call.is(Library.MATHEMATICS) && !(call.is(Library.COMPARISON) && decides(node))
                            ? operation(node, precision(node), operator(call.name()), null)
                            : null;
        }
        String opcode = node.opcode().name();
        return node.opcode().kind() == Opcode.Kind.OPERATOR
                        && OPCODE.matcher(opcode).matches()
                ? operation(node, precision(node), opcode.substring(1).toLowerCase(Locale.ROOT), null)
                : null;
    }

    /** In {@code if (Long.compareUnsigned(a, b) < 0)} there is one comparison, which is counted with the branch. */
    private static boolean decides(Node node) {
        return node.routine
                .nodes
                .get(node.routine.nodes.indexOf(node) + 1)
                .opcode()
                .name()
                .matches("IF(EQ|NE|[LG][TE])");
    }

    private static String operator(String method) {
        return switch (method) {
            case "sum", "addExact", "incrementExact" -> "add";
            case "subtractExact", "decrementExact" -> "sub";
            case "multiplyExact",
                    "multiplyHigh",
                    "multiplyFull",
                    "unsignedMultiplyHigh",
                    "toRadians",
                    "toDegrees",
                    "scalb" -> "mul";
            case "floorDiv", "ceilDiv", "divideExact", "floorDivExact", "ceilDivExact", "divideUnsigned" -> "div";
            case "floorMod", "ceilMod", "remainderUnsigned", "IEEEremainder" -> "rem";
            default -> method;
        };
    }

    private Precision precision(Node node) {
        return switch (node.kind) {
            case DOUBLE -> isFloatRoot(node) ? Precision.FP32 : Precision.FP64;
            case FLOAT -> Precision.FP32;
            default -> Precision.INT;
        };
    }

    /** The JIT compiles {@code (float) Math.sqrt(aFloat)} to a single-precision square root. */
    private boolean isFloatRoot(Node node) {
        return program.calls(node, call -> call.name().equals("sqrt"))
                && node.only(0)
                        .filter(argument -> argument.opcode() == Opcode.F2D)
                        .isPresent()
                && node.routine.nodes.get(node.routine.nodes.indexOf(node) + 1).opcode() == Opcode.D2F;
    }

    private @Nullable Operation onVector(Node node, Call call) {
        Precision precision = switch (call.type()) {
            case "DoubleVector" -> Precision.FP64;
            case "FloatVector" -> Precision.FP32;
            case "Vector" -> usualVectorPrecision();
            default -> Precision.INT;
        };
        boolean reduces = call.name().startsWith("reduceLanes");
        String operator = reduces || call.name().equals("lanewise") ? namedOperator(node, call) : call.name();
        Gauge lanes = reduces
                ? call.masked() ? Gauge.REDUCED_SET_LANES : Gauge.REDUCED_LANES
                : call.masked() ? Gauge.SET_LANES : Gauge.LANES;
        return operation(node, precision, operator, lanes);
    }

    /** A {@code Vector<E>} has lost its element type, so it is taken to be like the kernel's other vectors. */
    private Precision usualVectorPrecision() {
        Set<String> types = program.nodes()
                .map(node -> node.instruction instanceof FieldInstruction field
                        ? field.owner().asSymbol().displayName()
                        : Optional.ofNullable(program.call(node))
                                .map(Call::type)
                                .orElse(""))
                .collect(Collectors.toSet());
        return types.contains("DoubleVector")
                ? Precision.FP64
                : types.contains("FloatVector") ? Precision.FP32 : Precision.INT;
    }

    /** An operator that is chosen while the kernel runs is taken for the plainest of its type. */
    private String namedOperator(Node node, Call call) {
        if (origin(node, 1).map(source -> source.instruction).orElse(null) instanceof FieldInstruction field
                && field.owner().asInternalName().endsWith("/VectorOperators")) {
            return field.name().stringValue().toLowerCase(Locale.ROOT);
        }
        return call.invoke().typeSymbol().parameterType(0).displayName().endsWith("Ternary") ? "fma" : "add";
    }

    private @Nullable Operation operation(Node node, Precision precision, String operator, @Nullable Gauge lanes) {
        boolean whole = precision == Precision.INT;
        int count = switch (operator) {
            case "add", "sub", "mul", "div", "rem" -> 1;
            case "fma" -> 2;
            case "min", "max" -> whole ? 1 : 0;
            default ->
                (whole ? ON_BITS.matcher(operator).matches() && !comparesFloats(node) : FUNCTIONS.contains(operator))
                        ? 1
                        : -1;
        };
        return count < 0 ? null : new Operation(precision, count, operator, function(node, precision, operator), lanes);
    }

    private static boolean comparesFloats(Node node) {
        return node.sources().anyMatch(Node::isFloating);
    }

    /** The JIT turns a divide by a constant into a multiply where the result is the same, and some powers too. */
    private @Nullable String function(Node node, Precision precision, String operator) {
        int last = node.operands.size() - 1;
        boolean single = precision == Precision.FP32;
        if (precision == Precision.INT) {
            boolean slow = (operator.equals("div") || operator.equals("rem")) && !isConstant(node, last);
            return !slow
                    ? null
                    : node.sources().anyMatch(source -> source.kind == TypeKind.LONG) ? "long-divide" : "int-divide";
        }
        return switch (operator) {
            case "div" -> node.isFloating() && isPowerOfTwo(node, last) ? null : single ? "divide32" : "divide";
            case "rem" -> "remainder";
            case "sqrt" -> single ? "sqrt32" : "sqrt";
            case "pow" -> {
                double exponent = node.isFloating() ? number(node, last).orElse(0.0) : 0;
                yield exponent == 2 ? null : exponent == 0.5 ? "sqrt" : "pow";
            }
            default -> FUNCTIONS.contains(operator) ? operator : null;
        };
    }

    /** To the JIT a static final field is a constant, whatever it was computed from. */
    private boolean isConstant(Node node, int operand) {
        return origin(node, operand)
                .filter(source -> source.instruction instanceof ConstantInstruction
                        || (source.opcode() == Opcode.GETSTATIC
                                && program.field((FieldInstruction) source.instruction)
                                        .map(field -> field.flags().has(AccessFlag.FINAL))
                                        .orElse(true)))
                .isPresent();
    }

    /** Follows an operand back through copies, while there is only one place that it can come from. */
    Optional<Node> origin(Node node, int operand) {
        Optional<Node> origin = node.only(operand);
        for (int copies = 0; copies < MOST_COPIES; copies++) {
            origin = origin.flatMap(this::original);
        }
        return origin;
    }

    private Optional<Node> original(Node node) {
        int parameter = node.routine.parameters.indexOf(node);
        if (parameter >= 0) {
            List<Node> callers = program.callers(node.routine);
            boolean direct = callers.size() == 1 && callers.getFirst().opcode() != Opcode.INVOKEINTERFACE;
            return direct ? callers.getFirst().only(parameter) : Optional.empty();
        }
        return switch (node.opcode().kind()) {
            case LOAD, STORE, CONVERT -> node.only(0);
            default -> Optional.of(node);
        };
    }
}

package dev.rafter.worker.roofs.costs;

import dev.rafter.model.Precision;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/**
 * One function, with the arguments that it typically gets.
 *
 * @param real the function, unless its precision is {@code INT}
 * @param whole the function, if it is
 * @param instruction whether it is one that a vector unit may have. The auto-vectoriser leaves a loop with a call alone.
 */
record Formula(
        String name,
        Precision precision,
        DoubleBinaryOperator real,
        LongBinaryOperator whole,
        Range first,
        Range second,
        boolean instruction) {
    record Range(double from, double to) {
        double[] draw(long seed) {
            return new SplittableRandom(seed)
                    .doubles(Evaluations.ARGUMENTS, from, to)
                    .toArray();
        }
    }

    private static final Range POSITIVE = new Range(0.1, 100);
    private static final Range ANGLE = new Range(-Math.PI, Math.PI);
    private static final Range UNIT = new Range(-1, 1);
    private static final Range DIVISOR = new Range(2, 1000);
    private static final Random RANDOM = new Random(1);

    /** Where two have the same name, the cheaper counts. */
    static final List<Formula> ALL = List.of(
            instruction("divide", Precision.FP64, (x, y) -> x / y),
            instruction("sqrt", Precision.FP64, (x, _) -> Math.sqrt(x)),
            instruction("divide32", Precision.FP32, (x, y) -> (float) x / (float) y),
            instruction("sqrt32", Precision.FP32, (x, _) -> Math.sqrt(x)),
            whole("int-divide", 1e6, (x, y) -> (int) x / (int) y),
            whole("long-divide", 1e12, (x, y) -> x / y),
            call("remainder", POSITIVE, new Range(1, 10), (x, y) -> x % y),
            call("IEEEremainder", POSITIVE, new Range(1, 10), Math::IEEEremainder),
            call("pow", POSITIVE, new Range(0.1, 4), Math::pow),
            call("atan2", UNIT, UNIT, Math::atan2),
            call("hypot", POSITIVE, POSITIVE, Math::hypot),
            call("cbrt", POSITIVE, (x, _) -> Math.cbrt(x)),
            call("exp", ANGLE, (x, _) -> Math.exp(x)),
            call("expm1", UNIT, (x, _) -> Math.expm1(x)),
            call("log", POSITIVE, (x, _) -> Math.log(x)),
            call("log10", POSITIVE, (x, _) -> Math.log10(x)),
            call("log1p", POSITIVE, (x, _) -> Math.log1p(x)),
            call("sin", ANGLE, (x, _) -> Math.sin(x)),
            call("cos", ANGLE, (x, _) -> Math.cos(x)),
            call("tan", ANGLE, (x, _) -> Math.tan(x)),
            call("asin", UNIT, (x, _) -> Math.asin(x)),
            call("acos", UNIT, (x, _) -> Math.acos(x)),
            call("atan", ANGLE, (x, _) -> Math.atan(x)),
            call("sinh", ANGLE, (x, _) -> Math.sinh(x)),
            call("cosh", ANGLE, (x, _) -> Math.cosh(x)),
            call("tanh", ANGLE, (x, _) -> Math.tanh(x)),
            call("random", UNIT, (_, _) -> Math.random()),
            call("random", UNIT, (_, _) -> RANDOM.nextDouble()));

    /** The loop with no function in it. */
    static Formula nothing(Precision precision) {
        return new Formula("", precision, (x, _) -> x, (x, _) -> x, POSITIVE, POSITIVE, false);
    }

    Evaluations compile() {
        try (InputStream template = Formula.class.getResourceAsStream("EvaluationLoops.class")) {
            return (Evaluations) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(
                            Objects.requireNonNull(template).readAllBytes(), this, true)
                    .lookupClass()
                    .getDeclaredConstructor(int.class)
                    .newInstance(0);
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("The loops for " + name + " do not load", e);
        }
    }

    private static Formula instruction(String name, Precision precision, DoubleBinaryOperator function) {
        return new Formula(name, precision, function, (x, _) -> x, POSITIVE, POSITIVE, true);
    }

    private static Formula whole(String name, double most, LongBinaryOperator function) {
        return new Formula(name, Precision.INT, (x, _) -> x, function, new Range(0, most), DIVISOR, false);
    }

    private static Formula call(String name, Range argument, DoubleBinaryOperator function) {
        return call(name, argument, argument, function);
    }

    private static Formula call(String name, Range first, Range second, DoubleBinaryOperator function) {
        return new Formula(name, Precision.FP64, function, (x, _) -> x, first, second, false);
    }
}

package dev.rafter.worker.gpu.own;

import dev.rafter.kernels.Inputs;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;

/**
 * The values that arrays start with, which are the same for an edit and for round 1.
 *
 * @param formerNames round 1's name for each array that the edit has renamed
 * @param declared the starting values that either file declares, by round 1's names. The edit's come first.
 * @param indices whole numbers are below this, so that they are safe as indices into any of the arrays
 */
record Seeds(Map<String, String> formerNames, Map<String, LongToDoubleFunction> declared, long indices) {
    /** Steps of this share of a range spread most evenly over it. */
    private static final double GOLDEN = 0.6180339887498949;

    /** An array is matched by its name or, if neither side knows the other's name, by its place among the arrays. */
    static Seeds of(Layout edit, Layout first) {
        List<String> now = edit.arrays().stream().map(Layout.Array::name).toList();
        List<String> before = first.arrays().stream().map(Layout.Array::name).toList();
        var former = new HashMap<String, String>();
        for (int i = 0; i < Math.min(now.size(), before.size()); i++) {
            if (!before.contains(now.get(i)) && !now.contains(before.get(i))) {
                former.put(now.get(i), before.get(i));
            }
        }
        // Nothing is looked up in a single total.
        long shortest = Stream.concat(edit.arrays().stream(), first.arrays().stream())
                .filter(array -> array.length() > 1 && !array.partial())
                .mapToLong(Layout.Array::length)
                .min()
                .orElse(1);
        var declared = new HashMap<String, LongToDoubleFunction>();
        for (Layout.Array array :
                Stream.concat(edit.arrays().stream(), first.arrays().stream()).toList()) {
            LongToDoubleFunction initial = array.initial();
            if (initial != null) {
                declared.putIfAbsent(former.getOrDefault(array.name(), array.name()), initial);
            }
        }
        return new Seeds(former, declared, shortest);
    }

    String nameOf(Layout.Array array) {
        return formerNames.getOrDefault(array.name(), array.name());
    }

    DoubleSupplier values(Layout.Array array) {
        LongToDoubleFunction initial = declared.get(nameOf(array));
        long[] next = {0};
        return initial == null ? seeded(array.element(), nameOf(array)) : () -> initial.applyAsDouble(next[0]++);
    }

    /** What lies past the end. It is no NaN, which {@code y[i] += x[i]} would write back unchanged. */
    DoubleSupplier guard(Layout.Array array) {
        return seeded(array.element(), nameOf(array) + " guard");
    }

    /**
     * Fractions are between 0 and 1, where roots and logarithms are defined, and are floats whatever the type. Whole
     * numbers repeat only after all have come, so that scattering by them is no race.
     */
    private DoubleSupplier seeded(Element element, String name) {
        DoubleSupplier random = Inputs.stream(name.hashCode());
        if (!element.whole()) {
            return () -> (float) ((random.getAsDouble() + 1) / 2);
        }
        long range = (long) Math.min((double) indices, element.most() + 1);
        long step = Stream.iterate((long) (range * GOLDEN), each -> each + 1)
                .filter(each ->
                        BigInteger.valueOf(each).gcd(BigInteger.valueOf(range)).equals(BigInteger.ONE))
                .findFirst()
                .orElseThrow();
        long[] last = {(long) ((random.getAsDouble() + 1) / 2 * range)};
        return () -> {
            last[0] += last[0] + step < range ? step : step - range;
            return (double) last[0];
        };
    }
}

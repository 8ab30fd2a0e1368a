package dev.rafter.worker.gpu.own;

import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;

/** An array's contents on the host, as they are compared: an array of partial sums counts as one value, its total. */
record Values(Layout.Array array, MemorySegment memory, boolean partial) {
    private static final int SAMPLES = 1001;

    Values(Layout.Array array, MemorySegment memory) {
        this(array, memory, array.partial());
    }

    long count() {
        return partial ? 1 : array.length();
    }

    double at(long index) {
        return partial ? total() : array.element().get(memory, index);
    }

    double total() {
        double total = 0;
        for (long i = 0; i < array.length(); i++) {
            total += array.element().get(memory, i);
        }
        return total;
    }

    /** About the median size of a value. One that is near zero by cancellation has the rounding errors of such a value. */
    double typical() {
        int samples = (int) Math.min(SAMPLES, count());
        double[] sizes = LongStream.range(0, samples)
                .mapToDouble(i -> Math.abs(at(i * count() / samples)))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return sizes.length == 0 ? 0 : sizes[(sizes.length - 1) / 2];
    }
}

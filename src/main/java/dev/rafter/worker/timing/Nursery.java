package dev.rafter.worker.timing;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * The young generation. The system clears each of its pages when it is first written, which makes a loop that allocates
 * ten times slower until the first collection. A program pays that once, so it must be over before the samples start.
 */
final class Nursery {
    /** Below this rate of allocation, clearing pages takes under a tenth of the time. */
    private static final double BYTES_PER_SECOND = 100e6;

    private static final int FILLER_BYTES = 1 << 16;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the allocations.
    private static volatile byte @Nullable [] filler;

    private boolean filled;

    /** Fills it once, when a kernel allocates fast. Other kernels are spared the collection, which would move their data. */
    void prepareFor(double bytesPerSecond) {
        if (filled || bytesPerSecond < BYTES_PER_SECOND) {
            return;
        }
        filled = true;
        for (long before = collections(); collections() == before; ) {
            filler = new byte[FILLER_BYTES];
        }
    }

    static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}

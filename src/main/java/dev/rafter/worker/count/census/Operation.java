package dev.rafter.worker.count.census;

import dev.rafter.model.Precision;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of one instruction.
 *
 * @param count how many operations it is, in each lane. A floating-point minimum is none, though it takes time.
 * @param operator such as {@code add} or {@code sqrt}
 * @param function its name among {@link dev.rafter.model.Costs#functions()}, if it costs more than an add
 * @param lanes what tells the lanes of a vector operation
 */
record Operation(
        Precision precision,
        int count,
        String operator,
        @Nullable String function,
        @Nullable Gauge lanes) {
    boolean floating() {
        return precision != Precision.INT;
    }
}

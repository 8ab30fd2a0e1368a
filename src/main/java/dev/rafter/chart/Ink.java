package dev.rafter.chart;

import dev.rafter.model.Level;
import org.jspecify.annotations.Nullable;

/** A colour by its role. A {@link Palette} gives it a value. */
public enum Ink {
    PAPER,
    GRID,
    BORDER,
    MUTED,
    TEXT,
    ACCENT,
    WARNING,
    /** The compute roofs of the second machine. */
    OTHER_MACHINE,
    SHARED,
    L1,
    L2,
    L3,
    DRAM;

    static Ink of(@Nullable Level level) {
        return level == null ? MUTED : valueOf(level.name());
    }
}

package dev.rafter.chart;

import dev.rafter.model.Level;
import org.jspecify.annotations.Nullable;

/** Whose bytes a run's arithmetic intensity is reckoned from. */
public enum LevelChoice {
    /** For each run, the level that binds it hardest. */
    AUTO,
    /** A GPU's shared memory. */
    SHARED,
    L1,
    L2,
    L3,
    DRAM,
    /** The textbook picture: one DRAM slope, one compute roof, and compulsory bytes. */
    CLASSIC;

    /** The one level that every run stands at, if there is one. */
    public @Nullable Level level() {
        return this == AUTO || this == CLASSIC ? null : Level.valueOf(name());
    }
}

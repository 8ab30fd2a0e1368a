package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/**
 * The least time that one resource needs.
 *
 * @param work operations for a compute roof, bytes for a memory roof
 */
public record Limit(Roof roof, double work) {
    public double seconds() {
        return work / roof.perSecond();
    }

    /** The memory level, or null for a compute roof. */
    public @Nullable Level level() {
        return roof instanceof Roof.Memory memory ? memory.level() : null;
    }
}

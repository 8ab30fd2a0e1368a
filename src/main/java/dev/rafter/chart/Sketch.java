package dev.rafter.chart;

import dev.rafter.model.Offset;
import org.jspecify.annotations.Nullable;

/** An annotation as it stands on one panel, in the units of its axes. A what-if roof is a {@link Line}. */
public sealed interface Sketch extends Element {
    /** The annotation's. */
    String id();

    /** A place, which is a run's dot if that is on the panel. */
    record Pin(Point at, @Nullable String runId) {}

    record Note(String id, String text, Pin pin, @Nullable Offset offset) implements Sketch {}

    record Pointer(String id, Pin from, Pin to, String text) implements Sketch {}

    record Region(String id, Pin from, Pin to, String text) implements Sketch {}

    record Guess(String id, Point at, String runId, Card card) implements Sketch {}
}

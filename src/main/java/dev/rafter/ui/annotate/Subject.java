package dev.rafter.ui.annotate;

import dev.rafter.chart.Grip;

/** Something on a chart that a user can pick. */
sealed interface Subject {
    Subject TITLE = new Title();

    /** An annotation. */
    record Drawn(String id) implements Subject {}

    /** A point or a roof with its label, by its retouch key. */
    record Named(String key) implements Subject {}

    record Title() implements Subject {}

    static Subject of(Grip grip) {
        if (grip.kind() == Grip.Kind.TITLE) {
            return TITLE;
        }
        return grip.kind().annotation() ? new Drawn(grip.id()) : new Named(grip.id());
    }
}

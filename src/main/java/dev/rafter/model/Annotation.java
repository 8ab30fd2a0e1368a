package dev.rafter.model;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Something that a user has drawn on a chart. Its id is unique within that chart. */
public sealed interface Annotation {
    /** In characters. A note is for a sentence or two. */
    int LONGEST_TEXT = 500;

    String id();

    /** The places that it is tied to. */
    default List<Anchor> anchors() {
        return switch (this) {
            case Note note -> List.of(note.at());
            case Arrow arrow -> List.of(arrow.from(), arrow.to());
            case Region region -> List.of(region.from(), region.to());
            case WhatIfRoof _, Guess _ -> List.of();
        };
    }

    /** With each of its {@link #anchors()} changed. */
    default Annotation withAnchors(UnaryOperator<Anchor> change) {
        return switch (this) {
            case Note note -> new Note(note.id(), note.text(), change.apply(note.at()), note.offset());
            case Arrow arrow ->
                new Arrow(arrow.id(), change.apply(arrow.from()), change.apply(arrow.to()), arrow.text());
            case Region region ->
                new Region(region.id(), change.apply(region.from()), change.apply(region.to()), region.text());
            case WhatIfRoof _, Guess _ -> this;
        };
    }

    /** Whether it makes no sense without a run. */
    default boolean needs(String runId) {
        return this instanceof Guess guess
                ? guess.run().equals(runId)
                : anchors().stream().anyMatch(anchor -> runId.equals(anchor.run()));
    }

    /**
     * Text in a box, with a leader line to a place.
     *
     * @param offset null while the box finds a place for itself
     */
    record Note(String id, String text, Anchor at, @Nullable Offset offset) implements Annotation {}

    record Arrow(
            String id, Anchor from, Anchor to, @Nullable String text) implements Annotation {}

    /** A shaded rectangle between opposite corners. */
    record Region(
            String id, Anchor from, Anchor to, @Nullable String text) implements Annotation {}

    /**
     * A roof that no hardware was measured to have. It is always marked as hypothetical, and bounds no run.
     *
     * @param perSecond operations or bytes
     */
    record WhatIfRoof(
            String id,
            Kind kind,
            double perSecond,
            @Nullable String text) implements Annotation {
        public enum Kind {
            COMPUTE,
            MEMORY
        }
    }

    /** Where a class expected a run's dot. */
    record Guess(String id, String run, double x, double y) implements Annotation {}
}

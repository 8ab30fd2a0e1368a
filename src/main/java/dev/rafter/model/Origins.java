package dev.rafter.model;

import org.jspecify.annotations.Nullable;

/** Where a run's operation and byte counts came from. */
public record Origins(@Nullable Origin operations, @Nullable Origin bytes) {
    public static final Origins UNKNOWN = new Origins(null, null);
}

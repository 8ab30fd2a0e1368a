package dev.rafter.model;

import java.util.List;
import java.util.Map;

/**
 * A run's traffic, simulated again with caches that the machine does not have.
 *
 * @param bytes at each level, as in {@link Bytes#levels()}
 */
public record WhatIf(List<Cache> caches, Map<Level, Double> bytes, double sampledShare) {
    public WhatIf {
        caches = List.copyOf(caches);
        bytes = Frozen.sorted(bytes);
    }
}

package dev.rafter.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What the untimed, instrumented pass found in one invocation of a step.
 *
 * @param sampledShare the fraction of the accesses that went through the cache model; below 1 all else is scaled up
 */
public record Counts(double sampledShare, List<Site> sites, List<Loop> loops) {
    public Counts {
        sites = List.copyOf(sites);
        loops = List.copyOf(loops);
    }

    public Origin origin() {
        return sampledShare < 1 ? Origin.ESTIMATED : Origin.SIMULATED;
    }

    public Map<Level, Double> bytes() {
        var total = new EnumMap<Level, Double>(Level.class);
        sites.forEach(site -> site.bytes().forEach((level, bytes) -> total.merge(level, bytes, Double::sum)));
        return total;
    }
}

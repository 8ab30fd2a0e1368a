package dev.rafter.worker.gpu.phases;

import dev.rafter.model.Samples;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Divides a run's time among its kernels, by laps that were timed apart from it. */
final class Shares {
    /** An event between two launches costs a few microseconds. A greater difference is noise, which is no kernel's. */
    private static final double MOST_SECONDS_AN_EVENT = 5e-6;

    private Shares() {}

    /**
     * Each kernel's samples, whose medians add up to no more than the run.
     *
     * <p>Events slow a lap by the same time for each launch, so that is taken off first. To scale it away would credit a
     * long kernel with time that was lost round the short ones.
     *
     * @param launches by the kernel's id
     */
    static Map<String, List<Double>> of(double runSeconds, List<Schedule.Lap> laps, Map<String, Integer> launches) {
        var medians = new HashMap<String, Double>();
        launches.keySet().forEach(id -> medians.put(id, Samples.median(samples(laps, id, 1))));
        double busy = sum(medians.values());
        double perEvent = Math.clamp((busy - runSeconds) / sum(launches.values()), 0, MOST_SECONDS_AN_EVENT);
        var kept = new HashMap<String, Double>();
        medians.forEach((id, seconds) ->
                kept.put(id, Math.max(seconds / 2, seconds - perEvent * launches.getOrDefault(id, 0))));

        double between = Math.max(
                0, Samples.median(laps.stream().map(Schedule.Lap::seconds).toList()) - busy);
        // Rounding must not lift the sum above the run.
        double scale = (1 - 1e-12) * runSeconds / (sum(kept.values()) + between);
        var shares = new HashMap<String, List<Double>>();
        medians.forEach((id, seconds) ->
                shares.put(id, samples(laps, id, scale * kept.getOrDefault(id, 0.0) / seconds)));
        return shares;
    }

    /** A coarse clock may see nothing of a short kernel. */
    private static List<Double> samples(List<Schedule.Lap> laps, String id, double factor) {
        return laps.stream()
                .map(lap -> factor * Math.max(1e-9, lap.byKernel().getOrDefault(id, 0.0)))
                .toList();
    }

    private static double sum(Collection<? extends Number> values) {
        return values.stream().mapToDouble(Number::doubleValue).sum();
    }
}

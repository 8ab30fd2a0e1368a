package dev.rafter.chart;

import dev.rafter.explain.Names;
import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Sweep;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Upright lines on a sweep, where the data outgrows a cache or the threads outnumber the cores. */
final class Dividers {
    private Dividers() {}

    static List<Line> of(Sweep sweep, List<Plotted> runs) {
        Hardware hardware = runs.isEmpty() ? null : runs.getFirst().machine().hardware();
        if (hardware == null) {
            return List.of();
        }
        if (sweep.variesThreads()) {
            String cores = Messages.get("chart.cores", hardware.cores());
            return List.of(divider(
                    hardware.cores(),
                    Ink.MUTED,
                    cores,
                    new Card(cores, List.of(), List.of(Messages.get("chart.remark.cores")))));
        }
        var valueBySize = new TreeMap<Double, Double>();
        for (Plotted run : runs) {
            Double size = run.run().dataBytes();
            double value = sweep.valueOf(run.run()).orElse(0);
            if (size != null && size > 0 && value > 0) {
                valueBySize.put(size, value);
            }
        }
        if (valueBySize.size() < 2) {
            return List.of();
        }
        int threads = runs.stream().mapToInt(Plotted::threads).max().orElse(1);
        return hardware.caches().stream()
                .map(cache -> cache(cache, cache.capacity(threads), sweep, valueBySize))
                .toList();
    }

    /** Data grows as a power of the parameter, so on logarithms the two nearest runs give the place exactly. */
    private static double valueAt(double size, NavigableMap<Double, Double> valueBySize) {
        List<Map.Entry<Double, Double>> points = List.copyOf(valueBySize.entrySet());
        int after = Math.clamp(valueBySize.headMap(size).size(), 1, points.size() - 1);
        var low = points.get(after - 1);
        var high = points.get(after);
        double share = Math.log(size / low.getKey()) / Math.log(high.getKey() / low.getKey());
        return low.getValue() * Math.pow(high.getValue() / low.getValue(), share);
    }

    private static Line cache(Cache cache, long capacity, Sweep sweep, NavigableMap<Double, Double> valueBySize) {
        double value = valueAt((double) capacity, valueBySize);
        String name = cache.level() + " " + Units.size((double) capacity);
        var card = new Card(
                name,
                List.of(Card.Row.of("chart.card.origin", Names.origin(cache.origin()))),
                List.of(Messages.get("chart.remark.cache", cache.level(), sweep.parameter(), Units.number(value, 3))));
        return divider(value, Ink.of(cache.level()), name, card);
    }

    private static Line divider(double x, Ink ink, String name, Card card) {
        return new Line(
                List.of(new Point(x, Line.NEAR_ZERO), new Point(x, Line.FAR)),
                ink,
                Line.Weight.DASHED,
                List.of(Phrase.of(name, Type.BOLD, ink)),
                Line.Place.END_ABOVE,
                card);
    }
}

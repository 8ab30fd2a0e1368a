package dev.rafter.model;

import java.util.List;

/** The keys under which a study keeps each chart's {@link Markup}. They are part of the file format. */
public final class ChartKeys {
    private ChartKeys() {}

    /**
     * One for each device, at every level.
     *
     * @param copying whether it plots elements moved, among which a place in operations would mean nothing
     */
    public static String roofline(String device, boolean copying) {
        return (copying ? "copying/" : "roofline/") + device;
    }

    /** Performance against the swept value, or time against threads per block. */
    public static String curves(Sweep sweep) {
        return "sweep/" + sweep.id();
    }

    public static String scaling(Sweep sweep) {
        return "scaling/" + sweep.id();
    }

    public static String trajectory(Sweep sweep) {
        return "trajectory/" + sweep.id();
    }

    static List<String> of(Sweep sweep) {
        return List.of(curves(sweep), scaling(sweep), trajectory(sweep));
    }
}

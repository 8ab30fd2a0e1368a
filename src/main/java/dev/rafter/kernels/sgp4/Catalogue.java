package dev.rafter.kernels.sgp4;

import java.util.List;

/** The problem: where is each of these satellites at each of these times? */
public final class Catalogue {
    private final List<Tle> satellites;
    private final double[] minutes;

    /** The times count from each satellite's own epoch, and may be in any order. */
    public Catalogue(List<Tle> satellites, double[] minutes) {
        this.satellites = List.copyOf(satellites);
        this.minutes = minutes.clone();
    }

    public List<Tle> satellites() {
        return satellites;
    }

    public double[] minutes() {
        return minutes.clone();
    }

    public int size() {
        return satellites.size();
    }

    public int times() {
        return minutes.length;
    }
}

package dev.rafter.kernels.sgp4;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** An invented catalogue, the same each time: 70% low orbits, and 10% each of Molniya, navigation and geostationary ones. */
final class Population {
    private static final long SEED = 1957;

    private final SplittableRandom random = new SplittableRandom(SEED);

    private Population() {}

    /** Shuffled, since a real catalogue is in the order of launch and not of orbit. */
    static List<Tle> of(int count) {
        var population = new Population();
        var satellites = new ArrayList<Tle>(count);
        for (int i = 0; i < count; i++) {
            satellites.add(population.satellite(i));
        }
        Collections.shuffle(satellites, population.random);
        return satellites;
    }

    private Tle satellite(int i) {
        return switch (i % 10) {
            case 1 -> orbit(i, between(2.004, 2.009), between(0.62, 0.73), between(62, 65), between(250, 290), 1e-4);
            case 2 -> orbit(i, between(1.002, 1.0035), between(1e-4, 8e-4), between(0.01, 10), between(0, 360), 0);
            case 3 -> orbit(i, between(1.7, 2.13), between(2e-4, 0.02), between(54, 65), between(0, 360), 0);
            default ->
                orbit(i, between(13, 15.5), Math.pow(10, between(-4, -2)), between(43, 99), between(0, 360), 4e-4);
        };
    }

    private Tle orbit(
            int i, double revolutions, double eccentricity, double inclination, double perigee, double mostDrag) {
        return new Tle(
                Integer.toString(i + 1),
                "",
                Tle.julianDate(2025, between(1, 8)),
                mostDrag * between(0.1, 1),
                Math.toRadians(inclination),
                between(0, Math.TAU),
                eccentricity,
                Math.toRadians(perigee),
                between(0, Math.TAU),
                Tle.radiansAMinute(revolutions));
    }

    private double between(double least, double most) {
        return random.nextDouble(least, most);
    }
}

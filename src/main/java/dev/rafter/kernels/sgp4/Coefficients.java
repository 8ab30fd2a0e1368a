package dev.rafter.kernels.sgp4;

import java.nio.DoubleBuffer;
import java.util.List;

/** A satellite's set-up as a row of numbers, in the order of the fields in {@code sgp4/propagate.cu}. */
public final class Coefficients {
    /** The fields of every satellite, of detailed drag, of one third body, of a resonance and of each of its terms. */
    public static final int COMMON = 25, DRAG = 6, BODY = 3 + 3 * ThirdBody.EFFECTS, RESONANCE = 7, TERM = 4;

    public static final int FIELDS = COMMON + DRAG + 2 * BODY + RESONANCE + 10 * TERM;

    /**
     * What decides the branches that a satellite takes.
     *
     * @param terms of its resonance, if it has one
     * @param rounds of Newton's method, for a typical place on its orbit
     */
    public record Path(boolean detailed, boolean deep, int terms, boolean lyddane, int rounds) {}

    private Coefficients() {}

    public static Path path(Tle tle) {
        var mean = new MeanOrbit(Elements.of(tle));
        return new Path(
                Drag.isDetailed(mean),
                mean.deepSpace(),
                Resonance.termsOf(mean).length,
                mean.deepSpace() && tle.inclination() < Tides.LOW_INCLINATION,
                rounds(Math.hypot(tle.eccentricity(), Kepler.PEAR * mean.sinI / mean.semiMajorAxis)));
    }

    /** The first guess is off by about 0.7e, and each round squares the error. The last one only sees that it is done. */
    private static int rounds(double eccentricity) {
        int rounds = 1;
        for (double error = 0.7 * eccentricity; error >= Kepler.TOLERANCE && rounds < Kepler.MOST_ROUNDS; rounds++) {
            error *= 0.35 * eccentricity * error;
        }
        return rounds;
    }

    /** Fields that the satellite has no use for are zero. */
    public static double[] of(Tle tle) {
        var all = new Propagator(Elements.of(tle));
        MeanOrbit mean = all.mean;
        Drift drift = all.drift;
        Drag drag = all.drag;
        Tides tides = all.tides;
        Resonance resonance = all.resonance;
        var row = DoubleBuffer.allocate(FIELDS);
        put(row, drag.detailed ? 1 : 0, tides != null ? 1 : 0, resonance != null ? resonance.terms.length : 0);
        put(row, mean.motion > 0 ? mean.semiMajorAxis : 0, tle.eccentricity(), tle.inclination());
        put(row, tle.node(), tle.perigee(), tle.anomaly(), mean.sinI, mean.cosI);
        put(
                row,
                drift.eccentricity() - drag.rounding,
                drift.inclination(),
                drift.node(),
                drift.perigee(),
                drift.anomaly());
        put(row, drag.node2, drag.shrink1, drag.shrink2, drag.shrink3, drag.shrink4);
        put(row, drag.lead2, drag.lead3, drag.lead4, drag.lead5);
        put(row, drag.slip, drag.slipSwing, drag.eta, drag.cubeAtEpoch, drag.roundingSwing, drag.sinAnomalyAtEpoch);
        if (tides != null) {
            for (ThirdBody body : List.of(tides.sun, tides.moon)) {
                put(row, body.motion, body.eccentricity, body.anomalyAtEpoch);
                for (int effect = 0; effect < ThirdBody.EFFECTS; effect++) {
                    put(row, body.byCos2[effect], body.bySin2[effect], body.bySin[effect]);
                }
            }
        }
        if (resonance != null) {
            put(row, resonance.perigees, resonance.revolutions, resonance.siderealAtEpoch, resonance.excess);
            put(row, resonance.longitudeAtEpoch, mean.motion, mean.perigeeRate);
            for (Harmonics.Term term : resonance.terms) {
                put(row, term.amplitude(), term.perigees(), term.longitudes(), term.phase());
            }
        }
        return row.array();
    }

    private static void put(DoubleBuffer row, double... fields) {
        row.put(fields);
    }
}

package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;
import static dev.rafter.kernels.sgp4.ThirdBody.ANOMALY;
import static dev.rafter.kernels.sgp4.ThirdBody.ECCENTRICITY;
import static dev.rafter.kernels.sgp4.ThirdBody.EFFECTS;
import static dev.rafter.kernels.sgp4.ThirdBody.INCLINATION;
import static dev.rafter.kernels.sgp4.ThirdBody.SWAY;
import static dev.rafter.kernels.sgp4.ThirdBody.TURN;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ATAN2;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** The periodic terms of {@link Tides}, on a strip. */
final class StripTides {
    private final Strip s;
    private final Sines sines;
    private final double[][] swings = new double[EFFECTS][Strip.LENGTH];

    StripTides(Strip strip, Sines sines) {
        s = strip;
        this.sines = sines;
    }

    void apply(Tides tides) {
        for (double[] swing : swings) {
            Arrays.fill(swing, 0, s.count, 0);
        }
        addSwings(tides.sun);
        addSwings(tides.moon);
        for (int k = 0; k < s.count; k += LANES) {
            var e = fromArray(SPECIES, s.eccentricity, k).add(fromArray(SPECIES, swings[ECCENTRICITY], k));
            e.intoArray(s.eccentricity, k);
            var faulty = e.compare(LT, 0.0).or(e.compare(GT, 1.0));
            fromArray(SPECIES, s.semiMajorAxis, k).blend(Double.NaN, faulty).intoArray(s.semiMajorAxis, k);
            fromArray(SPECIES, s.anomaly, k)
                    .add(fromArray(SPECIES, swings[ANOMALY], k))
                    .intoArray(s.anomaly, k);
            fromArray(SPECIES, s.inclination, k)
                    .add(fromArray(SPECIES, swings[INCLINATION], k))
                    .intoArray(s.inclination, k);
        }
        sines.of(s.inclination, s.sinI, s.cosI, s.count);
        for (int k = 0; k < s.count; k++) {
            s.angle[k] = Tides.withinATurn(s.node[k]);
        }
        shiftNodes(s.angle, s.sin);
    }

    private void addSwings(ThirdBody body) {
        for (int k = 0; k < s.count; k += LANES) {
            fromArray(SPECIES, s.t, k).mul(body.motion).add(body.anomalyAtEpoch).intoArray(s.angle, k);
        }
        sines.of(s.angle, s.sin, null, s.count);
        for (int k = 0; k < s.count; k += LANES) {
            fromArray(SPECIES, s.sin, k)
                    .mul(2 * body.eccentricity)
                    .add(fromArray(SPECIES, s.angle, k))
                    .intoArray(s.angle, k);
        }
        sines.of(s.angle, s.sin, s.cos, s.count);
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector sin = fromArray(SPECIES, s.sin, k), twice = sin.add(sin);
            DoubleVector cos2 = twice.mul(sin).neg().add(1), sin2 = twice.mul(fromArray(SPECIES, s.cos, k));
            for (int effect = 0; effect < EFFECTS; effect++) {
                var swing = cos2.mul(body.byCos2[effect])
                        .add(sin2.mul(body.bySin2[effect]))
                        .add(sin.mul(body.bySin[effect]));
                fromArray(SPECIES, swings[effect], k).add(swing).intoArray(swings[effect], k);
            }
        }
    }

    private void shiftNodes(double[] withinATurn, double[] shift) {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector sinI = fromArray(SPECIES, s.sinI, k), cosI = fromArray(SPECIES, s.cosI, k);
            DoubleVector sway = fromArray(SPECIES, swings[SWAY], k), tilt = fromArray(SPECIES, swings[INCLINATION], k);
            sway.div(sinI).intoArray(shift, k);
            var low = fromArray(SPECIES, s.inclination, k).compare(LT, Tides.LOW_INCLINATION);
            if (low.anyTrue()) {
                var perigee = fromArray(SPECIES, s.perigee, k);
                perigee.blend(perigee.sub(tilt.mul(sinI).mul(fromArray(SPECIES, withinATurn, k))), low)
                        .intoArray(s.perigee, k);
                fromArray(SPECIES, shift, k)
                        .blend(sway.lanewise(ATAN2, sinI.add(tilt.mul(cosI))), low)
                        .intoArray(shift, k);
            }
            var nodeShift = fromArray(SPECIES, shift, k);
            fromArray(SPECIES, s.node, k).add(nodeShift).intoArray(s.node, k);
            fromArray(SPECIES, s.perigee, k)
                    .add(fromArray(SPECIES, swings[TURN], k))
                    .sub(cosI.mul(nodeShift))
                    .intoArray(s.perigee, k);
        }
    }
}

package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;

import jdk.incubator.vector.DoubleVector;

/** {@link Kepler} on a strip. Newton's method goes on until the slowest of its times has converged. */
final class StripKepler {
    /** Adding this and taking it off again rounds to a whole number. */
    private static final double ROUNDER = 0x1.8p52;

    final double[] p = Strip.row(), roundness = Strip.row(), radius = Strip.row();
    final double[] outwardSpeed = Strip.row(), forwardSpeed = Strip.row(), sinU = Strip.row(), cosU = Strip.row();
    private final double[] exs = Strip.row(), eys = Strip.row(), means = Strip.row();
    private final Strip s;
    private final Sines sines;

    StripKepler(Strip strip, Sines sines) {
        s = strip;
        this.sines = sines;
    }

    void solve() {
        sines.of(s.perigee, s.sin, s.cos, s.count);
        addLongPeriod();
        boolean moving = true;
        for (int round = 0; round < Kepler.MOST_ROUNDS && moving; round++) {
            sines.of(s.angle, s.sin, s.cos, s.count);
            moving = newtonStep();
        }
        place();
    }

    private void addLongPeriod() {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector e = fromArray(SPECIES, s.eccentricity, k), cosI = fromArray(SPECIES, s.cosI, k);
            var latus =
                    fromArray(SPECIES, s.semiMajorAxis, k).mul(e.mul(e).neg().add(1));
            var shift = fromArray(SPECIES, s.sinI, k).mul(Kepler.PEAR).div(latus);
            var ex = e.mul(fromArray(SPECIES, s.cos, k));
            ex.intoArray(exs, k);
            e.mul(fromArray(SPECIES, s.sin, k)).add(shift).intoArray(eys, k);
            var ahead =
                    shift.mul(ex).mul(cosI.mul(2.5).add(1.5)).div(cosI.add(1).max(Kepler.RETROGRADE));
            var mean = fromArray(SPECIES, s.anomaly, k)
                    .add(fromArray(SPECIES, s.perigee, k))
                    .add(ahead);
            var reduced =
                    mean.sub(mean.mul(1 / Math.TAU).add(ROUNDER).sub(ROUNDER).mul(Math.TAU));
            reduced.intoArray(means, k);
            reduced.intoArray(s.angle, k);
        }
    }

    /** Returns whether any angle still moved. */
    private boolean newtonStep() {
        boolean moving = false;
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector ex = fromArray(SPECIES, exs, k), ey = fromArray(SPECIES, eys, k);
            DoubleVector sin = fromArray(SPECIES, s.sin, k), cos = fromArray(SPECIES, s.cos, k);
            DoubleVector eSin = ex.mul(sin).sub(ey.mul(cos)), eCos = ex.mul(cos).add(ey.mul(sin));
            var angle = fromArray(SPECIES, s.angle, k);
            var step = fromArray(SPECIES, means, k)
                    .sub(angle)
                    .add(eSin)
                    .div(eCos.neg().add(1));
            angle.add(step.min(Kepler.LONGEST_STEP).max(-Kepler.LONGEST_STEP)).intoArray(s.angle, k);
            moving |= step.abs().compare(GE, Kepler.TOLERANCE).anyTrue();
        }
        return moving;
    }

    private void place() {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector ex = fromArray(SPECIES, exs, k), ey = fromArray(SPECIES, eys, k);
            DoubleVector sin = fromArray(SPECIES, s.sin, k), cos = fromArray(SPECIES, s.cos, k);
            DoubleVector eSin = ex.mul(sin).sub(ey.mul(cos)),
                    farness = ex.mul(cos).add(ey.mul(sin)).neg().add(1);
            DoubleVector a = fromArray(SPECIES, s.semiMajorAxis, k), one = broadcast(SPECIES, 1.0);
            DoubleVector roundness2 = one.sub(ex.mul(ex)).sub(ey.mul(ey)), round = roundness2.sqrt();
            DoubleVector nearness = one.div(farness), speed = nearness.div(a.sqrt()), bend = eSin.div(round.add(one));
            a.mul(roundness2).intoArray(p, k);
            round.intoArray(roundness, k);
            a.mul(farness).intoArray(radius, k);
            speed.mul(eSin).intoArray(outwardSpeed, k);
            speed.mul(round).intoArray(forwardSpeed, k);
            nearness.mul(sin.sub(ey).sub(ex.mul(bend))).intoArray(sinU, k);
            nearness.mul(cos.sub(ex).add(ey.mul(bend))).intoArray(cosU, k);
        }
    }
}

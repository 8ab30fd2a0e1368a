package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Earth.J2;
import static dev.rafter.kernels.sgp4.Earth.RADIUS_KM;
import static dev.rafter.kernels.sgp4.Earth.SPEED_KM_S;
import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;

/** {@link ShortPeriod} on a strip. It adds its terms to the radius, the speeds, the node and the inclination in place. */
final class StripShortPeriod {
    /** By axis. */
    final double[][] states = new double[Ephemeris.AXES][Strip.LENGTH];

    private final Strip s;
    private final StripKepler place;
    private final Sines sines;

    StripShortPeriod(Strip strip, StripKepler place, Sines sines) {
        s = strip;
        this.place = place;
        this.sines = sines;
    }

    void apply() {
        shake();
        sines.of(s.angle, s.sin, s.cos, s.count);
        inPlane();
        sines.of(s.inclination, s.sinI, s.cosI, s.count);
        sines.of(s.node, s.sin, s.cos, s.count);
        inSpace(states[0], states[1], states[2]);
        inSpace(states[3], states[4], states[5]);
    }

    /** Leaves the advance along the orbit in the strip's {@code angle}. */
    private void shake() {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector sinU = fromArray(SPECIES, place.sinU, k),
                    twice = sinU.add(sinU),
                    one = broadcast(SPECIES, 1.0);
            DoubleVector sin2u = twice.mul(fromArray(SPECIES, place.cosU, k)), cos2u = one.sub(twice.mul(sinU));
            DoubleVector cosI = fromArray(SPECIES, s.cosI, k), c2 = cosI.mul(cosI), s2 = one.sub(c2);
            DoubleVector polar = c2.mul(4.5).sub(1.5), oval = s2.mul(cos2u);
            DoubleVector overP = one.div(fromArray(SPECIES, place.p, k)), a = fromArray(SPECIES, s.semiMajorAxis, k);
            DoubleVector length = overP.mul(0.5 * J2), angle = length.mul(overP), speed = length.div(a.mul(a.sqrt()));

            var kept = one.sub(angle.mul(fromArray(SPECIES, place.roundness, k)).mul(polar));
            fromArray(SPECIES, place.radius, k)
                    .mul(kept)
                    .add(length.mul(oval).mul(0.5))
                    .intoArray(place.radius, k);
            fromArray(SPECIES, place.outwardSpeed, k)
                    .sub(speed.mul(s2).mul(sin2u))
                    .intoArray(place.outwardSpeed, k);
            fromArray(SPECIES, place.forwardSpeed, k)
                    .add(speed.mul(oval.add(polar)))
                    .intoArray(place.forwardSpeed, k);
            angle.mul(c2.mul(-1.75).add(0.25)).mul(sin2u).intoArray(s.angle, k);
            var wobble = angle.mul(cosI).mul(1.5);
            fromArray(SPECIES, s.node, k).add(wobble.mul(sin2u)).intoArray(s.node, k);
            var tilt = wobble.mul(fromArray(SPECIES, s.sinI, k)).mul(cos2u);
            fromArray(SPECIES, s.inclination, k).add(tilt).intoArray(s.inclination, k);
        }
    }

    private void inPlane() {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector sin = fromArray(SPECIES, place.sinU, k), cos = fromArray(SPECIES, place.cosU, k);
            DoubleVector sinAdvance = fromArray(SPECIES, s.sin, k), cosAdvance = fromArray(SPECIES, s.cos, k);
            var sinU = sin.mul(cosAdvance).add(cos.mul(sinAdvance));
            var cosU = cos.mul(cosAdvance).sub(sin.mul(sinAdvance));
            var km = fromArray(SPECIES, place.radius, k).mul(RADIUS_KM);
            var outward = fromArray(SPECIES, place.outwardSpeed, k).mul(SPEED_KM_S);
            var forward = fromArray(SPECIES, place.forwardSpeed, k).mul(SPEED_KM_S);
            km.mul(cosU).intoArray(states[0], k);
            km.mul(sinU).intoArray(states[1], k);
            outward.mul(cosU).sub(forward.mul(sinU)).intoArray(states[3], k);
            outward.mul(sinU).add(forward.mul(cosU)).intoArray(states[4], k);
        }
    }

    private void inSpace(double[] xs, double[] ys, double[] zs) {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector x = fromArray(SPECIES, xs, k), y = fromArray(SPECIES, ys, k);
            DoubleVector sinNode = fromArray(SPECIES, s.sin, k), cosNode = fromArray(SPECIES, s.cos, k);
            var level = y.mul(fromArray(SPECIES, s.cosI, k));
            x.mul(cosNode).sub(level.mul(sinNode)).intoArray(xs, k);
            x.mul(sinNode).add(level.mul(cosNode)).intoArray(ys, k);
            y.mul(fromArray(SPECIES, s.sinI, k)).intoArray(zs, k);
        }
    }
}

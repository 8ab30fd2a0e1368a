package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** The secular terms of gravity, resonance and drag, on a strip. */
final class StripDrift {
    private final Strip s;
    private final Sines sines;
    private final Orbit one = new Orbit();

    StripDrift(Strip strip, Sines sines) {
        s = strip;
        this.sines = sines;
    }

    void apply(Propagator satellite) {
        MeanOrbit mean = satellite.mean;
        Elements at = mean.elements;
        Drift drift = satellite.drift;
        Drag drag = satellite.drag;
        Arrays.fill(s.semiMajorAxis, 0, s.count, mean.motion > 0 ? mean.semiMajorAxis : Double.NaN);
        Arrays.fill(s.sinI, 0, s.count, mean.sinI);
        Arrays.fill(s.cosI, 0, s.count, mean.cosI);
        line(s.eccentricity, at.eccentricity(), drift.eccentricity() - drag.rounding);
        line(s.inclination, at.inclination(), drift.inclination());
        line(s.perigee, at.perigee(), drift.perigee());
        line(s.anomaly, at.anomaly(), drift.anomaly());
        for (int k = 0; k < s.count; k += LANES) {
            var t = fromArray(SPECIES, s.t, k);
            t.mul(drag.node2).add(drift.node()).mul(t).add(at.node()).intoArray(s.node, k);
        }
        if (satellite.resonance != null) {
            resonate(satellite.resonance);
        }
        if (drag.detailed) {
            swing(drag);
        }
        sink(drag);
    }

    private void line(double[] element, double atEpoch, double rate) {
        for (int k = 0; k < s.count; k += LANES) {
            fromArray(SPECIES, s.t, k).mul(rate).add(atEpoch).intoArray(element, k);
        }
    }

    /** Each time goes on from the one before, so this part stays scalar. */
    private void resonate(Resonance resonance) {
        for (int k = 0; k < s.count; k++) {
            one.perigee = s.perigee[k];
            one.node = s.node[k];
            resonance.apply(one, s.t[k]);
            s.anomaly[k] = one.anomaly;
            s.semiMajorAxis[k] = one.semiMajorAxis;
        }
    }

    private void swing(Drag drag) {
        sines.of(s.anomaly, null, s.cos, s.count);
        for (int k = 0; k < s.count; k += LANES) {
            var nearness = fromArray(SPECIES, s.cos, k).mul(drag.eta).add(1);
            var cube = nearness.mul(nearness).mul(nearness);
            var slipped = fromArray(SPECIES, s.t, k)
                    .mul(drag.slip)
                    .add(cube.sub(drag.cubeAtEpoch).mul(drag.slipSwing));
            fromArray(SPECIES, s.anomaly, k).add(slipped).intoArray(s.anomaly, k);
            fromArray(SPECIES, s.perigee, k).sub(slipped).intoArray(s.perigee, k);
        }
        sines.of(s.anomaly, s.sin, null, s.count);
        for (int k = 0; k < s.count; k += LANES) {
            var rounded =
                    fromArray(SPECIES, s.sin, k).sub(drag.sinAnomalyAtEpoch).mul(drag.roundingSwing);
            fromArray(SPECIES, s.eccentricity, k).sub(rounded).intoArray(s.eccentricity, k);
        }
    }

    private void sink(Drag drag) {
        for (int k = 0; k < s.count; k += LANES) {
            DoubleVector t = fromArray(SPECIES, s.t, k), e = fromArray(SPECIES, s.eccentricity, k);
            var lost = t.mul(drag.shrink4)
                    .add(drag.shrink3)
                    .mul(t)
                    .add(drag.shrink2)
                    .mul(t)
                    .add(drag.shrink1)
                    .mul(t);
            var lead = t.mul(drag.lead5)
                    .add(drag.lead4)
                    .mul(t)
                    .add(drag.lead3)
                    .mul(t)
                    .add(drag.lead2)
                    .mul(t.mul(t));
            var left = lost.neg().add(1);
            var faulty = e.compare(LT, Drag.OVERSHOOT).or(e.compare(GE, 1.0));
            fromArray(SPECIES, s.semiMajorAxis, k)
                    .mul(left.mul(left))
                    .blend(Double.NaN, faulty)
                    .intoArray(s.semiMajorAxis, k);
            fromArray(SPECIES, s.anomaly, k).add(lead).intoArray(s.anomaly, k);
            e.max(Drag.LEAST_ECCENTRICITY).intoArray(s.eccentricity, k);
        }
    }
}

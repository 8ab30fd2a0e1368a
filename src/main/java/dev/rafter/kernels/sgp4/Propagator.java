package dev.rafter.kernels.sgp4;

import org.jspecify.annotations.Nullable;

/** SGP4 for one satellite, or SDP4 if it is in deep space. The constructor does all that does not depend on the time. */
final class Propagator {
    final MeanOrbit mean;
    final Drag drag;
    final Drift drift;
    final @Nullable Tides tides;
    final @Nullable Resonance resonance;
    private final Orbit orbit = new Orbit();
    private final Kepler place = new Kepler();

    Propagator(Elements elements) {
        mean = new MeanOrbit(elements);
        drag = new Drag(mean);
        tides = mean.deepSpace() ? new Tides(mean) : null;
        drift = Drift.of(mean, tides);
        resonance = Resonance.of(mean, drift);
    }

    /** Fills in the state at {@code t} minutes from the epoch, unless there is a fault. A NaN fails each test. */
    Fault stateAt(double t, double[] state) {
        Elements at = mean.elements;
        orbit.semiMajorAxis = mean.semiMajorAxis;
        orbit.eccentricity = at.eccentricity() + drift.eccentricity() * t;
        orbit.inclination = at.inclination() + drift.inclination() * t;
        orbit.node = at.node() + (drift.node() + drag.node2 * t) * t;
        orbit.perigee = at.perigee() + drift.perigee() * t;
        orbit.anomaly = at.anomaly() + drift.anomaly() * t;
        orbit.sinI = mean.sinI;
        orbit.cosI = mean.cosI;
        if (resonance != null) {
            resonance.apply(orbit, t);
        }
        if (!(mean.motion > 0 && orbit.semiMajorAxis > 0)) {
            return Fault.MOTION;
        }
        drag.apply(orbit, t);
        if (!(orbit.eccentricity >= Drag.OVERSHOOT && orbit.eccentricity < 1)) {
            return Fault.ECCENTRICITY;
        }
        orbit.eccentricity = Math.max(orbit.eccentricity, Drag.LEAST_ECCENTRICITY);
        if (tides != null) {
            tides.swing(orbit, t);
            if (!(orbit.eccentricity >= 0 && orbit.eccentricity <= 1)) {
                return Fault.PERTURBED_ECCENTRICITY;
            }
        }
        if (!place.solve(orbit)) {
            return Fault.SEMI_LATUS_RECTUM;
        }
        return ShortPeriod.state(orbit, place, state) >= 1 ? Fault.NONE : Fault.DECAYED;
    }
}

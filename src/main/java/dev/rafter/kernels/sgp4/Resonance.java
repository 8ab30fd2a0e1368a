package dev.rafter.kernels.sgp4;

import org.jspecify.annotations.Nullable;

/**
 * An orbit in step with the Earth's turning swings about a longitude like a pendulum. No formula gives that motion, so it
 * is integrated from the epoch in strides of half a day, and a Taylor series covers the rest of the way.
 */
final class Resonance {
    static final double STRIDE = 720;

    final Harmonics.Term[] terms;

    /** The resonant longitude is λ = M + perigees × ω + revolutions × (Ω − the sidereal angle). */
    final double perigees, revolutions;

    final double siderealAtEpoch, longitudeAtEpoch;

    /** How much faster than the mean motion λ moves. */
    final double excess;

    private final MeanOrbit mean;

    // How far the integration has come. A later time goes on from here.
    private double reached, longitude, motion, motionRate, motionCurve;

    static @Nullable Resonance of(MeanOrbit mean, Drift drift) {
        Harmonics.Term[] terms = termsOf(mean);
        return terms.length == 0 ? null : new Resonance(mean, drift, terms);
    }

    /** None unless the orbit takes about a day, or half a day with an eccentricity of 0.5 or more. */
    static Harmonics.Term[] termsOf(MeanOrbit mean) {
        if (takesADay(mean)) {
            return Harmonics.ofOneDay(mean);
        }
        boolean halfADay = mean.motion >= 0.00826 && mean.motion <= 0.00924;
        return halfADay && mean.elements.eccentricity() >= 0.5 ? Harmonics.ofHalfADay(mean) : new Harmonics.Term[0];
    }

    private static boolean takesADay(MeanOrbit mean) {
        return mean.motion > 0.0034906585 && mean.motion < 0.0052359877;
    }

    private Resonance(MeanOrbit mean, Drift drift, Harmonics.Term[] terms) {
        this.mean = mean;
        this.terms = terms;
        perigees = takesADay(mean) ? 1 : 0;
        revolutions = takesADay(mean) ? 1 : 2;
        Elements at = mean.elements;
        siderealAtEpoch = Earth.siderealAngle(at.epoch());
        longitudeAtEpoch = at.anomaly() + perigees * at.perigee() + revolutions * (at.node() - siderealAtEpoch);
        excess = drift.anomaly() + perigees * drift.perigee() + revolutions * (drift.node() - Earth.SPIN) - mean.motion;
        moveTo(0, longitudeAtEpoch, mean.motion);
    }

    /** Replaces the anomaly and the semi-major axis. The latter is NaN if the mean motion is no longer positive. */
    void apply(Orbit orbit, double t) {
        if ((t - reached) * reached < 0) {
            moveTo(0, longitudeAtEpoch, mean.motion);
        }
        while (Math.abs(t - reached) >= STRIDE) {
            double stride = t > 0 ? STRIDE : -STRIDE;
            moveTo(reached + stride, longitudeAfter(stride), motionAfter(stride));
        }
        double rest = t - reached, n = motionAfter(rest), sidereal = siderealAtEpoch + Earth.SPIN * t;
        orbit.anomaly = longitudeAfter(rest) - perigees * orbit.perigee - revolutions * (orbit.node - sidereal);
        orbit.semiMajorAxis = n > 0 ? Earth.semiMajorAxis(n) : Double.NaN;
    }

    private double longitudeAfter(double minutes) {
        return longitude + minutes * (motion + excess + 0.5 * minutes * motionRate);
    }

    private double motionAfter(double minutes) {
        return motion + minutes * (motionRate + 0.5 * minutes * motionCurve);
    }

    private void moveTo(double t, double newLongitude, double newMotion) {
        reached = t;
        longitude = newLongitude;
        motion = newMotion;
        double perigee = mean.elements.perigee() + mean.perigeeRate * t, pull = 0, slope = 0;
        for (Harmonics.Term term : terms) {
            double angle = term.perigees() * perigee + term.longitudes() * longitude - term.phase();
            pull += term.amplitude() * Math.sin(angle);
            slope += term.amplitude() * term.longitudes() * Math.cos(angle);
        }
        motionRate = pull;
        motionCurve = slope * (motion + excess);
    }
}

package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Earth.J2;
import static dev.rafter.kernels.sgp4.Earth.J3;

/**
 * The satellite's place on its ellipse. Angles count from the node, and the eccentricity is a vector (ex, ey) towards the
 * perigee, so that a circular orbit is no special case.
 */
final class Kepler {
    static final int MOST_ROUNDS = 10;
    static final double TOLERANCE = 1e-12;

    /** Newton's method can overshoot near the perigee of a long ellipse. */
    static final double LONGEST_STEP = 0.95;

    static final double PEAR = -0.5 * J3 / J2;

    /** Keeps 1 + cos i from zero, for an orbit that runs backwards along the equator. */
    static final double RETROGRADE = 1.5e-12;

    /** The semi-latus rectum, and √(1 − e²). */
    double p, roundness;

    double radius, outwardSpeed, forwardSpeed;

    /** Of the angle from the node to the satellite. */
    double sinU, cosU;

    /** Returns false if the orbit is no ellipse. */
    boolean solve(Orbit orbit) {
        // The Earth's pear shape shifts the eccentricity towards the north: the long-period terms.
        double a = orbit.semiMajorAxis, e = orbit.eccentricity;
        double shift = PEAR * orbit.sinI / (a * (1 - e * e));
        double ex = e * Math.cos(orbit.perigee), ey = e * Math.sin(orbit.perigee) + shift;
        double mean = orbit.anomaly
                + orbit.perigee
                + shift * ex * (1.5 + 2.5 * orbit.cosI) / Math.max(1 + orbit.cosI, RETROGRADE);

        // Kepler's equation for the eccentric angle, by Newton's method. Whole turns would only cost digits.
        mean -= Math.TAU * Math.rint(mean * (1 / Math.TAU));
        double angle = mean, sin = 0, cos = 0, eSin = 0, eCos = 0, step = 1;
        for (int round = 0; round < MOST_ROUNDS && Math.abs(step) >= TOLERANCE; round++) {
            sin = Math.sin(angle);
            cos = Math.cos(angle);
            eSin = ex * sin - ey * cos;
            eCos = ex * cos + ey * sin;
            step = (mean - angle + eSin) / (1 - eCos);
            angle += Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, step));
        }

        double roundness2 = 1 - ex * ex - ey * ey;
        p = a * roundness2;
        roundness = Math.sqrt(roundness2);
        radius = a * (1 - eCos);
        double nearness = 1 / (1 - eCos), speed = nearness / Math.sqrt(a), bend = eSin / (1 + roundness);
        outwardSpeed = speed * eSin;
        forwardSpeed = speed * roundness;
        sinU = nearness * (sin - ey - ex * bend);
        cosU = nearness * (cos - ex + ey * bend);
        return p > 0;
    }
}

package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.ThirdBody.ANOMALY;
import static dev.rafter.kernels.sgp4.ThirdBody.ECCENTRICITY;
import static dev.rafter.kernels.sgp4.ThirdBody.EFFECTS;
import static dev.rafter.kernels.sgp4.ThirdBody.INCLINATION;
import static dev.rafter.kernels.sgp4.ThirdBody.SWAY;
import static dev.rafter.kernels.sgp4.ThirdBody.TURN;

/** The Sun and the Moon together, on an orbit in deep space. */
final class Tides {
    /** Near the equator the node is hardly defined. Below this inclination, Lyddane's form avoids dividing by sin i. */
    static final double LOW_INCLINATION = 0.2;

    /** Within 3° of the equator, the theory drops the node's drift. */
    private static final double EQUATORIAL = 5.2359877e-2;

    final ThirdBody sun, moon;
    final double eccentricityRate, inclinationRate, anomalyRate, perigeeRate, nodeRate;
    private final double[] swings = new double[EFFECTS];

    Tides(MeanOrbit mean) {
        sun = ThirdBody.sun(mean);
        moon = ThirdBody.moon(mean);
        double inclination = mean.elements.inclination();
        boolean equatorial = Math.min(inclination, Math.PI - inclination) < EQUATORIAL;
        eccentricityRate = sun.rate[ECCENTRICITY] + moon.rate[ECCENTRICITY];
        inclinationRate = sun.rate[INCLINATION] + moon.rate[INCLINATION];
        anomalyRate = sun.rate[ANOMALY] + moon.rate[ANOMALY];
        nodeRate = equatorial ? 0 : (sun.rate[SWAY] + moon.rate[SWAY]) / mean.sinI;
        perigeeRate = sun.rate[TURN] + moon.rate[TURN] - mean.cosI * nodeRate;
    }

    /** Adds the periodic terms. The inclination may come out negative, which describes the same plane. */
    void swing(Orbit orbit, double t) {
        for (int effect = 0; effect < EFFECTS; effect++) {
            swings[effect] = 0;
        }
        sun.addSwings(t, swings);
        moon.addSwings(t, swings);
        orbit.eccentricity += swings[ECCENTRICITY];
        orbit.anomaly += swings[ANOMALY];
        orbit.inclination += swings[INCLINATION];
        orbit.sinI = Math.sin(orbit.inclination);
        orbit.cosI = Math.cos(orbit.inclination);
        double nodeShift;
        if (orbit.inclination >= LOW_INCLINATION) {
            nodeShift = swings[SWAY] / orbit.sinI;
        } else {
            // The pole of the orbit is moved as a point in the equator's plane, and the node follows it.
            nodeShift = Math.atan2(swings[SWAY], orbit.sinI + swings[INCLINATION] * orbit.cosI);
            orbit.perigee -= swings[INCLINATION] * orbit.sinI * withinATurn(orbit.node);
        }
        orbit.node += nodeShift;
        orbit.perigee += swings[TURN] - orbit.cosI * nodeShift;
    }

    /** Keeps its sign. Lyddane's form uses the node as a number, so whole turns would change the answer. */
    static double withinATurn(double angle) {
        return angle - Math.TAU * (long) (angle * (1 / Math.TAU));
    }
}

package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Earth.J2;
import static dev.rafter.kernels.sgp4.Earth.J4;

/** The mean ellipse at the epoch, and how the Earth's bulge turns it: Brouwer's secular terms in J2, J2² and J4. */
final class MeanOrbit {
    /** From this period on, the Sun and the Moon matter and the air hardly does. */
    private static final double DEEP_SPACE_MINUTES = 225;

    final Elements elements;
    final double sinI, cosI;

    /** The minor axis over the major one, √(1 − e²). */
    final double roundness;

    final double motion, semiMajorAxis;
    final double anomalyRate, perigeeRate, nodeRate;

    /** The part of the node's rate that is of first order in J2. */
    final double regression;

    MeanOrbit(Elements elements) {
        this.elements = elements;
        sinI = Math.sin(elements.inclination());
        cosI = Math.cos(elements.inclination());
        roundness = Math.sqrt(1 - elements.eccentricity() * elements.eccentricity());
        double c2 = cosI * cosI;
        motion = brouwerMotion(elements.motion(), 0.75 * J2 * (3 * c2 - 1) / (roundness * roundness * roundness));
        semiMajorAxis = Earth.semiMajorAxis(motion);

        double p = semiMajorAxis * roundness * roundness, overP2 = 1 / (p * p);
        double byJ2 = 0.75 * J2 * overP2 * motion;
        double byJ2Squared = byJ2 * J2 * overP2 / 16;
        double byJ4 = -15.0 / 32 * J4 * overP2 * overP2 * motion;
        anomalyRate = motion + roundness * (byJ2 * (3 * c2 - 1) + byJ2Squared * (13 + c2 * (137 * c2 - 78)));
        perigeeRate =
                byJ2 * (5 * c2 - 1) + byJ2Squared * (7 + c2 * (395 * c2 - 114)) + byJ4 * (3 + c2 * (49 * c2 - 36));
        regression = -2 * byJ2 * cosI;
        nodeRate = regression + cosI * (8 * byJ2Squared * (4 - 19 * c2) + 2 * byJ4 * (3 - 7 * c2));
    }

    /** An element set has Kozai's mean motion, which includes a part of J2 that Brouwer's does not. */
    private static double brouwerMotion(double kozai, double bulge) {
        double guess = Earth.semiMajorAxis(kozai), d = bulge / (guess * guess);
        double better = guess * (1 - d * (1.0 / 3 + d * (1 + d * (134.0 / 81))));
        return kozai / (1 + bulge / (better * better));
    }

    /** Above the surface. */
    double perigeeKm() {
        return (semiMajorAxis * (1 - elements.eccentricity()) - 1) * Earth.RADIUS_KM;
    }

    boolean deepSpace() {
        return Math.TAU / motion >= DEEP_SPACE_MINUTES;
    }
}

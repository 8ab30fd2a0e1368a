package dev.rafter.kernels.sgp4;

/** The ellipse at one time. Each part of the theory adds its terms to it in turn. */
final class Orbit {
    double semiMajorAxis, eccentricity, inclination, node, perigee, anomaly;
    double sinI, cosI;
}

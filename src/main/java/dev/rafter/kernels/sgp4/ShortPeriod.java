package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Earth.J2;
import static dev.rafter.kernels.sgp4.Earth.RADIUS_KM;
import static dev.rafter.kernels.sgp4.Earth.SPEED_KM_S;

/** The Earth's bulge shakes the satellite twice in each revolution. With that added, its place becomes x, y and z. */
final class ShortPeriod {
    private ShortPeriod() {}

    /** Fills in the position in km and the velocity in km/s. Returns the distance from the centre, in Earth radii. */
    static double state(Orbit orbit, Kepler place, double[] state) {
        double sin2u = 2 * place.sinU * place.cosU, cos2u = 1 - 2 * place.sinU * place.sinU;
        double c2 = orbit.cosI * orbit.cosI, s2 = 1 - c2, polar = 1.5 * (3 * c2 - 1);
        double length = 0.5 * J2 / place.p, angle = length / place.p;
        double speed = length / (orbit.semiMajorAxis * Math.sqrt(orbit.semiMajorAxis));

        double radius = place.radius * (1 - angle * place.roundness * polar) + 0.5 * length * s2 * cos2u;
        double outward = SPEED_KM_S * (place.outwardSpeed - speed * s2 * sin2u);
        double forward = SPEED_KM_S * (place.forwardSpeed + speed * (s2 * cos2u + polar));
        double advance = angle * (0.25 - 1.75 * c2) * sin2u, wobble = 1.5 * angle * orbit.cosI;
        double node = orbit.node + wobble * sin2u, inclination = orbit.inclination + wobble * orbit.sinI * cos2u;

        // In the orbit's plane, with x towards the node.
        double sinAdvance = Math.sin(advance), cosAdvance = Math.cos(advance);
        double sinU = place.sinU * cosAdvance + place.cosU * sinAdvance;
        double cosU = place.cosU * cosAdvance - place.sinU * sinAdvance;
        double km = RADIUS_KM * radius, x = km * cosU, y = km * sinU;
        double vx = outward * cosU - forward * sinU, vy = outward * sinU + forward * cosU;

        // Tilt the plane, and turn it to its node.
        double sinI = Math.sin(inclination), cosI = Math.cos(inclination);
        double sinNode = Math.sin(node), cosNode = Math.cos(node), level = y * cosI, vLevel = vy * cosI;
        state[0] = x * cosNode - level * sinNode;
        state[1] = x * sinNode + level * cosNode;
        state[2] = y * sinI;
        state[3] = vx * cosNode - vLevel * sinNode;
        state[4] = vx * sinNode + vLevel * cosNode;
        state[5] = vy * sinI;
        return radius;
    }
}

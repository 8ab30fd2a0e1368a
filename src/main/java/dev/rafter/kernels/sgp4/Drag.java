package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Earth.J2;
import static dev.rafter.kernels.sgp4.Earth.J3;
import static dev.rafter.kernels.sgp4.Earth.RADIUS_KM;

/**
 * What the air does to an orbit, as series in time. Its density falls with the fourth power of the height above a floor,
 * which lets Lane and Cranford's integrals over one revolution be closed.
 */
final class Drag {
    /** Below this eccentricity there is no perigee to speak of, and the terms that divide by e are dropped. */
    private static final double CIRCULAR = 1e-4;

    /** Drag leaves a little eccentricity, and may overshoot zero by a little before that counts as a fault. */
    static final double LEAST_ECCENTRICITY = 1e-6, OVERSHOOT = -0.001;

    /** Deep space and perigees below 220 km get only the leading terms. The others are then zero. */
    final boolean detailed;

    /** The root of the semi-major axis shrinks by these shares, times t, t², t³ and t⁴. */
    final double shrink1, shrink2, shrink3, shrink4;

    /** A lower orbit is a faster one, so the anomaly leads by these, times t² to t⁵. */
    final double lead2, lead3, lead4, lead5;

    /** The node's term in t². */
    final double node2;

    /** The eccentricity falls at this rate, and swings with the sine of the anomaly. */
    final double rounding, roundingSwing, sinAnomalyAtEpoch;

    /** The perigee slips back at this rate, and swings with (1 + η cos M)³. The anomaly M gains as much. */
    final double slip, slipSwing, eta, cubeAtEpoch;

    Drag(MeanOrbit mean) {
        Elements at = mean.elements;
        double a = mean.semiMajorAxis, n = mean.motion, e = at.eccentricity();
        double floorKm = Math.max(20, Math.min(78, mean.perigeeKm() - 78)), floor = 1 + floorKm / RADIUS_KM;
        detailed = isDetailed(mean);

        double xi = 1 / (a - floor);
        eta = a * e * xi;
        double eta2 = eta * eta, gap = Math.abs(1 - eta2);
        double density = at.drag() * Math.pow((120 - floorKm) / RADIUS_KM * xi, 4);
        double averaged = density / Math.pow(gap, 3.5);
        double bulge = J2 * xi / gap, polar = 3 * mean.cosI * mean.cosI - 1;
        double beta2 = mean.roundness * mean.roundness;

        shrink1 = averaged
                * n
                * (a * (1 + 1.5 * eta2 + e * eta * (4 + eta2)) + 0.375 * bulge * polar * (8 + 3 * eta2 * (8 + eta2)));
        lead2 = 1.5 * n * shrink1;
        node2 = 3.5 * beta2 * mean.regression * shrink1;
        double steady = 3 * polar * (1 + 1.5 * eta2 - e * eta * (2 + 0.5 * eta2));
        double turning = 0.75 * mean.sinI * mean.sinI * (2 * eta2 - e * eta * (1 + eta2)) * Math.cos(2 * at.perigee());
        rounding = 2
                * n
                * averaged
                * beta2
                * (a * (2 * eta * (1 + e * eta) + 0.5 * (e + eta * eta2)) + bulge * (steady - turning));

        // As the orbit sinks the air thickens. The higher terms are powers of the first.
        double c = detailed ? shrink1 : 0, xiC = xi * c;
        shrink2 = 4 * a * xiC * c;
        shrink3 = shrink2 * xiC * (17 * a + floor) / 3;
        shrink4 = shrink2 * xiC * xiC * a * (221 * a + 31 * floor) / 6;
        lead3 = n * (shrink2 + 2 * c * c);
        lead4 = n * (0.75 * shrink3 + c * (3 * shrink2 + 2.5 * c * c));
        lead5 = n * (0.6 * shrink4 + 2.4 * c * shrink3 + 1.2 * shrink2 * shrink2 + c * c * (6 * shrink2 + 3 * c * c));

        roundingSwing = detailed ? 2 * averaged * a * beta2 * (1 + 2.75 * eta * (eta + e) + e * eta * eta2) : 0;
        boolean slips = detailed && e > CIRCULAR;
        slip = slips ? -2 * J3 / J2 * density * xi * n * mean.sinI * Math.cos(at.perigee()) / e : 0;
        slipSwing = slips ? -2.0 / 3 * density / (e * eta) : 0;
        sinAnomalyAtEpoch = Math.sin(at.anomaly());
        cubeAtEpoch = cube(at.anomaly());
    }

    static boolean isDetailed(MeanOrbit mean) {
        return !mean.deepSpace() && mean.perigeeKm() >= 220;
    }

    /** All but the node's term, which a resonance needs earlier. */
    void apply(Orbit orbit, double t) {
        orbit.eccentricity -= rounding * t;
        if (detailed) {
            double slipped = slip * t + slipSwing * (cube(orbit.anomaly) - cubeAtEpoch);
            orbit.anomaly += slipped;
            orbit.perigee -= slipped;
            orbit.eccentricity -= roundingSwing * (Math.sin(orbit.anomaly) - sinAnomalyAtEpoch);
        }
        double left = 1 - t * (shrink1 + t * (shrink2 + t * (shrink3 + t * shrink4)));
        orbit.semiMajorAxis *= left * left;
        orbit.anomaly += t * t * (lead2 + t * (lead3 + t * (lead4 + t * lead5)));
    }

    private double cube(double anomaly) {
        double nearness = 1 + eta * Math.cos(anomaly);
        return nearness * nearness * nearness;
    }
}

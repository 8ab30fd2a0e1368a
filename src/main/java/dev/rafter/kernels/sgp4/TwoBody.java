package dev.rafter.kernels.sgp4;

import dev.rafter.kernels.Answer;

/**
 * What Newton's laws alone say of an orbit: it keeps its energy and its angular momentum, and stays between its perigee and
 * its apogee. The bulge, the air and the Moon bend these by under a percent, for a week, on a calm orbit.
 */
final class TwoBody {
    private static final double GM = 398600.8, SLACK = 0.01;

    /** What counts as calm. The distances are from the centre. */
    private static final double LOWEST_KM = 6700, HIGHEST_KM = 50_000, MOST_DRAG = 1e-3, MOST_MINUTES = 7 * 1440;

    private TwoBody() {}

    /** The theory is singular at an inclination of 180°. */
    static boolean isCalm(Tle tle) {
        double a = semiMajorAxis(tle), e = tle.eccentricity();
        return a * (1 - e) >= LOWEST_KM
                && a * (1 + e) <= HIGHEST_KM
                && Math.abs(tle.drag()) <= MOST_DRAG
                && tle.inclination() < Math.toRadians(175);
    }

    static void check(Answer answer, Tle tle, double[] minutes, Ephemeris result, int satellite) {
        if (!isCalm(tle)) {
            return;
        }
        double a = semiMajorAxis(tle), e = tle.eccentricity();
        double momentum = Math.sqrt(GM * a * (1 - e * e)), northward = momentum * Math.cos(tle.inclination());
        for (int time = 0; time < result.reached(satellite); time++) {
            if (Math.abs(minutes[time]) <= MOST_MINUTES) {
                double x = result.state(satellite, 0, time), vx = result.state(satellite, 3, time);
                double y = result.state(satellite, 1, time), vy = result.state(satellite, 4, time);
                double z = result.state(satellite, 2, time), vz = result.state(satellite, 5, time);
                double radius = Math.sqrt(x * x + y * y + z * z), speed2 = vx * vx + vy * vy + vz * vz;
                near(answer, tle, Math.clamp(radius, a * (1 - e), a * (1 + e)), radius, a);
                near(answer, tle, GM * (2 / radius - 1 / a), speed2, GM / radius);
                near(answer, tle, northward, x * vy - y * vx, momentum);
            }
        }
    }

    private static double semiMajorAxis(Tle tle) {
        return Math.cbrt(GM / Math.pow(tle.motion() / 60, 2));
    }

    private static void near(Answer answer, Tle tle, double expected, double actual, double scale) {
        answer.expect(tle.number(), expected, actual, Math.abs(actual - expected), SLACK * scale);
    }
}

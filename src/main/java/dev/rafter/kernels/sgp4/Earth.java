package dev.rafter.kernels.sgp4;

/** The Earth of WGS-72, to which element sets are fitted. Lengths are in its radii, and times in minutes. */
final class Earth {
    static final double RADIUS_KM = 6378.135;

    /** The root of GM, so that Kepler's third law is n = ROOT_GM / a^1.5. */
    static final double ROOT_GM = 60 * Math.sqrt(398600.8 / (RADIUS_KM * RADIUS_KM * RADIUS_KM));

    /** The speed of a circular orbit at the surface, in km/s. */
    static final double SPEED_KM_S = RADIUS_KM * ROOT_GM / 60;

    /** The zonal harmonics: the bulge at the equator, the pear shape, and the next. */
    static final double J2 = 0.001082616, J3 = -0.00000253881, J4 = -0.00000165597;

    static final double SPIN = 4.3752690880113e-3;

    private Earth() {}

    static double semiMajorAxis(double motion) {
        double root = Math.cbrt(ROOT_GM / motion);
        return root * root;
    }

    /** Greenwich mean sidereal time at a Julian date, by the formula of 1982. */
    static double siderealAngle(double date) {
        double centuries = (date - 2451545) / 36525;
        double seconds = 67310.54841 + centuries * (3164400184.812866 + centuries * (0.093104 - 6.2e-6 * centuries));
        return seconds % 86400 * (Math.TAU / 86400);
    }
}

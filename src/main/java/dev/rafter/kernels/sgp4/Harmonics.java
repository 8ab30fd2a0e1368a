package dev.rafter.kernels.sgp4;

/**
 * The lumps in the Earth's field that an orbit of one day, or of half a day, meets at the same place each time round.
 * Each has a strength, a function of the inclination and one of the eccentricity, as in Kaula's expansion.
 */
final class Harmonics {
    /** It changes the mean motion at the rate amplitude × sin(perigees × ω + longitudes × λ − phase). */
    record Term(double amplitude, double perigees, double longitudes, double phase) {}

    private Harmonics() {}

    static Term[] ofOneDay(MeanOrbit mean) {
        double e2 = mean.elements.eccentricity() * mean.elements.eccentricity();
        double s = mean.sinI, c = mean.cosI, up = 1 + c;
        double degree2 = secondDegree(mean), degree3 = degree2 / mean.semiMajorAxis;
        return new Term[] {
            term(degree3 * 2.1460748e-6, 0.9375 * s * s * (1 + 3 * c) - 0.75 * up, 1 + 2 * e2, 0, 1, 0.13130908),
            term(degree2 * 1.7891679e-6, 0.75 * up * up, cubic(e2, 1, -2.5, 0.8125, 0), 0, 2, 2 * 2.8843198),
            term(degree3 * 2.2123015e-7, 1.875 * up * up * up, cubic(e2, 1, -6, 6.60937, 0), 0, 3, 3 * 0.37448087)
        };
    }

    /** The functions of the eccentricity are Hujsak's fits, in pieces, for 0.5 and above. */
    static Term[] ofHalfADay(MeanOrbit mean) {
        double e = mean.elements.eccentricity(), s = mean.sinI, c = mean.cosI, s2 = s * s, up2 = (1 + c) * (1 + c);
        double degree2 = secondDegree(mean), degree3 = degree2 / mean.semiMajorAxis;
        double degree4 = degree3 / mean.semiMajorAxis, degree5 = degree4 / mean.semiMajorAxis;
        // By degree and order.
        double lump22 = degree2 * 1.7891679e-6, lump32 = degree3 * 3.7393792e-7, lump44 = degree4 * 7.3636953e-9;
        double lump52 = degree5 * 1.1428639e-7, lump54 = degree5 * 2.1765803e-9;
        double phase22 = 5.7686396, phase32 = 0.95240898, phase44 = 1.8014998, phase52 = 1.050833, phase54 = 4.4108898;
        boolean to65 = e <= 0.65, below70 = e < 0.7;
        return new Term[] {
            term(lump22, 0.75 * up2, -0.306 - 0.44 * (e - 0.64), 2, 1, phase22),
            term(
                    lump22,
                    1.5 * s2,
                    to65 ? cubic(e, 3.616, -13.247, 16.29, 0) : cubic(e, -72.099, 331.819, -508.738, 266.724),
                    0,
                    1,
                    phase22),
            term(
                    lump32,
                    1.875 * s * cubic(c, 1, -2, -3, 0),
                    to65
                            ? cubic(e, -19.302, 117.39, -228.419, 156.591)
                            : cubic(e, -346.844, 1582.851, -2415.925, 1246.113),
                    1,
                    1,
                    phase32),
            term(
                    lump32,
                    -1.875 * s * cubic(c, 1, 2, -3, 0),
                    to65
                            ? cubic(e, -18.9068, 109.7927, -214.6334, 146.5816)
                            : cubic(e, -342.585, 1554.908, -2366.899, 1215.972),
                    -1,
                    1,
                    phase32),
            term(
                    lump44,
                    26.25 * s2 * up2,
                    to65
                            ? cubic(e, -41.122, 242.694, -471.094, 313.953)
                            : cubic(e, -1052.797, 4758.686, -7193.992, 3651.957),
                    2,
                    2,
                    phase44),
            term(
                    lump44,
                    39.375 * s2 * s2,
                    to65
                            ? cubic(e, -146.407, 841.88, -1629.014, 1083.435)
                            : cubic(e, -3581.69, 16178.11, -24462.77, 12422.52),
                    0,
                    2,
                    phase44),
            term(
                    lump52,
                    9.84375 * s * (s2 * cubic(c, 1, -2, -5, 0) + 0.33333333 * cubic(c, -2, 4, 6, 0)),
                    to65
                            ? cubic(e, -532.114, 3017.977, -5740.032, 3708.276)
                            : e <= 0.715
                                    ? cubic(e, 1464.74, -4664.75, 3763.64, 0)
                                    : cubic(e, -5149.66, 29936.92, -54087.36, 31324.56),
                    1,
                    1,
                    phase52),
            term(
                    lump52,
                    s * (4.92187512 * s2 * cubic(c, -2, -4, 10, 0) + 6.56250012 * cubic(c, 1, 2, -3, 0)),
                    below70
                            ? cubic(e, -853.666, 4690.25, -8624.77, 5341.4)
                            : cubic(e, -40023.88, 170470.89, -242699.48, 115605.82),
                    -1,
                    1,
                    phase52),
            term(
                    lump54,
                    29.53125 * s * (2 + c * cubic(c, -8, -12, 8, 10)),
                    below70
                            ? cubic(e, -822.71072, 4568.6173, -8491.4146, 5337.524)
                            : cubic(e, -51752.104, 218913.95, -309468.16, 146349.42),
                    1,
                    2,
                    phase54),
            term(
                    lump54,
                    29.53125 * s * (-2 + c * cubic(c, -8, 12, 8, -10)),
                    below70
                            ? cubic(e, -919.2277, 4988.61, -9064.77, 5542.21)
                            : cubic(e, -37995.78, 161616.52, -229838.2, 109377.94),
                    -1,
                    2,
                    phase54)
        };
    }

    /** Each further degree is weaker by another factor of the semi-major axis. */
    private static double secondDegree(MeanOrbit mean) {
        double ratio = mean.motion / mean.semiMajorAxis;
        return 3 * ratio * ratio;
    }

    private static Term term(
            double strength,
            double byInclination,
            double byEccentricity,
            double perigees,
            double longitudes,
            double phase) {
        return new Term(longitudes * strength * byInclination * byEccentricity, perigees, longitudes, phase);
    }

    private static double cubic(double x, double c0, double c1, double c2, double c3) {
        return c0 + x * (c1 + x * (c2 + x * c3));
    }
}

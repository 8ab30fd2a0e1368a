package dev.rafter.kernels.sgp4;

/**
 * The tide of the Sun or the Moon on one orbit. Averaged over the satellite's revolution, it drives each element at a
 * rate that is a quadratic form in the direction of the body. As the body goes round, that gives a steady drift, a swing
 * twice in each of its revolutions, and a small one once.
 */
final class ThirdBody {
    /** What a tide changes. TURN is about the orbit's pole, Δω + cos i ΔΩ, and SWAY is sin i ΔΩ. */
    static final int ECCENTRICITY = 0, INCLINATION = 1, ANOMALY = 2, TURN = 3, SWAY = 4, EFFECTS = 5;

    static final double SUN_MOTION = 1.19459e-5, SUN_ECCENTRICITY = 0.01675;
    static final double MOON_MOTION = 1.5835218e-4, MOON_ECCENTRICITY = 0.0549;

    private static final double JULIAN_1900 = 2415020;
    private static final Angle OBLIQUITY = new Angle(0.39785416, 0.91744867);

    /** The body's own orbit. */
    final double motion, eccentricity, anomalyAtEpoch;

    /** By effect: the drift, and the amplitudes of cos 2f, sin 2f and sin f, where f is the body's true anomaly. */
    final double[] rate = new double[EFFECTS],
            byCos2 = new double[EFFECTS],
            bySin2 = new double[EFFECTS],
            bySin = new double[EFFECTS];

    private record Angle(double sin, double cos) {
        static Angle of(double radians) {
            return new Angle(Math.sin(radians), Math.cos(radians));
        }
    }

    /** A direction, and the same one seen from axes that are turned about x or z. */
    private record Direction(double x, double y, double z) {
        Direction aboutX(double sin, double cos) {
            return new Direction(x, cos * y + sin * z, cos * z - sin * y);
        }

        Direction aboutZ(Angle by) {
            return new Direction(by.cos * x + by.sin * y, by.cos * y - by.sin * x, z);
        }
    }

    static ThirdBody sun(MeanOrbit mean) {
        double days = mean.elements.epoch() - JULIAN_1900;
        var sun = new ThirdBody(SUN_MOTION, SUN_ECCENTRICITY, 6.2565837 + 0.017201977 * days);
        sun.pull(mean, 2.9864797e-6, OBLIQUITY, 0, new Angle(-0.98088458, 0.1945905));
        return sun;
    }

    /** The Moon's node goes round the ecliptic in 18.6 years, so its orbit is first referred to the equator. */
    static ThirdBody moon(MeanOrbit mean) {
        double days = mean.elements.epoch() - JULIAN_1900;
        double eclipticNode = 4.523602 - 9.2422029e-4 * days, perigeeLongitude = 5.8351514 + 0.001944368 * days;
        Angle ecliptic = Angle.of(eclipticNode);
        double cosTilt = 0.91375164 - 0.03568096 * ecliptic.cos, sinTilt = Math.sqrt(1 - cosTilt * cosTilt);
        double node = Math.asin(0.089683511 * ecliptic.sin / sinTilt);
        double betweenNodes = Math.atan2(
                OBLIQUITY.sin * ecliptic.sin / sinTilt,
                Math.cos(node) * ecliptic.cos + OBLIQUITY.cos * Math.sin(node) * ecliptic.sin);
        var moon = new ThirdBody(MOON_MOTION, MOON_ECCENTRICITY, 4.7199672 + 0.2299715 * days - perigeeLongitude);
        moon.pull(
                mean,
                4.7968065e-7,
                new Angle(sinTilt, cosTilt),
                node,
                Angle.of(perigeeLongitude + betweenNodes - eclipticNode));
        return moon;
    }

    private ThirdBody(double motion, double eccentricity, double anomalyAtEpoch) {
        this.motion = motion;
        this.eccentricity = eccentricity;
        this.anomalyAtEpoch = anomalyAtEpoch % Math.TAU;
    }

    /** Three directions fix a quadratic form in the body's plane: to its perigee, a right angle on, and their sum. */
    private void pull(MeanOrbit mean, double strength, Angle tilt, double node, Angle bodyPerigee) {
        Angle apart = Angle.of(mean.elements.node() - node), perigee = Angle.of(mean.elements.perigee());
        double scale = strength / mean.motion;
        double[][] forms = new double[3][];
        double[] xs = {bodyPerigee.cos, -bodyPerigee.sin, bodyPerigee.cos - bodyPerigee.sin};
        double[] ys = {bodyPerigee.sin, bodyPerigee.cos, bodyPerigee.sin + bodyPerigee.cos};
        for (int i = 0; i < 3; i++) {
            Direction fromSatellite = new Direction(xs[i], ys[i], 0)
                    .aboutX(-tilt.sin, tilt.cos)
                    .aboutZ(apart)
                    .aboutX(mean.sinI, mean.cosI)
                    .aboutZ(perigee);
            forms[i] = tide(mean, perigee, fromSatellite);
        }
        double e = mean.elements.eccentricity();
        double[] inAnyDirection = {0, 0, 7 + 3 * e * e, -3 * mean.roundness, 0};
        for (int effect = 0; effect < EFFECTS; effect++) {
            double first = forms[0][effect], second = forms[1][effect], mixed = forms[2][effect] - first - second;
            rate[effect] = scale * motion * (first + second + 2 * inAnyDirection[effect]);
            byCos2[effect] = -0.5 * scale * mixed;
            bySin2[effect] = 0.5 * scale * (first - second);
            bySin[effect] = 6 * scale * eccentricity * inAnyDirection[effect];
        }
    }

    /** By effect, for a body in this direction: x is towards the satellite's perigee, and z is the pole of its orbit. */
    private static double[] tide(MeanOrbit mean, Angle perigee, Direction to) {
        double e = mean.elements.eccentricity(), beta = mean.roundness;
        double stretch = 12 * to.x * to.x - 3 * to.y * to.y;
        double along = 3 * to.z * to.x * (1 + 4 * e * e) / beta, across = 3 * to.z * to.y * beta;
        return new double[] {
            -15 * e * beta * to.x * to.y,
            along * perigee.cos - across * perigee.sin,
            -6 * (to.x * to.x + to.y * to.y) - (1 + e * e) * stretch,
            beta * stretch,
            along * perigee.sin + across * perigee.cos
        };
    }

    /** Adds the periodic terms at a time, by effect. */
    void addSwings(double t, double[] swings) {
        double anomaly = anomalyAtEpoch + motion * t;
        double f = anomaly + 2 * eccentricity * Math.sin(anomaly);
        double sin = Math.sin(f), cos2 = 1 - 2 * sin * sin, sin2 = 2 * sin * Math.cos(f);
        for (int effect = 0; effect < EFFECTS; effect++) {
            swings[effect] += byCos2[effect] * cos2 + bySin2[effect] * sin2 + bySin[effect] * sin;
        }
    }
}

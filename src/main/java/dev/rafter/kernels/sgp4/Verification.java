package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Ephemeris.AXES;

import dev.rafter.kernels.Answer;

/**
 * Holds an ephemeris against the plain {@link Propagator}. The steps share that code, so it is itself held against
 * published states, and all orbits that are calm enough are held against {@link TwoBody}, which shares none.
 */
final class Verification {
    /** In km and in km/s. */
    private static final double POSITION = 1e-6, VELOCITY = 1e-9;

    /** An orbit that runs away, or lies backwards in the equator, magnifies rounding. It also gets this share of the state. */
    private static final double WILD = 1e-8;

    /** Beyond so many states, each satellite is only checked at some of its times. */
    private static final long MOST_STATES = 1_000_000;

    /** Spacetrack Report 3 was computed with about seven digits. */
    private static final double PUBLISHED_KM = 0.05;

    private Verification() {}

    static Answer of(Catalogue catalogue, Ephemeris result) {
        var answer = new Answer();
        published(answer);
        double[] minutes = catalogue.minutes();
        int every = (int) Math.ceilDiv((long) catalogue.size() * minutes.length, MOST_STATES);
        for (int satellite = 0;
                satellite < catalogue.size() && answer.mismatch().isEmpty();
                satellite++) {
            Tle tle = catalogue.satellites().get(satellite);
            int reached = result.reached(satellite);
            boolean whole = result.fault(satellite) == Fault.NONE;
            if (whole ? reached != minutes.length : reached < 0 || reached >= minutes.length) {
                answer.expect(tle.number(), minutes.length, reached, 1, 0);
                break;
            }
            propagate(answer, tle, minutes, result, satellite, every);
            TwoBody.check(answer, tle, minutes, result, satellite);
        }
        return answer;
    }

    /** The sample moves on from one satellite to the next, and always has the last state and the fault after it. */
    private static void propagate(
            Answer answer, Tle tle, double[] minutes, Ephemeris result, int satellite, int every) {
        var propagator = new Propagator(Elements.of(tle));
        boolean calm = TwoBody.isCalm(tle);
        double[] state = new double[AXES];
        int reached = result.reached(satellite);
        for (int time = 0; time <= reached && time < minutes.length; time++) {
            if ((satellite + time) % every != 0 && time < reached - 1) {
                continue;
            }
            Fault fault = propagator.stateAt(minutes[time], state);
            if (fault != (time < reached ? Fault.NONE : result.fault(satellite))) {
                answer.expect(tle.number(), fault == Fault.NONE ? minutes.length : time, reached, 1, 0);
                return;
            }
            for (int axis = 0; axis < AXES && time < reached; axis++) {
                int x = axis / 3 * 3;
                double tolerance = (axis < 3 ? POSITION : VELOCITY)
                        + (calm ? 0 : WILD * (Math.abs(state[x]) + Math.abs(state[x + 1]) + Math.abs(state[x + 2])));
                long index = ((long) satellite * minutes.length + time) * AXES + axis;
                answer.expect(index, state[axis], result.state(satellite, axis, time), tolerance);
            }
        }
    }

    /** The report's two examples, a day after their epochs. */
    private static void published(Answer answer) {
        published(
                answer,
                example(
                        "88888",
                        275.98708465,
                        0.66816e-4,
                        72.8435,
                        115.9689,
                        0.0086731,
                        52.6988,
                        110.5714,
                        16.05824518),
                2742.55133057,
                -6079.67144775,
                -326.38095856);
        published(
                answer,
                example("11801", 230.29629788, 0.014311, 46.7916, 230.4354, 0.7318036, 47.4722, 10.4117, 2.28537848),
                9787.86975097,
                33753.34667969,
                -15030.81176758);
    }

    private static void published(Answer answer, Tle tle, double... position) {
        double[] state = new double[AXES];
        new Propagator(Elements.of(tle)).stateAt(1440, state);
        for (int axis = 0; axis < position.length; axis++) {
            answer.expect(
                    tle.number(), position[axis], state[axis], Math.abs(state[axis] - position[axis]), PUBLISHED_KM);
        }
    }

    private static Tle example(
            String number,
            double day,
            double drag,
            double inclination,
            double node,
            double eccentricity,
            double perigee,
            double anomaly,
            double revolutions) {
        return new Tle(
                number,
                "",
                Tle.julianDate(1980, day),
                drag,
                Math.toRadians(inclination),
                Math.toRadians(node),
                eccentricity,
                Math.toRadians(perigee),
                Math.toRadians(anomaly),
                Tle.radiansAMinute(revolutions));
    }
}

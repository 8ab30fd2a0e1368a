package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Ephemeris.AXES;

import java.util.Arrays;

/** Where a step writes its answer. Each satellite has a row of all times for each axis. */
final class Tracks {
    private final int times;
    private final double[] states;
    private final int[] reached;
    private final Fault[] faults;

    Tracks(Catalogue catalogue) {
        times = catalogue.times();
        states = new double[catalogue.size() * AXES * times];
        reached = new int[catalogue.size()];
        faults = new Fault[catalogue.size()];
        Arrays.fill(faults, Fault.NONE);
    }

    void put(int satellite, int time, double[] state) {
        for (int axis = 0; axis < AXES; axis++) {
            states[(satellite * AXES + axis) * times + time] = state[axis];
        }
    }

    void put(int satellite, int firstTime, double[][] rows, int count) {
        for (int axis = 0; axis < AXES; axis++) {
            System.arraycopy(rows[axis], 0, states, (satellite * AXES + axis) * times + firstTime, count);
        }
    }

    void end(int satellite, int timesReached, Fault fault) {
        reached[satellite] = timesReached;
        faults[satellite] = fault;
    }

    Ephemeris ephemeris() {
        return new Ephemeris(states, reached, faults);
    }
}

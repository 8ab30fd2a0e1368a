package dev.rafter.kernels.sgp4;

/** Positions in km and velocities in km/s, in the frame of the true equator and mean equinox. */
public final class Ephemeris {
    /** The numbers in a state: x, y, z and their rates. */
    public static final int AXES = 6;

    private final double[] states;
    private final int[] reached;
    private final Fault[] faults;
    private final int times;

    /** Keeps the arrays. {@code states} is ordered by satellite, then by axis, then by time. */
    public Ephemeris(double[] states, int[] reached, Fault[] faults) {
        this.states = states;
        this.reached = reached;
        this.faults = faults;
        times = states.length / AXES / reached.length;
    }

    /** Only meaningful for the times that the satellite has {@link #reached}. */
    public double state(int satellite, int axis, int time) {
        return states[(satellite * AXES + axis) * times + time];
    }

    /** How many of the times came before its first fault. */
    public int reached(int satellite) {
        return reached[satellite];
    }

    public Fault fault(int satellite) {
        return faults[satellite];
    }
}

package dev.rafter.model;

import java.util.Optional;

/**
 * What one invocation costs the whole device, whatever else that was doing: a power times the run's time.
 *
 * @param watts the mean while the samples were taken, or else a rated power, which makes it an upper estimate
 */
public record Energy(double joules, double watts, Origin origin, Basis basis) {
    /** Where the power came from. */
    public enum Basis {
        /** The counters of all CPU packages. */
        RAPL,
        /** Those, and the counters of their memory. */
        RAPL_DRAM,
        /** The counter of an NVIDIA card. */
        NVML,
        /** The power limit that the device reports. */
        LIMIT,
        /** The user's {@link Rating#watts()}. */
        RATING
    }

    public static Energy of(Basis basis, double watts, double seconds) {
        Origin origin = basis == Basis.LIMIT || basis == Basis.RATING ? Origin.ESTIMATED : Origin.MEASURED;
        return new Energy(watts * seconds, watts, origin, basis);
    }

    /** The run with an estimate from the user's rated power, which gives way only to a measurement. */
    public static Run rated(Machine machine, Run run) {
        Energy known = run.energy();
        if (!run.succeeded() || (known != null && known.measured())) {
            return run;
        }
        Double watts = Optional.ofNullable(machine.rating()).map(Rating::watts).orElse(null);
        if (watts != null) {
            return run.toBuilder().energy(of(Basis.RATING, watts, run.time())).build();
        }
        return known != null && known.basis() == Basis.RATING
                ? run.toBuilder().energy(null).build()
                : run;
    }

    /** Empty also for a run whose time is not that of its work, or whose work was done on another device. */
    public static Optional<Energy> of(Run run) {
        return Optional.ofNullable(run.energy())
                .filter(_ -> run.hasRate() && !run.marks().contains(Mark.OFFLOADED));
    }

    public boolean measured() {
        return origin == Origin.MEASURED;
    }

    /** Of the work that the run is plotted by. */
    public double workPerJoule(Performance performance) {
        return performance.work() / joules;
    }
}

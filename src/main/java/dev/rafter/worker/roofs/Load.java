package dev.rafter.worker.roofs;

import dev.rafter.api.Team;

/** Work that every member of a team can repeat for as long as it is asked to. */
interface Load {
    /** Does some tens of microseconds of work, and returns how many operations or bytes that was. */
    double slice(int member);

    /**
     * The rate of the whole team. Every member works until the same moment, and not on an equal share, so that slow
     * cores add to the rate of fast ones instead of holding it back.
     */
    default double perSecond(Team team, double seconds) {
        double[] work = new double[team.size()];
        long start = System.nanoTime();
        long deadline = start + (long) (seconds * 1e9);
        team.split(team.size(), (member, _, _) -> {
            double done = 0;
            do {
                done += slice(member);
            } while (System.nanoTime() < deadline);
            work[member] = done;
        });
        double elapsed = (System.nanoTime() - start) * 1e-9;
        double total = 0;
        for (double done : work) {
            total += done;
        }
        return total / elapsed;
    }
}

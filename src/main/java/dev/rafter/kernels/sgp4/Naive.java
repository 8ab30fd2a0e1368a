package dev.rafter.kernels.sgp4;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/** Each state is worked out from the element set, as a function of a satellite and a time would do it. */
public final class Naive implements Solver<Ephemeris> {
    private final Elements[] satellites;
    private final double[] minutes;
    private final double[] state = new double[Ephemeris.AXES];
    private final Tracks tracks;

    public Naive(Catalogue catalogue, Team team) {
        satellites = Elements.of(catalogue);
        minutes = catalogue.minutes();
        tracks = new Tracks(catalogue);
    }

    @Override
    public void run() {
        for (int satellite = 0; satellite < satellites.length; satellite++) {
            Fault fault = Fault.NONE;
            int time = 0;
            for (; time < minutes.length; time++) {
                var propagator = new Propagator(satellites[satellite]);
                fault = propagator.stateAt(minutes[time], state);
                if (fault != Fault.NONE) {
                    break;
                }
                tracks.put(satellite, time, state);
            }
            tracks.end(satellite, time, fault);
        }
    }

    @Override
    public Ephemeris result() {
        return tracks.ephemeris();
    }
}

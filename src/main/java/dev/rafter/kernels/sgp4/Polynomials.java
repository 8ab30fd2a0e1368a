package dev.rafter.kernels.sgp4;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;

/** The library's sine and cosine give way to two polynomials, which need no call and share their preparation. */
public final class Polynomials implements Solver<Ephemeris> {
    private final Elements[] satellites;
    private final double[] minutes;
    private final Tracks tracks;
    private final StripPropagator propagator = new StripPropagator(new TaylorSines());

    public Polynomials(Catalogue catalogue, Team team) {
        satellites = Elements.of(catalogue);
        minutes = catalogue.minutes();
        tracks = new Tracks(catalogue);
    }

    @Override
    public void run() {
        for (int satellite = 0; satellite < satellites.length; satellite++) {
            propagator.track(satellites[satellite], minutes, tracks, satellite);
        }
    }

    @Override
    public Ephemeris result() {
        return tracks.ephemeris();
    }
}

package dev.rafter.kernels.sgp4;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Each thread takes the next satellite when it is free. Equal stretches of the catalogue would not be equal work: deep
 * space costs more, and a satellite that has come down costs nothing.
 */
public final class Threads implements Solver<Ephemeris> {
    private final Elements[] satellites;
    private final double[] minutes;
    private final Tracks tracks;
    private final Team team;
    private final StripPropagator[] propagators;
    private final AtomicInteger next = new AtomicInteger();

    public Threads(Catalogue catalogue, Team team) {
        this.team = team;
        satellites = Elements.of(catalogue);
        minutes = catalogue.minutes();
        tracks = new Tracks(catalogue);
        propagators = Stream.generate(() -> new StripPropagator(new TaylorSines()))
                .limit(team.size())
                .toArray(StripPropagator[]::new);
    }

    @Override
    public void run() {
        next.set(0);
        team.split(team.size(), (member, _, _) -> {
            for (int satellite = next.getAndIncrement();
                    satellite < satellites.length;
                    satellite = next.getAndIncrement()) {
                propagators[member].track(satellites[satellite], minutes, tracks, satellite);
            }
        });
    }

    @Override
    public Ephemeris result() {
        return tracks.ephemeris();
    }
}

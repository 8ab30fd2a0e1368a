package dev.rafter.kernels.sgp4;

import static dev.rafter.kernels.sgp4.Strip.LANES;
import static dev.rafter.kernels.sgp4.Strip.SPECIES;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;

/** A vector holds several times of one satellite, so that each sine, divide and root serves all of them. */
public final class Simd implements Solver<Ephemeris> {
    private final Elements[] satellites;
    private final double[] minutes;
    private final Tracks tracks;
    private final StripPropagator propagator = new StripPropagator(new LibrarySines());

    public Simd(Catalogue catalogue, Team team) {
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

    private static final class LibrarySines implements Sines {
        @Override
        public void of(double[] angles, double @Nullable [] sines, double @Nullable [] cosines, int count) {
            for (int k = 0; k < count; k += LANES) {
                var angle = DoubleVector.fromArray(SPECIES, angles, k);
                if (sines != null) {
                    angle.lanewise(VectorOperators.SIN).intoArray(sines, k);
                }
                if (cosines != null) {
                    angle.lanewise(VectorOperators.COS).intoArray(cosines, k);
                }
            }
        }
    }

    @Override
    public Ephemeris result() {
        return tracks.ephemeris();
    }
}

package dev.rafter.kernels.sgp4;

/** Takes a satellite through its times a strip at a time. Each stage is a short loop, which the JIT keeps in registers. */
final class StripPropagator {
    private final Strip strip = new Strip();
    private final StripDrift drift;
    private final StripTides tides;
    private final StripKepler place;
    private final StripShortPeriod shortPeriod;
    private final double[] state = new double[Ephemeris.AXES];

    StripPropagator(Sines sines) {
        drift = new StripDrift(strip, sines);
        tides = new StripTides(strip, sines);
        place = new StripKepler(strip, sines);
        shortPeriod = new StripShortPeriod(strip, place, sines);
    }

    void track(Elements elements, double[] minutes, Tracks tracks, int satellite) {
        var propagator = new Propagator(elements);
        for (int first = 0; first < minutes.length; first += Strip.LENGTH) {
            int times = Math.min(Strip.LENGTH, minutes.length - first);
            strip.take(minutes, first, times);
            drift.apply(propagator);
            if (propagator.tides != null) {
                tides.apply(propagator.tides);
            }
            place.solve();
            shortPeriod.apply();
            tracks.put(satellite, first, shortPeriod.states, times);
            for (int k = 0; k < times; k++) {
                // Faults are rare, so the scalar code is asked which one it was.
                if (!(place.radius[k] >= 1)) {
                    Fault fault = propagator.stateAt(minutes[first + k], state);
                    if (fault != Fault.NONE) {
                        tracks.end(satellite, first + k, fault);
                        return;
                    }
                    tracks.put(satellite, first + k, state);
                }
            }
        }
        tracks.end(satellite, minutes.length, Fault.NONE);
    }
}

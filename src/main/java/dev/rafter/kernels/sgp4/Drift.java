package dev.rafter.kernels.sgp4;

import org.jspecify.annotations.Nullable;

/** The steady rates of the elements, from the Earth's bulge and, in deep space, the tides. */
record Drift(double eccentricity, double inclination, double node, double perigee, double anomaly) {
    static Drift of(MeanOrbit mean, @Nullable Tides tides) {
        return tides == null
                ? new Drift(0, 0, mean.nodeRate, mean.perigeeRate, mean.anomalyRate)
                : new Drift(
                        tides.eccentricityRate,
                        tides.inclinationRate,
                        mean.nodeRate + tides.nodeRate,
                        mean.perigeeRate + tides.perigeeRate,
                        mean.anomalyRate + tides.anomalyRate);
    }
}

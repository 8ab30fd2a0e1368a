package dev.rafter.kernels.sgp4;

/** The numbers of an element set. {@code perigee} is an angle from the {@code node}, and {@code anomaly} one from the perigee. */
record Elements(
        double epoch,
        double drag,
        double inclination,
        double node,
        double eccentricity,
        double perigee,
        double anomaly,
        double motion) {

    static Elements of(Tle tle) {
        return new Elements(
                tle.epoch(),
                tle.drag(),
                tle.inclination(),
                tle.node(),
                tle.eccentricity(),
                tle.perigee(),
                tle.anomaly(),
                tle.motion());
    }

    static Elements[] of(Catalogue catalogue) {
        return catalogue.satellites().stream().map(Elements::of).toArray(Elements[]::new);
    }
}

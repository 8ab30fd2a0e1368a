package dev.rafter.kernels.sgp4;

/** Why the theory has no answer for a satellite at some time. The GPU's source numbers them in this order. */
public enum Fault {
    NONE(""),
    /** The mean motion is not positive. */
    MOTION("n <= 0"),
    /** Drag has taken the eccentricity out of its range, as it does shortly before re-entry. */
    ECCENTRICITY("e < 0 | e >= 1"),
    /** The Sun's and the Moon's periodic terms have done so. */
    PERTURBED_ECCENTRICITY("e + de < 0 | e + de > 1"),
    /** With the long-period terms, the orbit is no ellipse. */
    SEMI_LATUS_RECTUM("p < 0"),
    /** The satellite is below the surface. */
    DECAYED("r < 6378 km");

    private final String condition;

    Fault(String condition) {
        this.condition = condition;
    }

    /** In symbols, which need no translation. */
    public String condition() {
        return condition;
    }
}

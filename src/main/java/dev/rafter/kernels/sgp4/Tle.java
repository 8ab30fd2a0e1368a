package dev.rafter.kernels.sgp4;

import java.time.LocalDate;

/**
 * What a two-line element set says of one satellite.
 *
 * @param number five characters, of which the first may be a letter
 * @param name empty if the file gives none
 * @param epoch a Julian date
 * @param drag B*, for each Earth radius
 * @param motion Kozai's mean motion, in radians a minute
 */
public record Tle(
        String number,
        String name,
        double epoch,
        double drag,
        double inclination,
        double node,
        double eccentricity,
        double perigee,
        double anomaly,
        double motion) {

    private static final double JULIAN_1970 = 2440587.5;

    /** The Julian date of a day of the year, where 1.0 is the start of 1 January. */
    static double julianDate(int year, double day) {
        return JULIAN_1970 + (LocalDate.of(year, 1, 1).toEpochDay() - 1) + day;
    }

    static double radiansAMinute(double revolutionsADay) {
        return revolutionsADay * (2 * Math.PI / 1440);
    }
}

package dev.rafter.chart;

/** The physical sizes of an export. */
public enum Preset {
    PAGE,
    SLIDE,
    ONE_COLUMN,
    TWO_COLUMN
}

package dev.rafter.model;

/**
 * From a place on a chart to the middle of its label. It is in units of the lettering, a pixel at normal size, and not
 * in those of the data, so that a label stays beside its place at any zoom.
 */
public record Offset(double right, double down) {}

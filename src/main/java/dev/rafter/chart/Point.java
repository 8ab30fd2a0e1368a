package dev.rafter.chart;

/** A place in the units of a panel's axes. An infinite x is the intensity at a level with no traffic. */
public record Point(double x, double y) {}

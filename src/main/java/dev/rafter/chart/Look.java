package dev.rafter.chart;

/** How a figure is drawn, apart from its size and zoom. */
public record Look(Palette palette, boolean spreadBars) {}

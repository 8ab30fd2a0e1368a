package dev.rafter.chart;

/** The visible ranges of a figure's main panel. */
public record Viewport(Span x, Span y) {}

package dev.rafter.chart;

/** Joins the dots of two rounds, which it names by run id, and carries the speed-up. */
public record Arrow(String from, String to, String gain, boolean faded) implements Element {}

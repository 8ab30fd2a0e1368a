package dev.rafter.model;

/** The source file of a step, as it ran. Line numbers in findings refer to this text. */
public record Source(String file, String text) {}

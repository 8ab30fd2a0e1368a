package dev.rafter.ui.present;

/** A text for the class to read before the chart, such as a page of a lesson. */
public record Handout(String title, String text) {}

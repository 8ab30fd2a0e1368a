package dev.rafter.explain;

import java.util.List;

/**
 * A table in words, which each front lays out in its own way.
 *
 * @param rows each has a cell for every column
 */
public record Tabulation(List<Column> columns, List<List<String>> rows) {
    /** A column of figures lines up on the right. */
    public record Column(String heading, boolean figures) {}
}

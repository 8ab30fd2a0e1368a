package dev.rafter.ui.refine;

import dev.rafter.model.Source;
import java.util.List;
import java.util.stream.IntStream;

/** The line that a finding blames, under the line before it, which is usually its loop. */
record Excerpt(int number, String text, boolean blamed) {

    /** Without the indentation that they share. Empty when the source has no such line. */
    static List<Excerpt> around(Source source, int line) {
        List<String> all = source.text().lines().toList();
        if (line < 1 || line > all.size()) {
            return List.of();
        }
        int first = line > 1 && !all.get(line - 2).isBlank() ? line - 1 : line;
        List<String> shown = String.join("\n", all.subList(first - 1, line))
                .stripIndent()
                .lines()
                .toList();
        return IntStream.range(0, shown.size())
                .mapToObj(i -> new Excerpt(first + i, shown.get(i).replace("    ", "  "), first + i == line))
                .toList();
    }
}

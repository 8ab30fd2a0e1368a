package dev.rafter.lesson;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A lesson whose commands and figures have all been checked.
 *
 * @param onGpu whether it is for the first GPU, and not for the CPU
 * @param lines of the file, by the name of the measurement that stands there
 */
public record Lesson(String title, boolean onGpu, List<Page> pages, Map<String, Integer> lines) {
    public Lesson {
        pages = List.copyOf(pages);
        lines = Map.copyOf(lines);
    }

    public record Page(String title, List<Part> parts) {
        public Page {
            parts = List.copyOf(parts);
        }

        /** None stands inside a branch, so these are all. */
        public List<Measure> measures() {
            return parts.stream()
                    .filter(Measure.class::isInstance)
                    .map(Measure.class::cast)
                    .toList();
        }
    }

    /** In the order of the text. */
    public List<Measure> measures() {
        return pages.stream().flatMap(page -> page.measures().stream()).toList();
    }

    public Optional<Measure> measure(@Nullable String name) {
        return measures().stream().filter(each -> each.name().equals(name)).findFirst();
    }
}

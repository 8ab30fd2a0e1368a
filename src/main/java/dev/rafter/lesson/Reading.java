package dev.rafter.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A page as far as it has been played, with its figures filled in.
 *
 * @param pending the stop at which it waits
 */
public record Reading(List<Block> blocks, Optional<Stop> pending, Staging staging) {
    public sealed interface Block permits Text, Part.Code, Gap, Passed {}

    public record Text(String marker, List<Span> spans) implements Block {
        public String plain() {
            return spans.stream().map(Span::text).collect(Collectors.joining());
        }
    }

    /** Stands for text that is left out, since a figure in it is not there. */
    public record Gap(String reason) implements Block {}

    public record Passed(Stop stop) implements Block {}

    /**
     * What the workbench is to show. It follows from the page alone, so Back and Next always give the same picture.
     *
     * @param chosen a step to choose, after the selection has chosen its own
     */
    public record Staging(Cue.View view, Cue.Traffic level, Optional<Result> selected, Optional<Subject> chosen) {}

    /** {@code passed} tells of a stop without a result whether the page goes on below it. */
    public static Reading of(Facts facts, int page, Predicate<Stop> passed) {
        return new PageReader(facts, page).read(passed);
    }
}

package dev.rafter.explain;

import com.github.difflib.DiffUtils;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an edit changed, in brief. Blank lines are no change, and nor as a rule is indentation.
 *
 * @param lines in the order of the source, with what was removed above what took its place
 */
public record Difference(List<Line> lines) {
    /** A removed line has the number that it had in the earlier source. */
    public record Line(int number, boolean added, String text) {
        public String sign() {
            return added ? "+" : "−";
        }
    }

    public Difference {
        lines = List.copyOf(lines);
    }

    /** Against the round before. Empty unless both are versions of a user's kernel, and the study has their sources. */
    public static Optional<Difference> of(Study study, Run run) {
        return study.parentOf(run)
                .filter(parent -> parent.version() != null && run.version() != null)
                .flatMap(study::sourceOf)
                .flatMap(before -> study.sourceOf(run).map(after -> of(before, after)));
    }

    public static Difference of(Source before, Source after) {
        Difference loose = of(before, after, String::strip);
        // Two loops that change places would show as one line, removed and added again. Their indentation tells them
        // apart.
        return loose.movesLine() ? of(before, after, String::stripTrailing) : loose;
    }

    private static Difference of(Source before, Source after, UnaryOperator<String> compared) {
        List<Line> old = lines(before, false, compared);
        List<Line> now = lines(after, true, compared);
        return new Difference(DiffUtils.diff(old, now, (one, other) -> one.text.equals(other.text)).getDeltas().stream()
                .flatMap(delta ->
                        Stream.concat(delta.getSource().getLines().stream(), delta.getTarget().getLines().stream()))
                .map(line -> new Line(line.number, line.added, line.text.strip()))
                .toList());
    }

    /** Such as "2 lines added, 1 removed". */
    public String summary() {
        long added = lines.stream().filter(Line::added).count();
        long removed = lines.size() - added;
        return Messages.get(
                "difference." + (lines.isEmpty() ? "none" : removed == 0 ? "added" : added == 0 ? "removed" : "both"),
                added,
                removed);
    }

    /** The first few lines. A long run of removed ones does not crowd out what was added. */
    public List<Line> first(int most) {
        long added = lines.stream().filter(Line::added).count();
        long removedShown = Math.max(most / 2, most - added);
        Set<Line> removed =
                lines.stream().filter(line -> !line.added).limit(removedShown).collect(Collectors.toSet());
        return lines.stream()
                .filter(line -> line.added || removed.contains(line))
                .limit(most)
                .toList();
    }

    /** What {@link #first} leaves out; empty when that is nothing. */
    public String rest(int most) {
        return lines.size() > most ? Messages.get("difference.more", lines.size() - most) : "";
    }

    private boolean movesLine() {
        Set<String> added = lines.stream().filter(Line::added).map(Line::text).collect(Collectors.toSet());
        return lines.stream().anyMatch(line -> !line.added && !line.text.equals("}") && added.contains(line.text));
    }

    private static List<Line> lines(Source source, boolean added, UnaryOperator<String> compared) {
        List<String> all = source.text().lines().map(compared).toList();
        return IntStream.range(0, all.size())
                .mapToObj(index -> new Line(index + 1, added, all.get(index)))
                .filter(line -> !line.text.isEmpty())
                .toList();
    }
}

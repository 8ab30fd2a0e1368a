package dev.rafter.worker.own.answer;

import dev.rafter.worker.own.state.Column;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a call printed, as words and numbers.
 *
 * @param again the lines of another call, by a skewed clock. What differs in them is no result.
 * @param literals the words and numbers that stand in the source
 */
record Printout(List<String> lines, List<String> again, Set<String> literals) {
    private static final Pattern TOKEN = Pattern.compile("-?\\d++(?:[.,]\\d++)*+(?:[eE][-+]?\\d++)?|\\p{L}++");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    /** A longer line is quoted by the values that differ alone. */
    private static final int MOST_QUOTED = 60;

    static Printout of(String text, String again, Stream<String> literals) {
        return new Printout(
                linesOf(text),
                linesOf(again),
                literals.flatMap(each -> tokens(each).stream()).collect(Collectors.toSet()));
    }

    /** Whether it has the same lines each time. */
    boolean steady() {
        return lines.size() == again.size();
    }

    /**
     * Holds an edit's lines against these, in order. An edit may reword a line, change a setting, add lines with new
     * words or with times in them, and drop lines with times. Only what does not stand in the source counts among the values compared.
     */
    Tolerance.Result compare(Printout edit, Tolerance tolerance) {
        double allowed = tolerance.of(Column.Kind.DOUBLE, Column.Kind.DOUBLE);
        long values = 0;
        double largest = 0;
        int next = 0;
        for (int index = 0; index < lines.size(); index++) {
            int found = next;
            double difference = Double.POSITIVE_INFINITY;
            for (; found < edit.lines.size(); found++) {
                difference = difference(index, edit, found, tolerance);
                if (difference <= allowed || !edit.mayBeExtra(found, this)) {
                    break;
                }
            }
            long computed = steadyTokens(index).stream()
                    .filter(token -> !literals.contains(token))
                    .count();
            if (difference <= allowed) {
                next = found + 1;
                values += computed;
                largest = Math.max(largest, difference);
                continue;
            }
            int nearest = nearest(index, edit, next, found);
            if (computed > 0 || !mayBeExtra(index, edit) || contradicted(index, edit, nearest)) {
                return mismatch(allowed, index, edit, nearest);
            }
        }
        return IntStream.range(next, edit.lines.size())
                .filter(extra -> !edit.mayBeExtra(extra, this))
                .mapToObj(extra -> mismatch(allowed, lines.size(), edit, extra))
                .findFirst()
                .orElse(new Tolerance.Result(allowed, values, largest, null));
    }

    private double difference(int index, Printout edit, int editIndex, Tolerance tolerance) {
        if (lines.get(index).equals(edit.lines.get(editIndex))) {
            return 0;
        }
        boolean reworded = reworded(index, edit) || edit.reworded(editIndex, this);
        List<String> ours = tokens(lines.get(index));
        List<String> theirs = tokens(edit.lines.get(editIndex));
        List<String> other = tokens(again.get(index));
        double allowed = tolerance.of(Column.Kind.DOUBLE, Column.Kind.DOUBLE);
        double largest = 0;
        if (!reworded && ours.size() == theirs.size() && ours.size() == other.size()) {
            for (int i = 0; i < ours.size(); i++) {
                if (ours.get(i).equals(other.get(i))
                        && !isSetting(index, ours.get(i), edit, editIndex, theirs.get(i))) {
                    largest = Math.max(largest, difference(index, ours.get(i), theirs.get(i), tolerance));
                }
            }
            return largest;
        }
        if (!reworded && !varies(index) && !edit.varies(editIndex)) {
            return Double.POSITIVE_INFINITY;
        }
        // The line has another shape, so its results need only turn up in it, in their order.
        var candidates = edit.steadyTokens(editIndex).iterator();
        List<String> results = steadyTokens(index).stream()
                .filter(token -> !literals.contains(token))
                .toList();
        for (String result : results) {
            double difference = Double.POSITIVE_INFINITY;
            while (difference > allowed && candidates.hasNext()) {
                difference = difference(index, result, candidates.next(), tolerance);
            }
            largest = Math.max(largest, difference);
        }
        return results.isEmpty() ? Double.POSITIVE_INFINITY : largest;
    }

    private double difference(int index, String expected, String actual, Tolerance tolerance) {
        if (expected.equals(actual)) {
            return 0;
        }
        char point = DecimalFormatSymbols.getInstance().getDecimalSeparator();
        String want = expected.replace(point, '.');
        String got = actual.replace(point, '.');
        boolean exact = tolerance.chosen() == null && !want.contains(".") && !got.contains(".");
        if (exact || !NUMBER.matcher(want).matches() || !NUMBER.matcher(got).matches()) {
            return Double.POSITIVE_INFINITY;
        }
        double ours = Double.parseDouble(want);
        double theirs = Double.parseDouble(got);
        double allowed = tolerance.of(Column.Kind.DOUBLE, Column.Kind.DOUBLE);
        // Two rounding errors need not be alike, only small.
        return Labels.reportsError(lines.get(index)) && Math.max(Math.abs(ours), Math.abs(theirs)) <= allowed
                ? 0
                : tolerance.difference(ours, theirs, allowed);
    }

    /** Only a label tells a setting from a size, since one element of a result may be the same at any size. */
    private boolean isSetting(int index, String ours, Printout edit, int editIndex, String theirs) {
        return literals.contains(ours)
                && edit.literals.contains(theirs)
                && Labels.namesSetting(lines.get(index), ours)
                && Labels.namesSetting(edit.lines.get(editIndex), theirs);
    }

    /**
     * A line may be dropped when all of it stands in the source, but a verdict does, and a sum of ones is the size. So
     * it may not come back with another number, or with the other of two words that both sources have.
     */
    private boolean contradicted(int index, Printout edit, int editIndex) {
        List<String> ours = steadyTokens(index);
        List<String> theirs = editIndex < edit.lines.size() ? edit.steadyTokens(editIndex) : List.of();
        return ours.size() > 1
                && ours.size() == theirs.size()
                && IntStream.range(0, ours.size()).anyMatch(i -> {
                    int label = i == 0 ? 1 : i - 1;
                    String was = ours.get(i);
                    String is = theirs.get(i);
                    return !was.equals(is)
                            && ours.get(label).equals(theirs.get(label))
                            && (isNumber(was)
                                    ? isNumber(is) && !isSetting(index, was, edit, editIndex, is)
                                    : edit.literals.contains(was) && literals.contains(is));
                });
    }

    /** Of the edit's lines from {@code first} to {@code last}, the last that has the most in common with one of these. */
    private int nearest(int index, Printout edit, int first, int last) {
        Set<String> ours = Set.copyOf(tokens(lines.get(index)));
        return IntStream.rangeClosed(first, Math.min(last, edit.lines.size() - 1))
                .boxed()
                .max(Comparator.comparingLong((Integer each) -> tokens(edit.lines.get(each)).stream()
                                .filter(ours::contains)
                                .count())
                        .thenComparingInt(each -> each))
                .orElse(first);
    }

    private static boolean isNumber(String token) {
        return !Character.isLetter(token.codePointAt(0));
    }

    private boolean mayBeExtra(int index, Printout other) {
        return varies(index) || reworded(index, other);
    }

    private boolean varies(int index) {
        return steady() && !lines.get(index).equals(again.get(index));
    }

    /** Whether a line has a word that stands in this source and not in the other. */
    private boolean reworded(int index, Printout other) {
        return tokens(lines.get(index)).stream()
                .anyMatch(token -> !isNumber(token) && literals.contains(token) && !other.literals.contains(token));
    }

    private List<String> steadyTokens(int index) {
        List<String> tokens = tokens(lines.get(index));
        if (!varies(index)) {
            return tokens;
        }
        List<String> other = tokens(again.get(index));
        return tokens.size() != other.size()
                ? List.of()
                : IntStream.range(0, tokens.size())
                        .filter(i -> tokens.get(i).equals(other.get(i)))
                        .mapToObj(tokens::get)
                        .toList();
    }

    private Tolerance.Result mismatch(double allowed, int index, Printout edit, int editIndex) {
        String ours = index < lines.size() ? lines.get(index) : "";
        String theirs = editIndex < edit.lines.size() ? edit.lines.get(editIndex) : "";
        int from = Math.max(0, Arrays.mismatch(ours.toCharArray(), theirs.toCharArray()) - MOST_QUOTED / 2);
        return new Tolerance.Result(
                allowed, 0, 0, new Tolerance.Mismatch(index, excerpt(ours, from), excerpt(theirs, from)));
    }

    private static String excerpt(String line, int from) {
        int to = Math.min(line.length(), from + MOST_QUOTED);
        return (from > 0 ? "…" : "") + line.substring(Math.min(from, to), to) + (to < line.length() ? "…" : "");
    }

    private static List<String> linesOf(String text) {
        return text.lines()
                .filter(line -> TOKEN.matcher(line).find())
                .map(String::strip)
                .toList();
    }

    private static List<String> tokens(String line) {
        return TOKEN.matcher(line).results().map(MatchResult::group).toList();
    }
}

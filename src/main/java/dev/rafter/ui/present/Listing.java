package dev.rafter.ui.present;

import dev.rafter.explain.Difference;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A step's code against the step before, cut down to what is worth a projector's few lines. */
record Listing(String title, List<Row> rows) {
    static final int PAGE = 16;

    /** Unchanged lines on either side of a change. */
    private static final int CONTEXT = 2;

    private static final Pattern ASIDE = Pattern.compile("\\s*(/\\*|\\*[ /]|\\*$|import |package |@Override\\s*$).*");
    private static final Pattern KERNEL = Pattern.compile("void run\\(|__global__|KERNEL");

    enum Kind {
        SAME,
        ADDED,
        REMOVED,
        /** Stands for lines that are left out. */
        GAP
    }

    record Row(Kind kind, String text) {
        String sign() {
            return kind == Kind.ADDED ? "+" : kind == Kind.REMOVED ? "−" : " ";
        }
    }

    /** With no step before, the code from its timed method on. */
    static Listing of(Optional<Source> before, Optional<Source> after) {
        if (after.isEmpty()) {
            return new Listing(Messages.get("present.code.none"), List.of());
        }
        Source now = code(after.get(), after.get());
        Optional<Source> earlier = before.map(source -> code(source, now));
        Optional<Difference> difference = earlier.map(source -> Difference.of(source, now));
        if (difference.filter(known -> !known.lines().isEmpty()).isEmpty()) {
            return new Listing(
                    before.isEmpty() ? now.file() : Messages.get("present.code.same", now.file()), whole(now));
        }
        return new Listing(
                now.file() + " · " + difference.get().summary(),
                nearChanges(merged(earlier.orElseThrow(), now, difference.get())));
    }

    int pages() {
        return Math.max(1, Math.ceilDiv(rows.size(), PAGE));
    }

    /** Moved as far to the left as its lines allow. */
    List<Row> page(int index) {
        List<Row> page = rows.stream().skip((long) index * PAGE).limit(PAGE).toList();
        int indent = page.stream()
                .filter(row -> row.kind != Kind.GAP)
                .mapToInt(row -> row.text.length() - row.text.stripLeading().length())
                .min()
                .orElse(0);
        return page.stream()
                .map(row -> row.kind == Kind.GAP ? row : new Row(row.kind, row.text.substring(indent)))
                .toList();
    }

    /** Without block comments, imports and blank lines, and with the class named as in the other: none of those is the change. */
    private static Source code(Source source, Source namedAs) {
        String text = source.text()
                .lines()
                .filter(line -> !line.isBlank() && !ASIDE.matcher(line).matches())
                .map(line -> line.replace("\t", "    ").stripTrailing())
                .collect(Collectors.joining("\n"));
        return new Source(
                source.file(),
                source.isCuda()
                        ? text
                        : text.replace(" " + stem(source) + " ", " " + stem(namedAs) + " ")
                                .replace(" " + stem(source) + "(", " " + stem(namedAs) + "("));
    }

    private static String stem(Source source) {
        return source.file().replaceFirst("\\.[^.]*$", "");
    }

    private static List<Row> whole(Source source) {
        List<String> lines = source.text().lines().toList();
        List<String> timed =
                lines.stream().dropWhile(line -> !KERNEL.matcher(line).find()).toList();
        return (timed.isEmpty() ? lines : timed)
                .stream().map(line -> new Row(Kind.SAME, line)).toList();
    }

    private static List<Row> merged(Source before, Source after, Difference difference) {
        Map<Boolean, Set<Integer>> changed = difference.lines().stream()
                .collect(Collectors.partitioningBy(
                        Difference.Line::added, Collectors.mapping(line -> line.number() - 1, Collectors.toSet())));
        Set<Integer> added = changed.getOrDefault(true, Set.of());
        Set<Integer> removed = changed.getOrDefault(false, Set.of());
        List<String> old = before.text().lines().toList();
        List<String> now = after.text().lines().toList();
        var rows = new ArrayList<Row>();
        for (int i = 0, j = 0; i < old.size() || j < now.size(); ) {
            if (removed.contains(i)) {
                rows.add(new Row(Kind.REMOVED, old.get(i++)));
            } else if (added.contains(j)) {
                rows.add(new Row(Kind.ADDED, now.get(j++)));
            } else {
                rows.add(new Row(Kind.SAME, now.get(j++)));
                i++;
            }
        }
        return rows;
    }

    private static List<Row> nearChanges(List<Row> all) {
        var rows = new ArrayList<Row>();
        for (int i = 0; i < all.size(); i++) {
            boolean near = all.subList(Math.max(0, i - CONTEXT), Math.min(all.size(), i + CONTEXT + 1)).stream()
                    .anyMatch(row -> row.kind != Kind.SAME);
            if (near) {
                rows.add(all.get(i));
            } else if (!rows.isEmpty() && rows.getLast().kind != Kind.GAP) {
                rows.add(new Row(Kind.GAP, "…"));
            }
        }
        return rows.getLast().kind == Kind.GAP ? rows.subList(0, rows.size() - 1) : rows;
    }
}

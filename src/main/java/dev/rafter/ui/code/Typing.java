package dev.rafter.ui.code;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What the editor's keys do to a text. Positions count characters, and {@code from} is never after {@code to}. */
record Typing(String text, int from, int to) {
    private static final int STEP = 4;

    /** Replaces {@code start} to {@code end}, and leaves {@code selectFrom} to {@code selectTo} of the new text selected. */
    record Edit(int start, int end, String text, int selectFrom, int selectTo) {
        static Edit insert(int start, int end, String text) {
            return new Edit(start, end, text, start + text.length(), start + text.length());
        }
    }

    /** The new line is indented as this one, and one step more after an opening brace. */
    Edit newLine() {
        String head = text.substring(lineStart(from), from);
        String tail = text.substring(to, lineEnd(to));
        String indent = indentOf(head);
        boolean opens = head.replaceFirst("//.*", "").stripTrailing().endsWith("{");
        String line = "\n" + indent + (opens ? " ".repeat(STEP) : "");
        String closing = opens && tail.stripLeading().startsWith("}") ? "\n" + indent : "";
        int end = head.isBlank() ? to : to + indentOf(tail).length();
        return new Edit(from, end, line + closing, from + line.length(), from + line.length());
    }

    /** A brace that starts a line goes under the start of the line that opened its block. */
    Edit closeBrace() {
        int start = lineStart(from);
        if (text.substring(start, from).isBlank()) {
            int depth = 0;
            for (int at = start - 1; at >= 0; at--) {
                depth += text.charAt(at) == '}' ? 1 : text.charAt(at) == '{' ? -1 : 0;
                if (depth < 0) {
                    return Edit.insert(start, to, indentOf(text.substring(lineStart(at), at)) + "}");
                }
            }
        }
        return Edit.insert(from, to, "}");
    }

    /** Where Home takes a caret: to the start of its line's text, and from there to the very start. */
    int home() {
        int start = lineStart(from);
        int written = start + indentOf(text.substring(start, lineEnd(from))).length();
        return from == written ? start : written;
    }

    /** With a selection, its lines move in. Without one, the caret goes to the next stop. */
    Edit indent() {
        return from == to
                ? Edit.insert(from, to, " ".repeat(STEP - (from - lineStart(from)) % STEP))
                : eachLine(line -> line.isEmpty() ? line : " ".repeat(STEP) + line);
    }

    Edit outdent() {
        return eachLine(line -> line.replaceFirst("^(\t| {1," + STEP + "})", ""));
    }

    /** Comments the lines out, unless they all are comments already. */
    Edit toggleComment() {
        List<String> written = lines().stream().filter(line -> !line.isBlank()).toList();
        if (written.stream()
                .allMatch(line -> line.startsWith("//", indentOf(line).length()))) {
            return eachLine(line -> line.replaceFirst("// ?", ""));
        }
        int column =
                written.stream().mapToInt(line -> indentOf(line).length()).min().orElse(0);
        return eachLine(line -> line.isBlank() ? line : line.substring(0, column) + "// " + line.substring(column));
    }

    /** The smallest edit that turns one text into another, so that the caret and the view stay where they are. */
    static Edit between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new Edit(head, before.length() - tail, after.substring(head, after.length() - tail), head, head);
    }

    private Edit eachLine(UnaryOperator<String> change) {
        int start = lineStart(from);
        int end = lastLineEnd();
        String changed = lines().stream().map(change).collect(Collectors.joining("\n"));
        int grown = changed.length() - (end - start);
        int caret = Math.max(start, from + grown);
        return from == to
                ? new Edit(start, end, changed, caret, caret)
                : new Edit(start, end, changed, start, Math.max(end, to) + grown);
    }

    private List<String> lines() {
        return List.of(text.substring(lineStart(from), lastLineEnd()).split("\n", -1));
    }

    /** A selection that ends at the very start of a line leaves that line out. */
    private int lastLineEnd() {
        return lineEnd(to > from && to == lineStart(to) ? to - 1 : to);
    }

    private int lineStart(int position) {
        return text.lastIndexOf('\n', position - 1) + 1;
    }

    private int lineEnd(int position) {
        int end = text.indexOf('\n', position);
        return end < 0 ? text.length() : end;
    }

    private static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}

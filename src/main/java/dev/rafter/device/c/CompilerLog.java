package dev.rafter.device.c;

import dev.rafter.model.Build;
import dev.rafter.model.Inspection.Diagnostic;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads what a compiler or its linker printed. */
final class CompilerLog {

    private static final int MOST_DIAGNOSTICS = 50;
    private static final int MOST_LINES = 6;

    /** gcc and clang write {@code source.c:3:5: error:}, and nvc {@code "source.c", line 3: error:}. */
    private static final Pattern PLACED = Pattern.compile("\"?" + Pattern.quote(CCompiler.SOURCE)
            + "(?::|\", line )(\\d{1,9})(?::(\\d{1,9}))?: (?:fatal |catastrophic )?(error|warning)[^:]*: (.*)");

    private static final Pattern UNDEFINED =
            Pattern.compile("undefined (?:reference to [`']|symbol: )(\\w+)|\"_(\\w+)\", referenced");

    /** An instruction reaches only 2 GiB from itself. */
    private static final Pattern TOO_FAR = Pattern.compile("relocation (?:truncated to fit|\\w+ out of range)");

    private CompilerLog() {}

    /** With an error whenever it failed. They have no columns, since gcc and clang count a tab differently. */
    static List<Diagnostic> diagnostics(Scratch.Outcome outcome) {
        var found = new ArrayList<Diagnostic>();
        outcome.log()
                .lines()
                .map(PLACED::matcher)
                .filter(Matcher::matches)
                .map(remark -> new Diagnostic(
                        remark.group(3).equals("error"),
                        Integer.parseInt(remark.group(1)),
                        0,
                        0,
                        Messages.get(
                                remark.group(3).equals("error") ? "lab.as-said" : "ccode.warning",
                                remark.group(4).replaceFirst(" \\[-W.*]$", ""))))
                .distinct()
                .limit(MOST_DIAGNOSTICS)
                .forEach(found::add);
        if (!outcome.succeeded() && found.stream().noneMatch(Diagnostic::error)) {
            found.addFirst(new Diagnostic(true, 0, 0, 0, excerpt(outcome.log())));
        }
        return found;
    }

    static Problem failure(Scratch.Outcome outcome, Source source, Build build) {
        Matcher undefined = UNDEFINED.matcher(outcome.log());
        if (undefined.find()) {
            String symbol = Objects.requireNonNullElse(undefined.group(1), undefined.group(2));
            List<String> lines = source.text().lines().toList();
            Pattern word = Pattern.compile("\\b" + symbol + "\\b");
            return Problem.failed("ccode.undefined", symbol)
                    .at(IntStream.rangeClosed(1, lines.size())
                            .filter(line -> word.matcher(lines.get(line - 1)).find())
                            .findFirst()
                            .orElse(0));
        }
        if (TOO_FAR.matcher(outcome.log()).find()) {
            return Problem.failed("ccode.too-static");
        }
        Diagnostic first = diagnostics(outcome).stream()
                .filter(Diagnostic::error)
                .findFirst()
                .orElseThrow();
        return Problem.failed(
                        "ccode.not-built",
                        build.compiler(),
                        String.join(" ", build.flags()),
                        (first.line() > 0 ? source.file() + ":" + first.line() + ": " : "") + first.message())
                .at(first.line());
    }

    /** From the first error on, if one is named. */
    private static String excerpt(String log) {
        return log.lines()
                .dropWhile(line -> log.contains("error: ")
                        && !log.contains("ld: ")
                        && !log.contains("ld returned")
                        && !line.contains("error: "))
                .limit(MOST_LINES)
                .map(line -> line.length() > 200 ? line.substring(0, 200) + "…" : line)
                .distinct()
                .collect(Collectors.joining("\n"));
    }
}

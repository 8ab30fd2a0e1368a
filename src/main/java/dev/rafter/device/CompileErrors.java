package dev.rafter.device;

import dev.rafter.model.Inspection.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A compiler has refused a user's source. The message is its log. */
public final class CompileErrors extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST = 50;

    /** As NVRTC, PoCL, other builds of Clang, and older compilers for OpenCL write it. */
    private static final List<Pattern> PLACED = List.of(
            Pattern.compile(".*?\\((\\d{1,9})\\): (?:catastrophic )?error(?: #[\\w-]+)?: (.*)"),
            Pattern.compile("error: .*?:(\\d{1,9}):\\d+(?: <Spelling=[^>]*>)?: (.*)"),
            Pattern.compile(".*?:(\\d{1,9}):\\d+: (?:fatal )?error: (.*)"),
            Pattern.compile(".*, line (\\d{1,9}): error: (.*)"));

    CompileErrors(String log) {
        super(log);
    }

    /** At least one. They have no columns, since the compiler saw the lines after they were adapted. */
    public List<Diagnostic> diagnostics() {
        String log = String.valueOf(getMessage()).replace(Program.RENAMED, "");
        var found = new ArrayList<Diagnostic>();
        for (String line : log.lines().toList()) {
            PLACED.stream()
                    .map(pattern -> pattern.matcher(line))
                    .filter(Matcher::matches)
                    .findFirst()
                    .ifPresent(error -> {
                        int number = Integer.parseInt(error.group(1));
                        found.add(
                                new Diagnostic(true, number < Program.PRELUDE_LINE ? number : 0, 0, 0, error.group(2)));
                    });
        }
        return found.isEmpty()
                ? List.of(new Diagnostic(true, 0, 0, 0, BuildLog.firstErrors(log)))
                : found.stream().distinct().limit(MOST).toList();
    }
}

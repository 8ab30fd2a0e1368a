package dev.rafter.lab.child;

import dev.rafter.model.Draft;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is particular to a worker that runs C code. */
final class CWorkers {

    /** The JVM reports a signal in native code below a line with only this sign. */
    private static final Pattern REPORT = Pattern.compile("#\\R# A fatal error has been detected");

    private static final Pattern FRAME = Pattern.compile("(?m)^# C +\\[(?:lib)?kernel\\.[^]]*] +([A-Za-z]\\w*)");

    private CWorkers() {}

    /** Binds OpenMP's threads as a Java team's are, unless the user has said how. Its runtime reads this once, when it loads. */
    static void bindThreads(Trial trial, Map<String, String> environment) {
        Draft draft = trial.draft();
        // Threads that a file starts by itself would inherit the one CPU of their parent.
        boolean openMp = draft == null
                ? trial.step().equals("openmp")
                : draft.source().isC() && !draft.source().text().contains("_create");
        if (openMp
                && trial.threads() > 1
                && System.getProperty("os.name").equals("Linux")
                && !environment.containsKey("OMP_PROC_BIND")) {
            environment.put("OMP_PROC_BIND", "spread");
            environment.putIfAbsent("OMP_PLACES", "threads");
        }
    }

    /** Empty unless a user's C code is to blame. */
    static Optional<Problem> death(Job job, int status, String log) {
        Draft draft = job instanceof Job.Time time ? time.trial().draft() : null;
        Matcher report = REPORT.matcher(log);
        boolean reported = report.find();
        String cause = switch (status) {
            case 128 + 2, 128 + 9, 128 + 15 -> null;
            case 128 + 11 -> "stack";
            default ->
                reported
                        ? log.contains("SIGFPE") ? "division" : log.contains("SIGILL") ? "illegal" : "memory"
                        : status == 128 + 6
                                ? "aborted"
                                : Deaths.causeInWords(log).equals("exited") ? "exited" : null;
        };
        if (draft == null || !draft.source().isC() || cause == null) {
            return Optional.empty();
        }
        Matcher frame = FRAME.matcher(log);
        String message = Messages.get("ccode.died." + cause, Integer.toString(status))
                + (reported && frame.find() ? " " + Messages.get("ccode.died-in", frame.group(1)) : "");
        String output = OutputLog.lastLines(reported ? log.substring(0, report.start()) : log)
                // An assert names the process, and the copy that was compiled.
                .replace("java: source.c:", draft.source().file() + ":");
        return Optional.of(
                output.isEmpty()
                        ? Problem.failed("lab.as-said", message)
                        : Problem.failed("lab.died.saying", message, output));
    }
}

package dev.rafter.cli;

import dev.rafter.lab.Edits;
import dev.rafter.lab.Request;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how an edit is held against the rounds before it. */
final class RoundOptions {
    @Option(names = "--tolerance", paramLabel = "X", order = 14, descriptionKey = "cli.help.tolerance")
    @Nullable
    String tolerance;

    @Option(names = "--restart", order = 18, descriptionKey = "cli.help.restart")
    boolean restart;

    /** Takes a fraction or a percentage. */
    @Nullable
    Double tolerance() {
        if (tolerance == null) {
            return null;
        }
        String typed = tolerance.strip();
        return typed.endsWith("%")
                ? Typed.decimal("--tolerance (%)", typed.substring(0, typed.length() - 1), 0, 100) / 100
                : Typed.decimal("--tolerance", typed, 0, 1);
    }

    /** A file follows the latest round of its kernel that stands. After {@code --restart}, only this command's count. */
    Request next(Recording recording, Workload workload) {
        if (workload.file() == null) {
            return workload.request();
        }
        recording.resume();
        Study study = restart ? recording.measured() : recording.study();
        return workload.request()
                .withParent(
                        Edits.latest(study, workload.device(), workload.kernel().id())
                                .map(Run::id)
                                .orElse(null));
    }

    void refuseFor(String builtIn) {
        if (tolerance != null || restart) {
            throw Problem.badInput("cli.file.only", restart ? "--restart" : "--tolerance", builtIn);
        }
    }
}

package dev.rafter.cli;

import dev.rafter.files.SourceFile;
import dev.rafter.files.StudyFile;
import dev.rafter.lesson.LessonFile;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code rafter [STUDY]}. */
@Command(name = "rafter")
final class WindowCommand implements Action {
    private final Context context;

    @Parameters(
            arity = "0..1",
            paramLabel = "${bundle:cli.label.study}|${bundle:cli.label.file}",
            descriptionKey = "cli.help.open")
    @Nullable
    Path study;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 99,
            descriptionKey = "cli.help.help")
    boolean help;

    @Option(names = "--version", versionHelp = true, descriptionKey = "cli.help.version")
    boolean version;

    WindowCommand(Context context) {
        this.context = context;
    }

    @Override
    public int run() {
        // What is wrong with the file is said here, where its name was typed.
        if (study != null && SourceFile.isNamed(study.toString())) {
            SourceFile.read(study);
        } else if (study != null && LessonFile.isNamed(study.toString())) {
            LessonFile.read(study);
        } else if (study != null) {
            StudyFile.read(study);
        }
        if (!Display.toolkitIncluded()) {
            throw Problem.failed("cli.window.not-included");
        }
        if (context.display().absent()) {
            throw Problem.failed("cli.window.no-display");
        }
        try {
            context.window().accept(study);
        } catch (RuntimeException | LinkageError failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw Problem.failed("cli.window.failed", Objects.requireNonNullElse(cause.getMessage(), cause));
        }
        return Cli.DONE;
    }
}

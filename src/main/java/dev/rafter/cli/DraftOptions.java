package dev.rafter.cli;

import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.text.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to run a user's own file. */
final class DraftOptions {
    @Option(names = "--method", paramLabel = "${bundle:cli.label.name}", order = 12, descriptionKey = "cli.help.method")
    @Nullable
    String method;

    @Option(
            names = "--rebuild",
            paramLabel = "${bundle:cli.label.when}",
            order = 13,
            descriptionKey = "cli.help.rebuild")
    @Nullable
    String rebuild;

    Draft.Rebuild rebuild() {
        return Usage.choice("--rebuild", rebuild, Draft.Rebuild.values());
    }

    /** A method may be typed as it is called. */
    Draft draft(Inspection inspection, @Nullable Double tolerance) {
        String name = method == null ? null : method.strip().replaceFirst("\\(\\)$", "");
        return new Draft(inspection, name, rebuild(), tolerance);
    }

    void refuseFor(String builtIn) {
        if (method != null || rebuild != null) {
            throw Problem.badInput("cli.file.only", method != null ? "--method" : "--rebuild", builtIn);
        }
    }
}

package dev.rafter.cli;

import dev.rafter.explain.Names;
import dev.rafter.files.StudyFile;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.model.Check;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one command measures, on its way to the terminal, to JSON and to the study file. Whatever has finished gets
 * there, however the command ends.
 */
final class Recording {
    /** Long enough to end a worker and write a large study. */
    private static final long STOP_SECONDS = 20;

    private final Context context;
    private final boolean json;
    private final @Nullable StudyTarget target;
    private final Notebook notebook = new Notebook(Study.EMPTY);

    /** The part of a command that measures. */
    interface Work {
        void run() throws InterruptedException;
    }

    /** Refuses a study file that could not take the results, before there are any to lose. */
    Recording(Context context, MeasuringOptions options) {
        this.context = context;
        json = options.json;
        target = options.study == null ? null : new StudyTarget(options.study, context.cacheFolder());
    }

    Notebook notebook() {
        return notebook;
    }

    Study study() {
        return notebook.study();
    }

    /** A report for people. With {@code --json} there is none. */
    void show(Text report) {
        if (!json) {
            context.terminal().print(report);
        }
    }

    Observer observer() {
        return observer(_ -> {});
    }

    Observer observer(Consumer<Run> onFinished) {
        return new Progress(context.terminal(), run -> {
            onFinished.accept(run);
            if (failed(run)) {
                String cause = Objects.requireNonNullElse(run.error(), Messages.get("verdict.wrong"));
                context.terminal().say(Messages.get("cli.run.failed", Names.run(run), cause));
            }
        });
    }

    /** Does the work, and returns the exit status. */
    int record(Work work) throws InterruptedException {
        Thread command = Thread.currentThread();
        var delivered = new CompletableFuture<Boolean>();
        var onCtrlC = new Thread(() -> {
            command.interrupt();
            delivered.completeOnTimeout(false, STOP_SECONDS, TimeUnit.SECONDS).join();
        });
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        try {
            return attempt(work);
        } finally {
            delivered.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(onCtrlC);
            } catch (IllegalStateException shuttingDown) {
                // The hook is what stopped the work.
            }
        }
    }

    static boolean failed(Run run) {
        return run.error() != null || run.check() == Check.FAILED;
    }

    private int attempt(Work work) {
        boolean complete = false;
        try {
            work.run();
            complete = true;
        } catch (InterruptedException stopped) {
            context.terminal().say(Messages.get("cli.stopped"));
        } catch (Problem problem) {
            if (problem.isBadInput() && study().runs().isEmpty()) {
                throw problem;
            }
            context.terminal().say(problem.getMessage());
        } catch (RuntimeException fault) {
            context.terminal().say(Messages.get("cli.internal", fault));
        }
        // Ctrl-C now would close the file that is being written, were it written on the thread that it interrupts.
        boolean kept = CompletableFuture.supplyAsync(this::save).join();
        if (json) {
            context.terminal().printJson(StudyFile.toJson(study()));
        }
        return complete && kept && study().runs().stream().noneMatch(Recording::failed) ? Cli.DONE : Cli.FAILED;
    }

    private boolean save() {
        if (target == null || study().machines().isEmpty()) {
            return true;
        }
        try {
            context.terminal().say(target.add(study()));
            return true;
        } catch (Problem problem) {
            context.terminal().say(problem.getMessage());
            return false;
        }
    }
}

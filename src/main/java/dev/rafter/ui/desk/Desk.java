package dev.rafter.ui.desk;

import dev.rafter.lab.Lab;
import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The state that the panes share. All of it is read and changed on the JavaFX thread. */
public record Desk(
        Document document,
        Selection selection,
        Choice choice,
        Host host,
        Jobs jobs,
        Runner runner,
        Navigation navigation,
        Notices notices)
        implements AutoCloseable {

    /** {@code front} runs things on the JavaFX thread. */
    public static Desk of(Lab lab, Executor front) {
        var notices = new Notices();
        var document = new Document(front);
        var selection = new Selection(document);
        var jobs = new Jobs(front, notices);
        var host = new Host(lab, jobs, notices, front);
        var choice = new Choice(host.inventory());
        var runner = new Runner(lab, document, selection, host, jobs, notices, front);
        return new Desk(document, selection, choice, host, jobs, runner, new Navigation(), notices);
    }

    public Study study() {
        return document.study().get();
    }

    /** Selects a run, and sets the kernel, step, parameters and threads to its own. */
    public void select(String runId) {
        study().run(runId).ifPresent(run -> {
            selection.select(run);
            choice.follow(run);
        });
    }

    /** Picks a step from the list. Another kernel brings its own latest run into the Refine pane. */
    public void choose(String kernel, String step) {
        choice.choose(kernel, step);
        if (selection.run().filter(run -> run.kernel().equals(kernel)).isEmpty()) {
            latest(run -> run.kernel().equals(kernel)).ifPresentOrElse(selection::select, selection::clear);
        }
    }

    /** Puts another study on the desk. */
    public void open(Study study, @Nullable Path file) {
        runner.abandon();
        selection.clear();
        document.replace(study, file);
        latest(_ -> true).ifPresent(run -> select(run.id()));
    }

    public boolean canRun() {
        return !runner.running().get() && choice.plan().isPresent();
    }

    /** Runs what the user has chosen, as the round after the selected one. */
    public void run() {
        if (canRun()) {
            Plan plan = choice.plan().orElseThrow();
            runner.run(choice.request().withParent(parentFor(plan).map(Run::id).orElse(null)));
        }
    }

    /** Runs a change that the Refine pane offered. */
    public void run(Request request) {
        if (!runner.running().get()) {
            choice.follow(request);
            run();
        }
    }

    /** Runs the step of a run with its parameters and threads, whatever has been chosen since. */
    public void runAgain(Run run) {
        select(run.id());
        run();
    }

    /** Whether a plan would change nothing of a run. */
    public static boolean repeats(Plan plan, Run run) {
        return plan.kernel().id().equals(run.kernel())
                && plan.step().id().equals(run.step())
                && plan.params().equals(run.params())
                && plan.threads() == run.threadCount();
    }

    /**
     * The round that a plan would be compared with. A repeat is no change, so it follows the same round as the run that
     * it repeats. A time from another machine would say nothing of the change.
     */
    public Optional<Run> parentFor(Plan plan) {
        boolean firstStep = plan.kernel().stepBefore(plan.step().id()).isEmpty();
        return selection
                .run()
                .flatMap(selected -> study().rounds(selected).reversed().stream()
                        .filter(run -> run.succeeded() && !repeats(plan, run))
                        .findFirst())
                .filter(run -> run.kernel().equals(plan.kernel().id()))
                .filter(run -> host.isThis(study().machineOf(run)))
                .filter(run -> !firstStep || !run.params().equals(plan.params()));
    }

    @Override
    public void close() {
        jobs.close();
        host.close();
    }

    private Optional<Run> latest(Predicate<Run> wanted) {
        return study().runs().reversed().stream()
                .filter(run -> run.succeeded() && !run.marks().contains(Mark.ABANDONED))
                .filter(wanted)
                .findFirst();
    }
}

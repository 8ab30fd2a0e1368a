package dev.rafter.lab;

import dev.rafter.lab.child.JvmOptions;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks answers without timing, many to a worker. */
final class Verification {
    /** Sizes that are no multiple of any tile or vector: one of almost nothing, and one of several tiles. */
    private static final List<Double> AWKWARD_BYTES = List.of(200.0, 1.7e6);

    private final Lab lab;
    private final Notebook notebook;
    private final Observer observer;

    Verification(Lab lab, Notebook notebook, Observer observer) {
        this.lab = lab;
        this.notebook = notebook;
        this.observer = observer;
    }

    /** A request with no step stands for every step, and one with no parameters for two awkward sizes. */
    List<Run> run(List<Request> requests) throws InterruptedException {
        Inventory inventory = lab.inventory();
        List<Plan> plans =
                requests.stream().flatMap(request -> expand(inventory, request)).toList();
        Machine machine = lab.roofs().stored().orElse(Machine.unmeasured(inventory.hardware(), Roofs.now()));
        var runs = new ArrayList<Run>();
        Consumer<Function<Round, RunBuilder>> next = outcome -> {
            var round = new Round(lab, plans.get(runs.size()), notebook, observer);
            runs.add(round.record(machine, outcome.apply(round), null));
            observer.finished(runs.getLast());
            observer.progress(Messages.get("lab.activity.verify"), (double) runs.size() / plans.size());
        };
        while (runs.size() < plans.size()) {
            List<Plan> rest = plans.subList(runs.size(), plans.size());
            double dataBytes = rest.stream().mapToDouble(Plan::dataBytes).max().orElseThrow();
            try {
                lab.workers()
                        .run(
                                new Job.Verify(rest.stream().map(Plan::trial).toList()),
                                JvmOptions.timing(dataBytes),
                                lab.effort().timeout(),
                                event -> {
                                    if (event instanceof Event.Timed timed) {
                                        next.accept(_ -> timed.run().toBuilder());
                                    }
                                });
            } catch (Problem problem) {
                // The step that was running takes the blame, and a new worker goes on with the next.
                if (runs.size() < plans.size()) {
                    next.accept(round -> round.failed(problem));
                }
            }
        }
        return runs;
    }

    private static Stream<Plan> expand(Inventory inventory, Request request) {
        KernelInfo kernel = Plan.kernel(inventory, request.kernel());
        KernelInfo.Footprint footprint = kernel.footprint();
        List<Request> steps = request.step() != null
                ? List.of(request)
                : kernel.steps().stream()
                        .map(step -> request.withStep(step.id()))
                        .toList();
        return steps.stream()
                .flatMap(step -> !step.params().isEmpty()
                        ? Stream.of(step)
                        : AWKWARD_BYTES.stream()
                                .map(bytes -> step.withParam(
                                        footprint.parameter(), Long.toString((long) footprint.parameterAt(bytes) | 1))))
                .map(each -> Plan.of(inventory, each));
    }
}

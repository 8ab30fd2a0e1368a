package dev.rafter.ui;

import dev.rafter.chart.Studies;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Constructed;
import dev.rafter.model.Inspection;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Machine;
import dev.rafter.model.Source;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.worker.Link;
import java.io.IOException;
import java.util.List;

/** A worker with a constructed CPU, which measures and compiles nothing, for tests of the window alone. */
public final class IdleWorker {
    static final Workers WORKERS = QuickWorkers.of(IdleWorker.class.getName());

    private IdleWorker() {}

    public static void main(String[] args) throws IOException {
        Machine cpu = Constructed.desktop(2);
        Link.serve((job, events) -> events.accept(
                switch (job) {
                    case Job.Describe _ ->
                        new Event.Described(new Inventory(cpu.hardware(), 1L << 32, List.of(matmul())));
                    case Job.MeasureRoofs _ -> new Event.RoofsSoFar(cpu.roofs(), cpu.core(), 1);
                    case Job.Inspect(String _, Source source) ->
                        new Event.Inspected(
                                Inspection.failed(source, List.of(new Inspection.Diagnostic(true, 1, 0, 0, "No."))));
                    default -> throw new IllegalArgumentException("It measures nothing");
                }));
    }

    private static KernelInfo matmul() {
        var source = new Source("Step.java", "class Step {}\n");
        return new KernelInfo(
                "matmul",
                "first-steps",
                List.of(new KernelInfo.Parameter("n", 1000, 1, 10_000)),
                List.of(),
                new KernelInfo.Footprint(24, "n", 2),
                Studies.ladder(3).runs().stream()
                        .map(run -> new KernelInfo.StepInfo(run.step(), null, true, source))
                        .toList());
    }
}

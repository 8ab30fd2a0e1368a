package dev.rafter.ui.runs;

import dev.rafter.explain.Caveats;
import dev.rafter.explain.Names;
import dev.rafter.explain.Verdict;
import dev.rafter.model.Bound;
import dev.rafter.model.Launch;
import dev.rafter.model.Machine;
import dev.rafter.model.Mark;
import dev.rafter.model.Performance;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import dev.rafter.ui.desk.DeviceKey;
import java.util.List;
import java.util.Optional;

/**
 * A run as the table words it.
 *
 * @param device tells the run's device from the study's others and from the chosen one; empty when they are all the same
 * @param rate without its unit
 * @param warnings what to know before trusting it, a paragraph each; empty for most runs
 */
record RunRow(
        Run run,
        int number,
        String device,
        String rate,
        String rateUnit,
        String limitedBy,
        String share,
        String warnings) {

    private static final String UNKNOWN = "–";

    static RunRow of(Run run, int number, Machine machine, List<DeviceKey> devices) {
        Optional<Performance> performance = Performance.of(machine, run);
        return new RunRow(
                run,
                number,
                DeviceKey.of(machine).tagAmong(devices),
                performance.map(known -> Units.number(known.perSecond() / 1e9)).orElse(UNKNOWN),
                performance.map(known -> Names.rateUnit(known.precision())).orElse(""),
                Verdict.of(machine, run).limitedBy(),
                // Until the traffic is counted, the bound is only the compulsory one, and the share would jump.
                Bound.of(machine, run)
                        .filter(_ -> run.counted())
                        .map(bound -> Units.percent(bound.share()))
                        .orElse(UNKNOWN),
                String.join("\n\n", Caveats.of(machine, run)));
    }

    boolean abandoned() {
        return run.marks().contains(Mark.ABANDONED);
    }

    /** The end of the name, which is all that differs between the runs of a search. Empty on the CPU. */
    String block() {
        return run.block().isPresent()
                ? " · " + Launch.BLOCK + "=" + run.block().getAsInt()
                : "";
    }

    String name(boolean withKernel) {
        String name = withKernel ? Names.run(run) : Names.run(run).replace(Names.kernel(run.kernel()) + " · ", "");
        if (!device.isEmpty()) {
            name = device + " · " + name;
        }
        return abandoned() ? Messages.get("ui.runs.abandoned", name) : name;
    }
}

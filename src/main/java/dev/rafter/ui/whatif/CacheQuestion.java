package dev.rafter.ui.whatif;

import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.ui.desk.Desk;

/** Opens the question about other sizes of cache for a run. */
@FunctionalInterface
public interface CacheQuestion {
    void showFor(Run run);

    /** Only a counted run on this machine's CPU can be simulated again, but an answer that it has can be shown anywhere. */
    static boolean suits(Desk desk, Run run) {
        Machine machine = desk.study().machineOf(run);
        return run.succeeded()
                && run.counts() != null
                && machine.hardware() != null
                && (desk.host().isThis(machine) || run.whatIf() != null);
    }
}

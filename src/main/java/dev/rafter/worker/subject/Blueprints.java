package dev.rafter.worker.subject;

import dev.rafter.kernels.Kernels;
import dev.rafter.model.Draft;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.own.DraftBlueprint;

/** Finds what a trial on the CPU is to run. */
public final class Blueprints {
    private Blueprints() {}

    public static Blueprint of(Trial trial) {
        Draft draft = trial.draft();
        return draft != null
                ? new DraftBlueprint(draft)
                : new StepBlueprint(Kernels.rung(trial.kernel(), trial.step()).type());
    }
}

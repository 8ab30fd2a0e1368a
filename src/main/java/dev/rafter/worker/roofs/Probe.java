package dev.rafter.worker.roofs;

import dev.rafter.api.Team;
import dev.rafter.model.Ceiling;
import dev.rafter.model.Precision;
import dev.rafter.model.Samples;
import java.util.ArrayList;

/** A brief measurement around each run, which shows whether the machine still is where its roofs were measured. */
public final class Probe {
    private Probe() {}

    /** The scalar FP64 rate, right now. The samples are longer than a time slice, so that other load shows in them. */
    public static double perSecond(Team team) {
        Load load = ComputeLoad.of(Precision.FP64, Ceiling.SCALAR);
        var rates = new ArrayList<Double>();
        for (int sample = 0; sample < 7; sample++) {
            rates.add(load.perSecond(team, 0.012));
        }
        // The first samples include the core's climb out of its idle state.
        return Samples.quantile(rates, 0.75);
    }
}

package dev.rafter.worker.gpu.warps;

import dev.rafter.device.Extent;
import dev.rafter.kernels.gpu.Pass;
import dev.rafter.model.Precision;
import dev.rafter.model.Warps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes a fixed sample of each grid's blocks through its declaration, and scales what they do to the whole. */
public final class WarpEstimator {
    private WarpEstimator() {}

    /** {@code source} is the text in which the declarations' snippets are found. */
    public static Warps estimate(String source, Precision precision, List<Pass> passes) {
        var launches = new LinkedHashMap<Pass, Integer>();
        passes.forEach(pass -> launches.merge(pass, 1, Integer::sum));
        return estimate(source, precision, launches);
    }

    /** For passes that are each launched so many times. */
    public static Warps estimate(String source, Precision precision, Map<Pass, Integer> launches) {
        var tally = new Tally();
        double sampled = 0;
        double all = 0;
        for (Map.Entry<Pass, Integer> entry : launches.entrySet()) {
            Pass pass = entry.getKey();
            int times = entry.getValue();
            Extent grid = pass.grid();
            int perAxis = grid.y() == 1 ? 16 : 4;
            int warps = Math.ceilDiv((int) pass.block().count(), Warps.LANES);
            all += (double) grid.count() * warps * times;
            for (Pick y : Pick.from(grid.y(), perAxis)) {
                for (Pick x : Pick.from(grid.x(), perAxis)) {
                    pass.declaration().accept(new SampleBlock(tally, precision, pass.block(), x, y, times));
                    sampled += (double) warps * times;
                }
            }
        }
        return tally.warps(sampled / all, source);
    }
}

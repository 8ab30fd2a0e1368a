package dev.rafter.worker.roofs.costs;

import dev.rafter.model.Samples;
import dev.rafter.worker.ThreadTeam;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two bound threads, each adding to its own counter with plain loads and stores, side by side in one line. */
final class Contention {
    private static final int SLICE = 1 << 13;
    private static final int LEAST_SLICES = 32;

    /** The middle of the array is far from its length, and an even element is in the same line as the next. */
    private static final int FIRST = 64;

    private final int[] counters = new int[2 * FIRST];

    /** Always zero. An address that may change with each iteration keeps the JIT from sinking the store. */
    private final int drift = counters[0];

    private Contention() {}

    /**
     * The median, not the best: a sample is quickest just when the other thread is not contending.
     *
     * @return null if the system never ran the two at once
     */
    static @Nullable Double storeSeconds(double seconds) {
        var contention = new Contention();
        new Trip(count -> contention.add(0, count), SLICE).warmedUp(64);
        var samples = new ArrayList<Double>();
        try (var team = new ThreadTeam(2)) {
            for (int attempt = 0; attempt < 10 && samples.size() < LEAST_SLICES; attempt++) {
                long deadline = System.nanoTime() + (long) (seconds * 1e9);
                team.split(2, (member, _, _) -> {
                    List<Double> own = contention.contend(member, deadline);
                    if (member == 0) {
                        samples.addAll(own);
                    }
                });
            }
        }
        return samples.isEmpty() ? null : Samples.median(samples);
    }

    private List<Double> contend(int member, long deadline) {
        var samples = new ArrayList<Double>();
        for (long start = System.nanoTime(); start < deadline; start = System.nanoTime()) {
            int before = counters[FIRST + 1 - member];
            add(member, SLICE);
            double seconds = (System.nanoTime() - start) * 1e-9 / SLICE;
            int rivalStores = counters[FIRST + 1 - member] - before;
            if (rivalStores > SLICE / 4 && rivalStores < 4 * SLICE) {
                samples.add(seconds);
            }
        }
        return samples;
    }

    private void add(int member, int count) {
        int[] cells = counters;
        int mask = drift;
        for (int i = 0; i < count; i++) {
            cells[FIRST + member + (i & mask)]++;
        }
    }
}

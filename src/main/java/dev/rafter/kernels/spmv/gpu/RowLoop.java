package dev.rafter.kernels.spmv.gpu;

import dev.rafter.kernels.gpu.Simt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Declares the loop that every step has, {@code sum += value[k] * x[column[k]]}, whose length differs from thread to thread. */
final class RowLoop {
    /** Threads drop out as the rounds go on, so these are followed one by one. Those of a longer row are sampled. */
    private static final int FOLLOWED = 64;

    private RowLoop() {}

    /**
     * Each thread goes from its {@code first} entry up to its {@code end}.
     *
     * @param counter the name of k in the source, where the loop reads {@code k < end}
     * @param rounds those of the block's longest loop
     */
    static void declare(
            Simt s, String counter, Simt.Index first, Simt.Index end, int stride, int rounds, int[] column) {
        String statement = "value[" + counter + "]";
        IntConsumer round = done -> {
            Simt.Index k = t -> first.of(t) + done * stride;
            s.when(counter + " < end", t -> done < Math.ceilDiv(end.of(t) - first.of(t), stride), () -> {
                s.global("value").load(statement, k);
                s.global("column").ints().load(statement, k);
                s.global("x").load(statement, t -> column[k.of(t)]);
                s.compute(1);
            });
        };
        IntStream.range(0, Math.min(rounds, FOLLOWED)).forEach(round);
        if (rounds > FOLLOWED) {
            s.loop(rounds - FOLLOWED, later -> round.accept(FOLLOWED + later));
        }
    }
}

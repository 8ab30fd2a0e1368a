package dev.rafter.kernels.gpu.phases;

import dev.rafter.kernels.gpu.Simt;
import java.util.List;
import java.util.function.Consumer;

/** Declares what several sources have in common. */
public final class Idioms {
    private Idioms() {}

    /** Each thread of the grid takes one index, if that is below {@code count}. */
    public static void oneEach(Simt s, String guard, int count, int threads, Consumer<Simt.Index> body) {
        Simt.Index i = t -> s.blockX() * threads + t.x();
        s.when(guard, t -> i.of(t) < count, () -> body.accept(i));
    }

    /** The threads of a block take the indices below {@code count} in turn. */
    public static void inTurn(Simt s, String guard, int count, int threads, Consumer<Simt.Index> body) {
        s.loop(Math.ceilDiv(count, threads), round -> {
            Simt.Index i = t -> round * threads + t.x();
            s.when(guard, t -> i.of(t) < count, () -> body.accept(i));
        });
    }

    /** The shared memory of the function {@code sumInto}. */
    public static int sumBytes(int threads) {
        return threads * Double.BYTES;
    }

    /** The function {@code sumInto}, which makes one addition fewer than there are threads. */
    public static void sumInto(Simt s, int threads) {
        sumInto(s, threads, s.shared("part"), s.global("sum"));
    }

    public static void sumInto(Simt s, int threads, Simt.Array part, Simt.Array sum) {
        part.store("part[t] = own", Simt.Lane::x);
        for (int left = threads; left > 1; left = (left + 1) / 2) {
            int kept = (left + 1) / 2, adding = left - kept;
            s.when("if (t + kept < left)", t -> t.x() < adding, () -> {
                part.load("part[t] += ", t -> t.x() + kept);
                part.load("part[t] += ", Simt.Lane::x);
                s.compute(1);
                part.store("part[t] += ", Simt.Lane::x);
            });
        }
        s.when("if (t == 0) sum", t -> t.x() == 0, () -> {
            part.load("sum[0] = part[0]", _ -> 0);
            sum.store("sum[0] = part[0]", _ -> 0);
        });
    }

    /** The kernel that ends a sum: each of so many blocks adds up {@code count} partial sums. */
    public static Call total(PhaseKernel kernel, int threads, Storage totals, Storage partials, int blocks, int count) {
        return new Call(
                kernel,
                blocks,
                threads,
                List.of(totals, partials, count),
                Work.fp64(blocks * (count + threads - 1.0), 8.0 * blocks * (count + 1)),
                s -> {
                    inTurn(s, "i < count", count, threads, i -> {
                        s.global("partials").load("own += partials", t -> s.blockX() * count + i.of(t));
                        s.compute(1);
                    });
                    sumInto(s, threads);
                });
    }
}

package dev.rafter.kernels.npb.ep.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.RESULT;
import static dev.rafter.kernels.gpu.DeviceArray.Role.SCRATCH;

import dev.rafter.kernels.gpu.Elementary;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ep.Ep;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** The launches of {@code npb-ep/gpu.cu}. */
public final class GpuEp implements GpuSolver<Ep.Sums> {
    private static final int FIGURES = 2 + Ep.RINGS;

    /** So many pairs make a thread's jump and its results cost little. */
    private static final int LEAST_PAIRS = 256;

    /** Several times what any card holds at once. A thread of class C then has 4096 pairs, of which a ring gets under half. */
    private static final int MOST_THREADS = 1 << 20;

    private static final int LONGEST_STRETCH = 8192;

    private static final PhaseKernel PAIRS = PhaseKernel.of("pairs", "EP_THREADS_PER_BLOCK");
    private static final PhaseKernel TALLY = PhaseKernel.of("tally").sharing(Idioms::sumBytes);
    private static final PhaseKernel TOTAL = PhaseKernel.of("total").sharing(Idioms::sumBytes);
    private static final Storage TOTALS = Storage.doubles("totals", RESULT, FIGURES);

    private final long pairs;
    private final long kept;
    private final int workers;
    private final int each;
    private final int stretch;
    private final int pieces;
    private final Storage sums, rings, partials;

    /** Of the {@code pairs}, a power of two, {@code kept} lie in the unit circle. That only serves to count the operations. */
    public GpuEp(long pairs, long kept) {
        this.pairs = pairs;
        this.kept = kept;
        workers = (int) Math.min(MOST_THREADS, pairs / LEAST_PAIRS);
        each = (int) (pairs / workers);
        stretch = Math.min(LONGEST_STRETCH, workers);
        pieces = workers / stretch;
        sums = Storage.doubles("sums", SCRATCH, 2L * workers);
        rings = new Storage("rings", SCRATCH, 2L * workers * Long.BYTES);
        partials = Storage.doubles("partials", SCRATCH, (long) FIGURES * pieces);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(PAIRS, TALLY, TOTAL);
    }

    @Override
    public List<Storage> arrays() {
        return List.of(sums, rings, partials, TOTALS);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        return List.of(
                pairs(threads.applyAsInt(PAIRS)),
                tally(threads.applyAsInt(TALLY)),
                Idioms.total(TOTAL, threads.applyAsInt(TOTAL), TOTALS, partials, FIGURES, pieces));
    }

    @Override
    public Ep.Sums result(DeviceMemory memory) {
        double[] totals = memory.readDoubles(TOTALS);
        return new Ep.Sums(
                totals[0],
                totals[1],
                Arrays.stream(totals, 2, FIGURES)
                        .mapToObj(count -> (long) count)
                        .toList());
    }

    private Call pairs(int threads) {
        // Of the integers, a draw takes a product and a mask, and a count takes a comparison, a product, a shift and a
        // sum.
        var work = new Work(
                7.0 * pairs + 8.0 * kept,
                4.0 * pairs + 4.0 * kept + NpbRandom.jumpOperations(workers, 2L * each),
                0,
                32.0 * workers);
        return Call.covering(
                PAIRS,
                workers,
                threads,
                List.of(sums, rings, Ep.SEED, each, workers, Call.FIRST_BLOCK),
                work,
                s -> Idioms.oneEach(s, "if (i >= threads)", workers, threads, i -> {
                    s.loop(each, pair -> {
                        s.compute(8);
                        s.when("if (square <= 1)", t -> inCircle((long) i.of(t) * each + pair), () -> {
                            for (Elementary function : List.of(Elementary.LOG, Elementary.DIVIDE, Elementary.SQRT)) {
                                s.evaluate("double factor =", function, 1);
                            }
                            s.compute(9);
                        });
                    });
                    s.global("sums").store("= sx;", i);
                    s.global("sums").store("= sy;", t -> workers + i.of(t));
                    s.global("rings").store("= inner;", i);
                    s.global("rings").store("= outer;", t -> workers + i.of(t));
                }));
    }

    private Call tally(int threads) {
        int blocks = FIGURES * pieces;
        var work = new Work(
                (double) FIGURES * workers + blocks * (threads - 1.0),
                2.0 * Ep.RINGS * workers,
                0,
                32.0 * workers + 8.0 * blocks);
        return new Call(TALLY, blocks, threads, List.of(partials, sums, rings, stretch, workers), work, s -> {
            int first = s.blockX() / FIGURES * stretch;
            boolean ring = s.blockX() % FIGURES >= 2;
            Idioms.inTurn(s, "i < (piece + 1)", stretch, threads, i -> {
                s.global(ring ? "rings" : "sums").load(ring ? "(rings[ring" : "own += sums", t -> first + i.of(t));
                s.compute(ring ? 3 : 1);
            });
            Idioms.sumInto(s, threads);
        });
    }

    private static boolean inCircle(long pair) {
        var random = new NpbRandom(NpbRandom.after(Ep.SEED, 2 * pair));
        double p = 2 * random.next() - 1, q = 2 * random.next() - 1;
        return p * p + q * q <= 1;
    }
}

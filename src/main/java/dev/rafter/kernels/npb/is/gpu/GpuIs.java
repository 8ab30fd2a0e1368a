package dev.rafter.kernels.npb.is.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.INPUT;
import static dev.rafter.kernels.gpu.DeviceArray.Role.RESULT;
import static dev.rafter.kernels.gpu.DeviceArray.Role.SCRATCH;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.is.Is;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The launches of {@code npb-is/gpu.cu}. */
public final class GpuIs implements GpuSolver<Is.Ranks> {
    /** Class C then has 4096 stretches, whose sums still fit in one block's shared memory. */
    private static final int LONGEST_STRETCH = 2048;

    private static final int LEAST_STRETCHES = 4;

    /** NPB-GPU has one size for the kernels that rank the keys. */
    private static final String RANK = "IS_THREADS_PER_BLOCK_ON_RANK";

    private static final PhaseKernel CLEAR = PhaseKernel.of("clear", RANK);
    private static final PhaseKernel COUNT = PhaseKernel.of("count", RANK);
    private static final PhaseKernel TOTAL = PhaseKernel.of("total", RANK).sharing(threads -> threads * Integer.BYTES);
    private static final PhaseKernel NOTE = PhaseKernel.of("note");

    private static final int CHANGED = 2 * Is.ROUNDS + 1;
    private static final Storage DRAWN = Storage.ints("drawn", INPUT, CHANGED);
    private static final Storage POSITIONS = Storage.ints("positions", INPUT, Is.TESTS);
    private static final Storage ZERO = Storage.ints("zero", INPUT, 1);
    private static final Storage TESTED = Storage.ints("tested", RESULT, (long) Is.ROUNDS * Is.TESTS);

    private final Is.Size size;
    private final int[] positions;
    private final int stretch;
    private final int stretches;
    private final PhaseKernel scan;
    private final Storage keys, counts, totals, starts, ranks;

    public GpuIs(Is.Size size, int[] positions) {
        this.size = size;
        this.positions = positions.clone();
        stretch = Math.min(LONGEST_STRETCH, size.limit() / LEAST_STRETCHES);
        stretches = size.limit() / stretch;
        scan = PhaseKernel.of("scan", RANK)
                .sharing(threads -> (threads + Math.max(stretch, stretches)) * Integer.BYTES);
        keys = Storage.ints("keys", INPUT, size.keys());
        counts = Storage.ints("counts", SCRATCH, size.limit());
        totals = Storage.ints("totals", SCRATCH, stretches);
        starts = Storage.ints("starts", SCRATCH, stretches);
        ranks = Storage.ints("ranks", RESULT, size.limit());
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(CLEAR, COUNT, TOTAL, scan, NOTE);
    }

    @Override
    public List<Storage> arrays() {
        return List.of(keys, DRAWN, POSITIONS, ZERO, counts, totals, starts, ranks, TESTED);
    }

    @Override
    public void upload(DeviceMemory memory) {
        var random = new NpbRandom(NpbRandom.SEED);
        memory.writeInts(keys, _ -> Is.nextKey(size, random));
        memory.writeInts(DRAWN, this::key);
        memory.writeInts(POSITIONS, i -> positions[i]);
        memory.writeInts(ZERO, _ -> 0);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        List<Call> ranking = List.of(
                count(threads.applyAsInt(COUNT)),
                total(threads.applyAsInt(TOTAL)),
                scan(threads.applyAsInt(scan), 1, stretches, starts, totals, ZERO),
                scan(threads.applyAsInt(scan), stretches, stretch, ranks, counts, starts));
        var calls = new ArrayList<Call>();
        for (int round = 1; round <= Is.ROUNDS; round++) {
            calls.add(clear(threads.applyAsInt(CLEAR), round));
            calls.addAll(ranking);
            calls.add(note(threads.applyAsInt(NOTE), round));
        }
        return calls;
    }

    @Override
    public Is.Ranks result(DeviceMemory memory) {
        int[] last = memory.readInts(ranks);
        return new Is.Ranks(Arrays.stream(memory.readInts(TESTED)).boxed().toList(), value -> last[value]);
    }

    private Call clear(int threads, int round) {
        int limit = size.limit(), written = limit + 2 * Is.ROUNDS;
        Work work = Work.copying(written, 4.0 * written + 8.0 * (Is.ROUNDS - round));
        return Call.covering(
                CLEAR, limit, threads, List.of(counts, keys, DRAWN, limit, round, Call.FIRST_BLOCK), work, s -> {
                    Idioms.oneEach(
                            s,
                            "if (i < limit)",
                            limit,
                            threads,
                            i -> s.global("counts").ints().store("counts[i] = 0", i));
                    Idioms.oneEach(s, "if (i < ROUNDS)", Is.ROUNDS, threads, i -> {
                        declareChange(s, "keys[changedIn] = ", t -> i.of(t) + 1, t -> i.of(t) >= round);
                        declareChange(
                                s, "keys[changedIn + ROUNDS] = ", t -> i.of(t) + 1 + Is.ROUNDS, t -> i.of(t) >= round);
                    });
                });
    }

    private static void declareChange(Simt s, String statement, Simt.Index key, Predicate<Simt.Lane> unchanged) {
        s.when(statement, unchanged, () -> s.global("drawn").ints().load(statement, key));
        s.global("keys").ints().store(statement, key);
    }

    private Call count(int threads) {
        int n = size.keys();
        return Call.covering(
                COUNT,
                n,
                threads,
                List.of(counts, keys, n, Call.FIRST_BLOCK),
                Work.ints(n, 4.0 * n + 8.0 * size.limit()),
                s -> Idioms.oneEach(s, "if (i < n)", n, threads, i -> {
                    s.global("keys").ints().load("atomicAdd", i);
                    s.global("counts").ints().store("atomicAdd", t -> key(i.of(t)));
                }));
    }

    private Call total(int threads) {
        Work work = Work.ints(size.limit() + stretches * (threads - 1.0), 4.0 * (size.limit() + stretches));
        return new Call(TOTAL, stretches, threads, List.of(totals, counts, stretch), work, s -> {
            Idioms.inTurn(s, "j < stretch", stretch, threads, j -> {
                s.global("counts").ints().load("own += counts", t -> s.blockX() * stretch + j.of(t));
                s.compute(1);
            });
            Idioms.sumInto(s, threads, s.shared("part").ints(), s.global("sum").ints());
        });
    }

    private Call scan(int threads, int blocks, int length, Storage to, Storage from, Storage offsets) {
        double additions = 2.0 * length + 2.0 * threads;
        for (int gap = 1; gap < threads; gap *= 2) {
            additions += threads - gap;
        }
        return new Call(
                scan,
                blocks,
                threads,
                List.of(to, from, offsets, length),
                Work.ints(blocks * additions, blocks * (8.0 * length + 4)),
                s -> declareScan(s, threads, length));
    }

    private static void declareScan(Simt s, int threads, int length) {
        Simt.Array tile = s.shared("tile").ints(), part = s.shared("part").ints();
        int first = s.blockX() * length, each = Math.ceilDiv(length, threads) | 1;
        Idioms.inTurn(s, "e < stretch", length, threads, e -> {
            s.global("counts").ints().load("tile[e] = ", t -> first + e.of(t));
            tile.store("tile[e] = ", e);
        });
        for (int doubled = 1; doubled < threads; doubled *= 2) {
            int gap = doubled;
            part.store("part[t] = reached", Simt.Lane::x);
            s.when("if (t >= gap)", t -> t.x() >= gap, () -> {
                part.load("reached += ", t -> t.x() - gap);
                s.compute(1);
            });
        }
        s.global("starts").ints().load("before = starts", _ -> s.blockX());
        s.compute(2);
        s.loop(each, round -> {
            Simt.Index k = t -> t.x() * each + round;
            s.when("k < to", t -> k.of(t) < length, () -> {
                tile.load("own += tile[k]", k);
                s.compute(1);
            });
            s.when("m < to", t -> k.of(t) < length, () -> {
                tile.load("here = tile[m]", k);
                tile.store("tile[m] = before", k);
                s.compute(1);
            });
        });
        Idioms.inTurn(s, "f < stretch", length, threads, f -> {
            tile.load("= tile[f]", f);
            s.global("ranks").ints().store("= tile[f]", t -> first + f.of(t));
        });
    }

    private Call note(int threads, int round) {
        return Call.covering(
                NOTE,
                Is.TESTS,
                threads,
                List.of(TESTED, ranks, keys, POSITIONS, round),
                Work.copying(Is.TESTS, 16.0 * Is.TESTS),
                s -> Idioms.oneEach(s, "if (i < TESTS)", Is.TESTS, threads, i -> {
                    s.global("positions").ints().load("= ranks[keys", i);
                    s.global("keys").ints().load("= ranks[keys", t -> positions[i.of(t)]);
                    s.global("ranks").ints().load("= ranks[keys", t -> key(positions[i.of(t)]));
                    s.global("tested").ints().store("= ranks[keys", t -> (round - 1) * Is.TESTS + i.of(t));
                }));
    }

    /** As it was drawn. A key takes four draws. */
    private int key(int index) {
        return Is.nextKey(size, new NpbRandom(NpbRandom.after(NpbRandom.SEED, 4L * index)));
    }
}

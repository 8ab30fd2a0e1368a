package dev.rafter.kernels.npb.mg.gpu;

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
import dev.rafter.kernels.npb.mg.Mg;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The launches of {@code npb-mg/gpu.cu}. */
public final class GpuMg implements GpuSolver<Double> {
    /** A column this deep reads an eighth more planes than it writes. */
    private static final int DEEPEST = 16;

    private static final int MOST_STRETCHES = 4096;
    private static final int SHORTEST_STRETCH = 4096;
    private static final String NPB = "MG_THREADS_PER_BLOCK_ON_";

    private static final PhaseKernel RESIDUAL = PhaseKernel.of("residual", NPB + "RESID");
    private static final PhaseKernel SMOOTH =
            PhaseKernel.of("smooth", NPB + "PSINV").named("smoothen");
    private static final PhaseKernel RESTRICT =
            PhaseKernel.of("restrict", NPB + "RPRJ3").named("coarsen");
    private static final PhaseKernel PROLONG = PhaseKernel.of("prolong", NPB + "INTERP");
    private static final PhaseKernel CLEAR = PhaseKernel.of("clear", NPB + "ZERO3");
    private static final PhaseKernel NORM =
            PhaseKernel.of("norm", NPB + "NORM2U3").named("squares").sharing(Idioms::sumBytes);
    private static final PhaseKernel TOTAL = PhaseKernel.of("total").sharing(Idioms::sumBytes);
    private static final Storage SQUARES = Storage.doubles("squares", RESULT, 1);

    private final Mg.Size size;
    private final double[] smoother;
    private final int top;
    private final int stretches;
    private final Storage v, partials;

    public GpuMg(Mg.Size size, double[] smoother) {
        this.size = size;
        this.smoother = smoother.clone();
        top = size.levels();
        stretches = Math.clamp(points(top) / SHORTEST_STRETCH, 1, MOST_STRETCHES);
        v = Storage.doubles("v", INPUT, points(top));
        partials = Storage.doubles("partials", SCRATCH, stretches);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(RESIDUAL, SMOOTH, RESTRICT, PROLONG, CLEAR, NORM, TOTAL);
    }

    @Override
    public List<Storage> arrays() {
        var arrays = new ArrayList<>(List.of(v, partials, SQUARES));
        for (int level = top; level >= 1; level--) {
            arrays.addAll(List.of(u(level), r(level)));
        }
        return arrays;
    }

    @Override
    public void upload(DeviceMemory memory) {
        var left = new ArrayDeque<>(Mg.charges(size.n()).stream()
                .sorted(Comparator.comparingInt(Mg.Charge::index))
                .toList());
        memory.writeDoubles(
                v,
                i -> !left.isEmpty() && left.element().index() == i
                        ? left.remove().value()
                        : 0);
    }

    @Override
    public List<Call> restoring(ToIntFunction<PhaseKernel> threads) {
        return List.of(clear(threads.applyAsInt(CLEAR), top));
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        Call residual = residual(threads.applyAsInt(RESIDUAL), top);
        var cycle = new ArrayList<Call>();
        for (int level = top - 1; level >= 1; level--) {
            cycle.add(restrict(threads.applyAsInt(RESTRICT), level));
        }
        for (int level = 1; level <= top; level++) {
            if (level < top) {
                cycle.add(clear(threads.applyAsInt(CLEAR), level));
            }
            if (level > 1) {
                cycle.add(prolong(threads.applyAsInt(PROLONG), level - 1));
                cycle.add(level == top ? residual : residual(threads.applyAsInt(RESIDUAL), level));
            }
            cycle.add(stencil(SMOOTH, threads.applyAsInt(SMOOTH), level, smoother, u(level), r(level)));
        }
        cycle.add(residual);

        List<Call> norm = List.of(
                squares(threads.applyAsInt(NORM)),
                Idioms.total(TOTAL, threads.applyAsInt(TOTAL), SQUARES, partials, 1, stretches));
        var calls = new ArrayList<>(List.of(residual));
        calls.addAll(norm);
        for (int done = 0; done < size.cycles(); done++) {
            calls.addAll(cycle);
        }
        calls.addAll(norm);
        return calls;
    }

    @Override
    public Double result(DeviceMemory memory) {
        return Math.sqrt(memory.readDoubles(SQUARES)[0] / points(top));
    }

    private Call residual(int threads, int level) {
        return stencil(RESIDUAL, threads, level, Mg.minusA(), r(level), level == top ? v : r(level), u(level));
    }

    private static Call stencil(PhaseKernel kernel, int threads, int level, double[] weights, Storage... grids) {
        // A small level needs all the threads that it can get.
        int depth = Math.clamp((1 << level) / DEEPEST, 1, DEEPEST), columns = points(level) / depth;
        var arguments = new ArrayList<Object>(List.of(grids));
        Arrays.stream(weights).forEach(arguments::add);
        arguments.addAll(List.of(level, depth, Call.FIRST_BLOCK));
        // A plane takes 6 additions, and each weighing 5 operations.
        Work work = Work.fp64(19.0 * points(level) + 22.0 * columns, 24.0 * points(level));
        return Call.covering(
                kernel,
                columns,
                threads,
                List.copyOf(arguments),
                work,
                s -> Idioms.oneEach(s, "if (top >= 1", columns, threads, column -> {
                    Points first = (t, i, j, k) -> at(
                            level,
                            column.of(t) + i,
                            (column.of(t) >> level) + j,
                            (column.of(t) >> (2 * level)) * depth + k);
                    around(s, "in", first, -1);
                    around(s, "in", first, 0);
                    s.compute(6);
                    s.loop(depth, k -> {
                        around(s, "in", first, k + 1);
                        s.global("base").load("= base[at", t -> first.at(t, 0, 0, k));
                        s.compute(9);
                        s.global("out").store("= base[at", t -> first.at(t, 0, 0, k));
                    });
                }));
    }

    /** {@code level} is the coarser one. */
    private static Call restrict(int threads, int level) {
        int points = points(level);
        return Call.covering(
                RESTRICT,
                points,
                threads,
                List.of(r(level), r(level + 1), level, Call.FIRST_BLOCK),
                Work.fp64(35.0 * points, 72.0 * points),
                s -> Idioms.oneEach(s, "if (point >= ", points, threads, point -> {
                    Points centre = (t, i, j, k) -> at(
                            level + 1,
                            2 * point.of(t) + 1 + i,
                            2 * (point.of(t) >> level) + 1 + j,
                            2 * (point.of(t) >> (2 * level)) + 1 + k);
                    for (int k = -1; k <= 1; k++) {
                        around(s, "fine", centre, k);
                    }
                    s.compute(11);
                    s.global("coarse").store("coarse[point] = ", point);
                }));
    }

    /** {@code level} is the coarser one. */
    private static Call prolong(int threads, int level) {
        int quads = 2 * points(level);
        return Call.covering(
                PROLONG,
                quads,
                threads,
                List.of(u(level + 1), u(level), level, Call.FIRST_BLOCK),
                Work.fp64(16.0 * quads, 136.0 * points(level)),
                s -> Idioms.oneEach(s, "if (quad >= ", quads, threads, i -> {
                    Simt.Index j = t -> i.of(t) >> (level + 1), k = t -> i.of(t) >> (2 * level + 1);
                    List<String> sums =
                            List.of("+= 0.5 * on", "+= 0.25 * backJ", "+= 0.25 * (on", "+= 0.125 * backBoth");
                    for (int corner = 0; corner < sums.size(); corner++) {
                        int backJ = corner % 2, backK = corner / 2;
                        for (int backI : List.of(1, 0)) {
                            s.global("coarse")
                                    .load(
                                            "return coarse[",
                                            t -> at(level, (i.of(t) - backI) >> 1, j.of(t) - backJ, k.of(t) - backK));
                        }
                        Simt.Index point =
                                t -> at(level + 1, i.of(t), 2 * j.of(t) + 1 - backJ, 2 * k.of(t) + 1 - backK);
                        s.global("fine").load(sums.get(corner), point);
                        s.compute(3);
                        s.global("fine").store(sums.get(corner), point);
                    }
                }));
    }

    private static Call clear(int threads, int level) {
        int points = points(level);
        return Call.covering(
                CLEAR,
                points,
                threads,
                List.of(u(level), points, Call.FIRST_BLOCK),
                Work.copying(points, 8.0 * points),
                s -> Idioms.oneEach(
                        s,
                        "if (i < points)",
                        points,
                        threads,
                        i -> s.global("grid").store("grid[i] = 0", i)));
    }

    private Call squares(int threads) {
        int stretch = points(top) / stretches;
        Work work = Work.fp64(2.0 * points(top) + stretches * (threads - 1.0), 8.0 * (points(top) + stretches));
        return new Call(NORM, stretches, threads, List.of(partials, r(top), stretch, Call.FIRST_BLOCK), work, s -> {
            Idioms.inTurn(s, "i < stretch", stretch, threads, i -> {
                s.global("r").load("value = r[", t -> s.blockX() * stretch + i.of(t));
                s.compute(1);
            });
            Idioms.sumInto(s, threads);
        });
    }

    /** The index of the point that lies so far from a thread's own. */
    private interface Points {
        int at(Simt.Lane thread, int i, int j, int k);
    }

    private static void around(Simt s, String grid, Points points, int k) {
        List<String> statements = List.of("found.centre = ", "found.sides = ", "found.diagonals = ");
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int i = neighbour % 3 - 1, j = neighbour / 3 - 1;
            s.global(grid).load(statements.get(i * i + j * j), t -> points.at(t, i, j, k));
        }
        s.compute(6);
    }

    private static int at(int level, int i, int j, int k) {
        int mask = (1 << level) - 1;
        return ((((k & mask) << level) | (j & mask)) << level) | (i & mask);
    }

    private static int points(int level) {
        return 1 << (3 * level);
    }

    private static Storage u(int level) {
        return Storage.doubles("u[" + level + "]", SCRATCH, points(level));
    }

    private static Storage r(int level) {
        return Storage.doubles("r[" + level + "]", SCRATCH, points(level));
    }
}

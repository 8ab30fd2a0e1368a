package dev.rafter.kernels.spmv.gpu;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.spmv.Product;
import dev.rafter.kernels.spmv.matrix.CompressedRows;

/** The launch of {@code spmv/row-per-team.cu}. */
public final class RowPerTeam extends OnDevice {
    /** The largest team, and so the smallest block. */
    public static final int WARP = 32;

    public static final PhaseKernel KERNEL = PhaseKernel.of("multiply").sharing(Idioms::sumBytes);

    public RowPerTeam(Product problem) {
        super(problem, KERNEL);
    }

    @Override
    Call call(int threads) {
        CompressedRows a = matrix();
        // The least power of two that takes an average row in one round.
        int team = Integer.highestOneBit(2 * Math.clamp(a.entries() / a.rows, 2, WARP) - 1);
        return new Call(
                KERNEL,
                Math.ceilDiv(a.rows, threads / team),
                threads,
                arguments(team),
                work(2.0 * a.entries() + (team - 1.0) * a.rows),
                s -> declare(s, a, team, threads / team));
    }

    private static void declare(Simt s, CompressedRows a, int team, int teams) {
        int top = s.blockX() * teams, rounds = Math.ceilDiv(a.longest(top, Math.min(a.rows, top + teams)), team);
        Simt.Index i = t -> top + t.x() / team, member = t -> t.x() % team;
        Simt.Array part = s.shared("part");
        s.when("if (i < rows) {", t -> i.of(t) < a.rows, () -> {
            s.global("start").ints().load("end = start", t -> i.of(t) + 1);
            s.global("start").ints().load("k = start", i);
            RowLoop.declare(
                    s, "k", t -> a.start[i.of(t)] + member.of(t), t -> a.start[i.of(t) + 1], team, rounds, a.column);
            part.store("part[t] = sum", Simt.Lane::x);
        });
        for (int left = team / 2; left > 0; left /= 2) {
            int gap = left;
            s.when("member < gap", t -> i.of(t) < a.rows && member.of(t) < gap, () -> {
                part.load("sum += part", t -> t.x() + gap);
                s.compute(1);
                part.store("sum += part", Simt.Lane::x);
            });
        }
        s.when(
                "member == 0",
                t -> i.of(t) < a.rows && member.of(t) == 0,
                () -> s.global("y").store("y[i] = sum", i));
    }
}

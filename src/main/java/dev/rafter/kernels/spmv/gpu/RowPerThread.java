package dev.rafter.kernels.spmv.gpu;

import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.spmv.Product;
import dev.rafter.kernels.spmv.matrix.CompressedRows;

/** The launch of {@code spmv/row-per-thread.cu}. */
public final class RowPerThread extends OnDevice {
    public static final PhaseKernel KERNEL = PhaseKernel.of("multiply");

    public RowPerThread(Product problem) {
        super(problem, KERNEL);
    }

    @Override
    Call call(int threads) {
        CompressedRows a = matrix();
        return Call.covering(KERNEL, a.rows, threads, arguments(), work(2.0 * a.entries()), s -> {
            int top = s.blockX() * threads, rounds = a.longest(top, Math.min(a.rows, top + threads));
            Idioms.oneEach(s, "if (i < rows)", a.rows, threads, i -> {
                s.global("start").ints().load("end = start", t -> i.of(t) + 1);
                s.global("start").ints().load("k = start", i);
                RowLoop.declare(s, "k", t -> a.start[i.of(t)], t -> a.start[i.of(t) + 1], 1, rounds, a.column);
                s.global("y").store("y[i] = sum", i);
            });
        });
    }
}

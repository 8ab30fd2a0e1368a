package dev.rafter.kernels.bigmul.gpu;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import java.util.List;
import java.util.function.ToIntFunction;

/** The schoolbook product, a thread for each column. */
public final class Columns implements GpuSolver<long[]> {
    private static final PhaseKernel COLUMNS = PhaseKernel.of("columns").named("sumColumns");

    public static final List<PhaseKernel> KERNELS = List.of(COLUMNS);

    /** A multiply, an add, and the comparison and the add of its carry. */
    private static final int PER_PRODUCT = 4;

    private final Words words;

    public Columns(Operands operands) {
        words = new Words(operands);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return KERNELS;
    }

    @Override
    public List<Storage> arrays() {
        return List.of(words.operands, words.sums);
    }

    @Override
    public void upload(DeviceMemory memory) {
        words.upload(memory);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threadsOf) {
        int threads = threadsOf.applyAsInt(COLUMNS), n = words.count;
        return List.of(Call.covering(
                COLUMNS,
                n,
                threads,
                List.of(words.sums, words.operands, n, Call.FIRST_BLOCK),
                Work.ints(PER_PRODUCT * (double) n * n, words.operands.bytes() + (double) words.sums.bytes()),
                s -> Idioms.oneEach(s, "own >= n", n, threads, own -> declare(s, own))));
    }

    private void declare(Simt s, Simt.Index own) {
        int n = words.count;
        Simt.Array a = s.global("a").ints(), b = s.global("b").ints();
        s.loop(n, i -> {
            a.load("a[i] *", _ -> i);
            b.load("a[i] *", t -> n + Math.floorMod(own.of(t) - i, n));
            s.compute(PER_PRODUCT);
        });
        words.declareStores(s, own);
        s.when("own + 1 < n", t -> own.of(t) + 1 < n, () -> words.declareStores(s, t -> n + own.of(t)));
    }

    @Override
    public long[] result(DeviceMemory memory) {
        return words.product(memory);
    }
}

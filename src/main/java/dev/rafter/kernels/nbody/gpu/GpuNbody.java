package dev.rafter.kernels.nbody.gpu;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.gpu.DeviceArray;
import dev.rafter.kernels.gpu.GpuKernel;
import dev.rafter.kernels.gpu.GpuWork;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.nbody.Nbody;
import dev.rafter.kernels.nbody.Reference;
import dev.rafter.model.Gpu;
import dev.rafter.model.Precision;
import java.util.List;
import java.util.function.DoubleSupplier;

/** The ladder of all-pairs gravity on a GPU. */
public final class GpuNbody implements GpuKernel {
    /** For each pair: three subtractions, six multiply-adds, the reciprocal root and three multiplications. */
    static final int INSTRUCTIONS = 13;

    /** The last step needs 2048 bodies to give a multiprocessor four blocks, while the time grows with n². */
    @Override
    public Kernel.Parameter size(Gpu gpu) {
        int n = switch (gpu.kind()) {
            case GPU -> gpu.sharesHostMemory() ? 1 << 15 : Math.min(2048 * gpu.multiprocessors(), 1 << 18);
            case CPU -> gpu.multiprocessors() <= 8 ? 4096 : 16_384;
            case OTHER -> 64;
        };
        return new Kernel.Parameter("n", n, 1, Nbody.MOST_BODIES);
    }

    /** As on the CPU. The sources spend one more multiplication on each pair, which spares them the division. */
    @Override
    public GpuWork work(int n) {
        return GpuWork.computing(18.0 * n * n).touching(7.0 * n);
    }

    /** No finding leads to the last step: it saves a load in 28 instructions, and hides latency, which no rule sees. */
    @Override
    public List<Rung> ladder() {
        return List.of(
                new Rung("naive", new Naive(), null),
                new Rung("shared-tiles", new Tiles(1), "low-reuse"),
                new Rung("two-bodies", new Tiles(2), null));
    }

    @Override
    public Answer check(int n, Precision precision, DoubleSupplier a) {
        return new Reference(n, precision)
                .check(new double[][] {Inputs.take(a, n), Inputs.take(a, n), Inputs.take(a, n)});
    }

    static List<Object> arguments(int n) {
        return List.of(
                DeviceArray.result("a", 3L * n),
                DeviceArray.input("x", n, 1),
                DeviceArray.input("y", n, 2),
                DeviceArray.input("z", n, 3),
                DeviceArray.input("mass", n, 4).around(Reference.MEAN_MASS),
                n);
    }

    /** Declares the loads of a position, by an index that the source spells {@code name}. */
    static void loadPosition(Simt s, String name, Simt.Index body) {
        for (String axis : List.of("x", "y", "z")) {
            s.global(axis).load(axis + "[" + name + "]", body);
        }
    }

    /** Declares the loads of the other body, which every source calls {@code j}. */
    static void loadOther(Simt s, Simt.Index j) {
        loadPosition(s, "j", j);
        s.global("mass").load("mass[j]", j);
    }

    /** Declares the stores of an acceleration. */
    static void store(Simt s, int n, Simt.Index i) {
        s.global("a").store("a[i]", i);
        s.global("a").store("a[n + i]", t -> n + i.of(t));
        s.global("a").store("a[2 * n + i]", t -> 2 * n + i.of(t));
    }
}

package dev.rafter.kernels;

import dev.rafter.kernels.bigmul.Bigmul;
import dev.rafter.kernels.c45.C45;
import dev.rafter.kernels.cart.Cart;
import dev.rafter.kernels.jacobi.Jacobi;
import dev.rafter.kernels.matmul.Matmul;
import dev.rafter.kernels.nbody.Nbody;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.ep.Ep;
import dev.rafter.kernels.npb.ft.Ft;
import dev.rafter.kernels.npb.is.Is;
import dev.rafter.kernels.npb.mg.Mg;
import dev.rafter.kernels.reduce.Reduce;
import dev.rafter.kernels.sgp4.Sgp4;
import dev.rafter.kernels.spmv.Spmv;
import dev.rafter.kernels.transpose.Transpose;
import dev.rafter.kernels.triad.Triad;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The catalogue. */
public final class Kernels {
    public static final List<Kernel> ALL =
            List.of(new Triad(), new Matmul(), new Jacobi(), new Transpose(), new Reduce(), new Nbody());

    public static final List<Application<?, ?>> APPLICATIONS =
            List.of(new Spmv(), new Sgp4(), new Bigmul(), new C45(), new Cart());

    public static final List<Benchmark<?>> BENCHMARKS = List.of(new Ep(), new Cg(), new Mg(), new Ft(), new Is());

    private Kernels() {}

    public static Stream<Workload<?, ?>> workloads() {
        return Stream.concat(APPLICATIONS.stream(), BENCHMARKS.stream());
    }

    /** Empty for a {@link Kernel}. */
    public static Optional<Workload<?, ?>> workload(String id) {
        return workloads().filter(workload -> workload.id().equals(id)).findFirst();
    }

    public static Kernel named(String id) {
        return ALL.stream().filter(kernel -> kernel.id().equals(id)).findFirst().orElseThrow();
    }

    public static Kernel.Rung rung(String kernel, String step) {
        Kernel named = named(kernel);
        return Stream.concat(named.ladder().stream(), named.inC().map(CKernel::likeOnThreads).stream())
                .filter(rung -> rung.id().equals(step))
                .findFirst()
                .orElseThrow();
    }
}

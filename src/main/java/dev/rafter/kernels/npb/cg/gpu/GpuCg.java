package dev.rafter.kernels.npb.cg.gpu;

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
import dev.rafter.kernels.npb.cg.Cg;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The launches of {@code npb-cg/gpu.cu}. */
public final class GpuCg implements GpuSolver<Double> {
    private static final int STRETCH = 1024;
    private static final String NPB = "CG_THREADS_PER_BLOCK_ON_KERNEL_";

    private static final PhaseKernel START = PhaseKernel.of("start", NPB + "ONE");
    private static final PhaseKernel MULTIPLY =
            PhaseKernel.of("multiply", NPB + "THREE", NPB + "EIGHT").sharing(Product::sharedBytes);
    private static final PhaseKernel DOT = PhaseKernel.of("dot", NPB + "FOUR", NPB + "SIX", NPB + "TWO", NPB + "TEN")
            .named("dotProduct")
            .sharing(Idioms::sumBytes);
    private static final PhaseKernel TOTAL = PhaseKernel.of("total").sharing(Idioms::sumBytes);
    private static final PhaseKernel UPDATE = PhaseKernel.of("update", NPB + "FIVE");
    private static final PhaseKernel DIRECTION = PhaseKernel.of("direction", NPB + "SEVEN");
    private static final PhaseKernel DISTANCE =
            PhaseKernel.of("distance", NPB + "NINE").named("squaredDistance").sharing(Idioms::sumBytes);
    private static final PhaseKernel NORMALISE = PhaseKernel.of("normalise", NPB + "ELEVEN");

    /** Two for ρ, used in turn, since an iteration needs the one before as well. */
    private static final List<Storage> RHO = List.of(scalar("rho"), scalar("rhoBefore"));

    private static final Storage PQ = scalar("pq");
    private static final Storage XZ = scalar("xz");
    private static final Storage ZZ = scalar("zz");
    private static final Storage GAP = scalar("distance");
    private static final Storage ZETA = Storage.doubles("zeta", RESULT, 1);

    private final Cg.Size size;
    private final int n;
    private final int stretches;
    private final Product product;
    private final Storage ones, x, z, p, q, r, partials;

    public GpuCg(Cg.Size size) {
        this.size = size;
        n = size.n();
        stretches = Math.ceilDiv(n, STRETCH);
        product = new Product(size);
        ones = Storage.doubles("ones", INPUT, n);
        x = Storage.doubles("x", SCRATCH, n);
        z = Storage.doubles("z", SCRATCH, n);
        p = Storage.doubles("p", SCRATCH, n);
        q = Storage.doubles("q", SCRATCH, n);
        r = Storage.doubles("r", SCRATCH, n);
        partials = Storage.doubles("partials", SCRATCH, stretches);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(START, MULTIPLY, DOT, TOTAL, UPDATE, DIRECTION, DISTANCE, NORMALISE);
    }

    @Override
    public List<Storage> arrays() {
        return Stream.of(product.arrays(), List.of(ones, x, z, p, q, r, partials, PQ, XZ, ZZ, GAP, ZETA), RHO)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void upload(DeviceMemory memory) {
        product.upload(memory);
        memory.writeDoubles(ones, _ -> 1);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        Call multiply = product.call(MULTIPLY, threads.applyAsInt(MULTIPLY), q, p);
        List<List<Call>> iterations = List.of(
                iteration(threads, multiply, RHO.get(0), RHO.get(1)),
                iteration(threads, multiply, RHO.get(1), RHO.get(0)));
        // The first step reads ones in place of x, so nothing needs restoring.
        var calls = new ArrayList<>(step(threads, iterations, ones));
        List<Call> later = step(threads, iterations, x);
        for (int step = 1; step < size.steps(); step++) {
            calls.addAll(later);
        }
        return calls;
    }

    @Override
    public Double result(DeviceMemory memory) {
        return memory.readDoubles(ZETA)[0];
    }

    private List<Call> step(ToIntFunction<PhaseKernel> threads, List<List<Call>> iterations, Storage given) {
        var calls = new ArrayList<Call>();
        calls.add(start(threads.applyAsInt(START), given));
        calls.addAll(dot(threads, RHO.getFirst(), r, r));
        for (int iteration = 0; iteration < Cg.ITERATIONS; iteration++) {
            calls.addAll(iterations.get(iteration % 2));
        }
        calls.add(product.call(MULTIPLY, threads.applyAsInt(MULTIPLY), r, z));
        calls.add(distance(threads.applyAsInt(DISTANCE), given));
        calls.add(total(threads, GAP));
        calls.addAll(dot(threads, XZ, given, z));
        calls.addAll(dot(threads, ZZ, z, z));
        calls.add(normalise(threads.applyAsInt(NORMALISE)));
        return calls;
    }

    private List<Call> iteration(ToIntFunction<PhaseKernel> threads, Call multiply, Storage rho, Storage next) {
        var calls = new ArrayList<>(List.of(multiply));
        calls.addAll(dot(threads, PQ, p, q));
        calls.add(update(threads.applyAsInt(UPDATE), rho));
        calls.addAll(dot(threads, next, r, r));
        calls.add(direction(threads.applyAsInt(DIRECTION), next, rho));
        return calls;
    }

    private Call start(int threads, Storage given) {
        return Call.covering(
                START,
                n,
                threads,
                List.of(z, r, p, given, n),
                Work.copying(3.0 * n, 32.0 * n),
                s -> Idioms.oneEach(s, "if (i < n)", n, threads, i -> {
                    s.global("x").load("given = x[i]", i);
                    s.global("z").store("z[i] = 0", i);
                    s.global("r").store("r[i] = given", i);
                    s.global("p").store("p[i] = given", i);
                }));
    }

    private List<Call> dot(ToIntFunction<PhaseKernel> sizes, Storage result, Storage a, Storage b) {
        int threads = sizes.applyAsInt(DOT);
        Call parts = new Call(
                DOT,
                stretches,
                threads,
                List.of(partials, a, b, n),
                summing(2, a.equals(b) ? 1 : 2, threads),
                s -> sumStretch(s, "i < end", threads, i -> {
                    s.global("a").load("a[i] * b[i]", i);
                    s.global("b").load("a[i] * b[i]", i);
                    s.compute(1);
                }));
        return List.of(parts, total(sizes, result));
    }

    private Call total(ToIntFunction<PhaseKernel> threads, Storage result) {
        return Idioms.total(TOTAL, threads.applyAsInt(TOTAL), result, partials, 1, stretches);
    }

    private Call update(int threads, Storage rho) {
        return Call.covering(
                UPDATE,
                n,
                threads,
                List.of(z, r, p, q, rho, PQ, n),
                Work.fp64(5.0 * n, 48.0 * n + 16),
                s -> Idioms.oneEach(s, "if (j < n)", n, threads, j -> {
                    s.global("rho").load("alpha = rho[0]", _ -> 0);
                    s.global("pq").load("alpha = rho[0]", _ -> 0);
                    s.global("p").load("z[j] +=", j);
                    s.global("z").load("z[j] +=", j);
                    s.global("z").store("z[j] +=", j);
                    s.global("q").load("r[j] -=", j);
                    s.global("r").load("r[j] -=", j);
                    s.global("r").store("r[j] -=", j);
                    s.compute(3);
                }));
    }

    private Call direction(int threads, Storage rho, Storage before) {
        return Call.covering(
                DIRECTION,
                n,
                threads,
                List.of(p, r, rho, before, n),
                Work.fp64(3.0 * n, 24.0 * n + 16),
                s -> Idioms.oneEach(s, "if (k < n)", n, threads, k -> {
                    s.global("rho").load("p[k] = r[k]", _ -> 0);
                    s.global("rhoBefore").load("p[k] = r[k]", _ -> 0);
                    s.global("r").load("p[k] = r[k]", k);
                    s.global("p").load("p[k] = r[k]", k);
                    s.compute(2);
                    s.global("p").store("p[k] = r[k]", k);
                }));
    }

    private Call distance(int threads, Storage given) {
        return new Call(
                DISTANCE,
                stretches,
                threads,
                List.of(partials, given, r, n),
                summing(3, 2, threads),
                s -> sumStretch(s, "j < end", threads, j -> {
                    s.global("x").load("x[j] - r[j]", j);
                    s.global("r").load("x[j] - r[j]", j);
                    s.compute(2);
                }));
    }

    private Call normalise(int threads) {
        return Call.covering(
                NORMALISE,
                n,
                threads,
                List.of(x, ZETA, z, XZ, ZZ, size.shift(), n),
                Work.fp64(2.0 * n + 2, 16.0 * n + 24),
                s -> Idioms.oneEach(s, "if (m < n)", n, threads, m -> {
                    s.global("z").load("x[m] = ", m);
                    s.global("zz").load("x[m] = ", _ -> 0);
                    s.compute(2);
                    s.global("x").store("x[m] = ", m);
                    s.when("if (m == 0)", t -> m.of(t) == 0, () -> {
                        s.global("xz").load("zeta[0] = ", _ -> 0);
                        s.compute(2);
                        s.global("zeta").store("zeta[0] = ", _ -> 0);
                    });
                }));
    }

    private Work summing(int operationsEach, int vectors, int threads) {
        return Work.fp64(
                (double) operationsEach * n + stretches * (threads - 1.0), 8.0 * vectors * n + 8.0 * stretches);
    }

    private void sumStretch(Simt s, String guard, int threads, Consumer<Simt.Index> term) {
        int first = s.blockX() * STRETCH;
        Idioms.inTurn(s, guard, Math.min(STRETCH, n - first), threads, i -> term.accept(t -> first + i.of(t)));
        Idioms.sumInto(s, threads);
    }

    private static Storage scalar(String name) {
        return Storage.doubles(name, SCRATCH, 1);
    }
}

package dev.rafter.kernels.npb.ft.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.RESULT;
import static dev.rafter.kernels.gpu.DeviceArray.Role.SCRATCH;

import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ft.Ft;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The launches of {@code npb-ft/gpu.cu}. */
public final class GpuFt implements GpuSolver<double[]> {
    /** So many points make up for a thread's jump to its first. */
    private static final int DRAWN_EACH = 16;

    private static final String NPB = "FT_THREADS_PER_BLOCK_ON_";

    private static final PhaseKernel INITIAL =
            PhaseKernel.of("initial", NPB + "COMPUTE_INITIAL_CONDITIONS", NPB + "COMPUTE_INDEXMAP");
    private static final PhaseKernel EVOLVE = PhaseKernel.of("evolve", NPB + "EVOLVE");
    private static final PhaseKernel CHECKSUM =
            PhaseKernel.of("checksum", NPB + "CHECKSUM").sharing(Idioms::sumBytes);

    private final Ft.Size size;
    private final int points;
    private final Axis x, y, z;
    private final PhaseKernel fftX, fftY, fftZ;
    private final Storage spectrum, field, damping, roots, checksums;

    public GpuFt(Ft.Size size) {
        this.size = size;
        points = size.points();
        x = new Axis(size, size.nx(), 1);
        y = new Axis(size, size.ny(), size.nx());
        z = new Axis(size, size.nz(), size.nx() * size.ny());
        fftX = PhaseKernel.of("fft-x", NPB + "FFTX_2", NPB + "FFTX_1", NPB + "FFTX_3")
                .named("fftX")
                .sharing(_ -> x.tileBytes());
        fftY = PhaseKernel.of("fft-y", NPB + "FFTY_2", NPB + "FFTY_1", NPB + "FFTY_3")
                .named("fftY")
                .sharing(_ -> y.tileBytes());
        fftZ = PhaseKernel.of("fft-z", NPB + "FFTZ_2", NPB + "FFTZ_1", NPB + "FFTZ_3")
                .named("fftZ")
                .sharing(_ -> z.tileBytes());
        spectrum = Storage.doubles("spectrum", SCRATCH, 2L * points);
        field = Storage.doubles("field", SCRATCH, 2L * points);
        damping = Storage.doubles("damping", SCRATCH, points);
        roots = Storage.doubles("roots", SCRATCH, 2L * size.longestSide());
        checksums = Storage.doubles("checksums", RESULT, 2L * size.steps());
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(INITIAL, fftX, fftY, fftZ, EVOLVE, CHECKSUM);
    }

    @Override
    public List<Storage> arrays() {
        return List.of(spectrum, field, damping, roots, checksums);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        var calls = new ArrayList<>(List.of(initial(threads.applyAsInt(INITIAL))));
        calls.addAll(transform(threads, spectrum, false));
        Call evolve = evolve(threads.applyAsInt(EVOLVE));
        List<Call> back = transform(threads, field, true);
        for (int time = 0; time < size.steps(); time++) {
            calls.add(evolve);
            calls.addAll(back);
            calls.add(checksum(threads.applyAsInt(CHECKSUM), time));
        }
        return calls;
    }

    @Override
    public double[] result(DeviceMemory memory) {
        return memory.readDoubles(checksums);
    }

    private List<Call> transform(ToIntFunction<PhaseKernel> threads, Storage to, boolean back) {
        return List.of(
                x.call(fftX, threads.applyAsInt(fftX), back, to, spectrum, roots),
                y.call(fftY, threads.applyAsInt(fftY), back, to, roots, size.nx()),
                z.call(fftZ, threads.applyAsInt(fftZ), back, to, roots, size.nx() * size.ny()));
    }

    private Call initial(int threads) {
        int workers = points / DRAWN_EACH, rootCount = size.longestSide();
        List<Object> arguments = List.of(
                spectrum,
                damping,
                roots,
                NpbRandom.SEED,
                NpbRandom.after(1, 2L * workers),
                Ft.DAMPING,
                Axis.bits(size.nx()),
                Axis.bits(size.ny()),
                Axis.bits(size.nz()),
                Axis.bits(rootCount),
                workers,
                Call.FIRST_BLOCK);
        // Of the integers, a point's two draws take two products and two masks. A thread's first draw is one more
        // product.
        var work = new Work(
                4.0 * points + 3.0 * rootCount,
                4.0 * points + workers + NpbRandom.jumpOperations(workers, 2),
                0,
                24.0 * points + 16.0 * rootCount);
        return Call.covering(
                INITIAL,
                workers,
                threads,
                arguments,
                work,
                s -> Idioms.oneEach(s, "if (own >= threads)", workers, threads, own -> {
                    s.when("if (own < 1", t -> own.of(t) < rootCount, () -> {
                        s.compute(3);
                        s.global("roots").wide().store("roots[own] = ", own);
                    });
                    s.loop(DRAWN_EACH, round -> {
                        s.compute(8);
                        s.global("field").wide().store("field[i] = ", t -> round * workers + own.of(t));
                        s.global("damping").store("damping[i] = ", t -> round * workers + own.of(t));
                    });
                }));
    }

    private Call evolve(int threads) {
        return Call.covering(
                EVOLVE,
                points,
                threads,
                List.of(spectrum, damping, points, Call.FIRST_BLOCK),
                Work.fp64(2.0 * points, 40.0 * points),
                s -> Idioms.oneEach(s, "if (i < points)", points, threads, i -> {
                    s.global("spectrum").wide().load("before = spectrum[i]", i);
                    s.global("damping").load("kept = damping[i]", i);
                    s.compute(2);
                    s.global("spectrum").wide().store("spectrum[i] = ", i);
                }));
    }

    private Call checksum(int threads, int time) {
        int nx = size.nx(), ny = size.ny(), nz = size.nz();
        // The points come round again after the longest side.
        Work work = Work.fp64(2 * (2.0 * Ft.CHECKED + threads - 1), 16.0 * size.longestSide() + 16);
        return new Call(CHECKSUM, 2, threads, List.of(checksums, field, 1.0 / points, nx, ny, nz, time), work, s -> {
            Idioms.inTurn(s, "j <= CHECKED", Ft.CHECKED, threads, index -> {
                s.global("field").load("own += scale", t -> {
                    int j = index.of(t) + 1;
                    return 2 * (j % nx + nx * (3 * j % ny + ny * (5 * j % nz))) + s.blockX();
                });
                s.compute(1);
            });
            Idioms.sumInto(s, threads);
        });
    }
}

package dev.rafter.worker.gpu.phases;

import dev.rafter.device.GpuDevice;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.model.BlockLimits;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.Launch;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Occupancy;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A step's kernels as one device has compiled them, and the threads per block that they allow. */
record LoadedSource(GpuDevice device, Workload<?, ?> workload, GpuRung<?, ?> rung) {

    /** For messages. A workload's only step needs no name. */
    String name() {
        return workload.gpuLadder().size() == 1 ? workload.id() : workload.id() + ":" + rung.id();
    }

    /** The parameter that sets a kernel's threads per block. */
    String blockOf(PhaseKernel kernel) {
        return rung.phased() ? Launch.blockOf(kernel.id()) : Launch.BLOCK;
    }

    String text() {
        return WorkloadCatalogue.program(workload, rung).text();
    }

    GpuDevice.Function function(PhaseKernel kernel) {
        return device.load(WorkloadCatalogue.program(workload, rung), kernel.function());
    }

    GpuDevice.Needs needs(PhaseKernel kernel, int threads) {
        return function(kernel).needs(kernel.sharedBytes().applyAsInt(threads));
    }

    /** Null unless the device tells its limits and the kernel's registers. */
    @Nullable
    Occupancy occupancy(PhaseKernel kernel, int threads) {
        GpuDevice.Needs needs = needs(kernel, threads);
        Multiprocessor unit = device.gpu().multiprocessor();
        Integer registers = needs.registers();
        return unit == null || registers == null ? null : Occupancy.of(unit, threads, registers, needs.sharedBytes());
    }

    /** Refuses, as bad input, a block that the compiled kernel cannot be launched with. */
    void check(PhaseKernel kernel, int threads) {
        int most = allowed(kernel).most();
        if (threads <= most) {
            return;
        }
        GpuDevice.Needs needs = needs(kernel, threads);
        String name = blockOf(kernel), given = Integer.toString(threads), limit = Integer.toString(most);
        Integer registers = needs.registers();
        if (threads <= needs.mostThreadsPerBlock()
                && needs.sharedBytes() > device.gpu().sharedBytesPerBlock()) {
            throw Problem.badInput(
                    "trial.phase.shared",
                    name(),
                    name,
                    given,
                    limit,
                    Units.size((double) needs.sharedBytes()),
                    Units.size((double) device.gpu().sharedBytesPerBlock()));
        }
        throw registers == null
                ? Problem.badInput("trial.phase.driver", name(), name, given, limit)
                : Problem.badInput("trial.phase.registers", name(), name, given, limit, registers);
    }

    BlockLimits limits(GpuSolver<?> solver, PhaseKernel kernel) {
        Blocks blocks = allowed(kernel);
        Gpu gpu = device.gpu();
        // cudaOccupancyMaxPotentialBlockSize tries every whole number of warps.
        List<Integer> sizes = gpu.multiprocessor() != null && blocks.most() >= Multiprocessor.WARP
                ? IntStream.rangeClosed(1, blocks.most() / Multiprocessor.WARP)
                        .mapToObj(warps -> warps * Multiprocessor.WARP)
                        .filter(blocks::allow)
                        .toList()
                : blocks.candidates(gpu.warpSize());
        Fill best = sizes.stream()
                .map(threads -> fill(solver, kernel, threads))
                .max(Comparator.comparingLong(Fill::busyUnits)
                        .thenComparingLong(Fill::warps)
                        .thenComparingInt(Fill::threads))
                .orElseThrow();
        return new BlockLimits(kernel.id(), blocks, best.threads());
    }

    /**
     * How well a kernel's largest grid fills the device.
     *
     * @param busyUnits the multiprocessors that get a block. It comes first: a small grid has as many warps in a few large
     *     blocks as in many small ones.
     * @param warps those that are resident at once; zero if the device does not tell
     */
    private record Fill(int threads, long busyUnits, long warps) {}

    private Fill fill(GpuSolver<?> solver, PhaseKernel kernel, int threads) {
        List<Call> calls = solver.calls(_ -> threads);
        long blocks = calls.stream()
                .filter(call -> call.kernel().equals(kernel))
                .mapToLong(Call::blocks)
                .max()
                .orElseThrow();
        long units = device.gpu().multiprocessors();
        Occupancy occupancy = occupancy(kernel, threads);
        long resident = occupancy == null ? 0 : Math.min(blocks, occupancy.blocks() * units);
        return new Fill(threads, Math.min(blocks, units), resident * Math.ceilDiv(threads, Multiprocessor.WARP));
    }

    /** Refuses a kernel that no block would suit. */
    private Blocks allowed(PhaseKernel kernel) {
        long shared = device.gpu().sharedBytesPerBlock();
        int most = Math.min(device.gpu().mostThreadsPerBlock(), needs(kernel, 1).mostThreadsPerBlock());
        return IntStream.iterate(Math.min(most, rung.blocks().most()), threads -> threads > 0, threads -> threads - 1)
                .filter(threads -> needs(kernel, threads).sharedBytes() <= shared)
                .boxed()
                .findFirst()
                .flatMap(threads -> WorkloadCatalogue.upTo(rung.blocks(), threads))
                .orElseThrow(() -> Problem.badInput(
                        "trial.phase.no-block",
                        name(),
                        kernel.id(),
                        Units.size((double) needs(kernel, 1).sharedBytes()),
                        Units.size((double) shared)));
    }
}

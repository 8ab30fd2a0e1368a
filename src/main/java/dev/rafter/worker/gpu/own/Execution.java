package dev.rafter.worker.gpu.own;

import dev.rafter.device.CompileErrors;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.model.Inspection;
import dev.rafter.model.Launch;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Occupancy;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import dev.rafter.worker.gpu.Watchdog;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's kernel, compiled, with its arrays on the device. */
final class Execution implements AutoCloseable {
    /** Fresh data must make a launch this much longer or shorter to count as other work, and not as noise. */
    private static final double OTHER_WORK = 1.5;

    private static final double JITTER_SECONDS = 20e-6;
    private static final int TRIES = 3;
    private static final double LONG_SECONDS = 0.5;

    final Operands operands;

    private final GpuDevice device;
    private final Layout layout;
    private final GpuDevice.Function function;
    private final Object[] arguments;

    Execution(GpuDevice device, MemorySegment staging, Layout layout, Seeds seeds) {
        this.device = device;
        this.layout = layout;
        layout.requireRoom(device.gpu());
        try {
            function = device.load(layout.program(), layout.function());
        } catch (CompileErrors errors) {
            Inspection.Diagnostic first = errors.diagnostics().getFirst();
            throw Problem.badInput("cuda.not-compiled", first.message()).at(first.line());
        }
        operands = new Operands(device, staging, layout.arrays(), seeds);
        arguments = layout.arguments().stream()
                .map(argument -> argument instanceof Layout.Array array ? operands.buffer(array) : argument)
                .toArray();
    }

    /** Refuses a launch that the system would end. Nobody knows where a user's grid could be cut into bands. */
    void requireBrief(Watchdog watchdog) {
        double seconds =
                layout.grid().y() * watchdog.secondsPerRow(layout.grid(), part -> device.seconds(() -> launch(part)));
        // The estimate errs long, and the limit has a wide margin.
        if (seconds > 2 * watchdog.longestSeconds()) {
            throw Problem.badInput("cuda.watchdog", Units.seconds(seconds));
        }
        operands.restore(operands.changed());
    }

    /** One launch that stays within its arrays. Returns those that it has changed since they were last restored. */
    List<Layout.Array> once() {
        secondsPerCall(1);
        operands.requireGuardsIntact();
        return operands.changed();
    }

    /** The mean time of so many launches, each on what the one before has left. */
    double secondsPerCall(int calls) {
        double seconds = device.seconds(() -> {
            for (int call = 0; call < calls; call++) {
                launch(layout.grid());
            }
        });
        return Math.max(1e-9, seconds) / calls;
    }

    /** Likewise, each on fresh data. */
    double secondsPerFreshCall(int calls, List<Layout.Array> results) {
        double seconds = 0;
        for (int call = 0; call < calls; call++) {
            operands.restore(results);
            seconds += secondsPerCall(1);
        }
        return seconds / calls;
    }

    /** Whether a launch on what many have left takes another time than one on fresh data, as sorting or decaying does. */
    boolean ages(List<Layout.Array> results) {
        double aged = Double.POSITIVE_INFINITY;
        double fresh = Double.POSITIVE_INFINITY;
        int tries = 0;
        do {
            operands.rewrite(results);
            aged = Math.min(aged, secondsPerCall(1));
        } while (++tries < TRIES && aged < LONG_SECONDS);
        while (tries-- > 0) {
            fresh = Math.min(fresh, secondsPerFreshCall(1, results));
        }
        return Math.max(aged, fresh) > OTHER_WORK * Math.min(aged, fresh) + JITTER_SECONDS;
    }

    Launch describe(Launch.@Nullable Transfers transfers) {
        GpuDevice.Needs needs = function.needs(layout.sharedBytes());
        int block = (int) layout.block().count();
        Multiprocessor unit = device.gpu().multiprocessor();
        Integer registers = needs.registers();
        Occupancy occupancy =
                unit == null || registers == null ? null : Occupancy.of(unit, block, registers, needs.sharedBytes());
        return new Launch(
                block,
                layout.grid().count(),
                1,
                registers,
                needs.sharedBytes(),
                needs.localBytes(),
                occupancy,
                transfers,
                null);
    }

    @Override
    public void close() {
        operands.close();
    }

    private void launch(Extent grid) {
        function.launch(grid, layout.block(), layout.sharedBytes(), arguments);
    }
}

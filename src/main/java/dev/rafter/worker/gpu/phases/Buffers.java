package dev.rafter.worker.gpu.phases;

import dev.rafter.device.GpuDevice;
import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.model.Launch;
import dev.rafter.model.Samples;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A solver's arrays on the device. They pass through one small piece of host memory. */
final class Buffers implements DeviceMemory, AutoCloseable {
    private static final int MOST_TRANSFERS = 9;
    private static final double TRANSFER_SECONDS = 0.2;

    private final MemorySegment staging;
    private final Map<Storage, GpuDevice.Buffer> buffers = new LinkedHashMap<>();
    private Launch.@Nullable Transfers transfers;

    /** A piece of an array, as long as the staging memory or shorter. */
    private interface Chunk {
        void copy(long offset, MemorySegment host);
    }

    Buffers(GpuDevice device, MemorySegment staging, List<Storage> arrays) {
        this.staging = staging;
        try {
            arrays.forEach(array -> buffers.put(array, device.allocate(array.bytes())));
        } catch (RuntimeException refused) {
            close();
            throw refused;
        }
    }

    /** The arguments of a call whose grid starts at that block. */
    Object[] bind(Call call, int firstBlock) {
        return call.arguments().stream()
                .map(argument -> argument.equals(Call.FIRST_BLOCK) ? firstBlock : argument)
                .map(argument -> argument instanceof Storage array ? of(array) : argument)
                .toArray();
    }

    private GpuDevice.Buffer of(Storage array) {
        return Objects.requireNonNull(buffers.get(array), array.name());
    }

    /** Sets every bit, which makes a NaN or −1, so that an element that no kernel writes cannot pass. */
    void spoil(Role role) {
        staging.fill((byte) -1);
        withRole(role).forEach(array -> chunks(array, of(array)::write));
    }

    @Override
    public void writeDoubles(Storage array, IntToDoubleFunction values) {
        chunks(array, (offset, host) -> {
            for (int i = 0, first = (int) (offset / Double.BYTES); i < host.byteSize() / Double.BYTES; i++) {
                host.setAtIndex(ValueLayout.JAVA_DOUBLE, i, values.applyAsDouble(first + i));
            }
            of(array).write(offset, host);
        });
    }

    @Override
    public void writeInts(Storage array, IntUnaryOperator values) {
        chunks(array, (offset, host) -> {
            for (int i = 0, first = (int) (offset / Integer.BYTES); i < host.byteSize() / Integer.BYTES; i++) {
                host.setAtIndex(ValueLayout.JAVA_INT, i, values.applyAsInt(first + i));
            }
            of(array).write(offset, host);
        });
    }

    @Override
    public double[] readDoubles(Storage array) {
        double[] values = new double[(int) (array.bytes() / Double.BYTES)];
        read(array, MemorySegment.ofArray(values));
        return values;
    }

    @Override
    public int[] readInts(Storage array) {
        int[] values = new int[(int) (array.bytes() / Integer.BYTES)];
        read(array, MemorySegment.ofArray(values));
        return values;
    }

    /** Times the copies of the inputs to the device and of the results to the host. Filling and checking have warmed both. */
    Launch.Transfers transfers() {
        if (transfers == null) {
            var samples = new ArrayList<Double>();
            long end = System.nanoTime() + (long) (TRANSFER_SECONDS * 1e9);
            do {
                samples.add(copySeconds());
            } while (samples.size() < MOST_TRANSFERS && System.nanoTime() < end);
            transfers = new Launch.Transfers(bytes(Role.INPUT), bytes(Role.RESULT), Samples.median(samples));
        }
        return transfers;
    }

    @Override
    public void close() {
        buffers.values().forEach(GpuDevice.Buffer::close);
    }

    /** An input is read before it is written, which leaves it as it was. */
    private double copySeconds() {
        var nanos = new LongSummaryStatistics();
        for (Storage array : withRole(Role.INPUT)) {
            chunks(array, (offset, host) -> {
                of(array).read(offset, host);
                nanos.accept(nanos(() -> of(array).write(offset, host)));
            });
        }
        withRole(Role.RESULT).forEach(array -> nanos.accept(nanos(() -> chunks(array, of(array)::read))));
        return nanos.getSum() * 1e-9;
    }

    private static long nanos(Runnable copy) {
        long start = System.nanoTime();
        copy.run();
        return System.nanoTime() - start;
    }

    private void read(Storage array, MemorySegment to) {
        chunks(array, (offset, host) -> {
            of(array).read(offset, host);
            to.asSlice(offset).copyFrom(host);
        });
    }

    private void chunks(Storage array, Chunk chunk) {
        for (long offset = 0; offset < array.bytes(); offset += staging.byteSize()) {
            chunk.copy(offset, staging.asSlice(0, Math.min(staging.byteSize(), array.bytes() - offset)));
        }
    }

    private List<Storage> withRole(Role role) {
        return buffers.keySet().stream().filter(array -> array.role() == role).toList();
    }

    private double bytes(Role role) {
        return withRole(role).stream().mapToLong(Storage::bytes).sum();
    }
}

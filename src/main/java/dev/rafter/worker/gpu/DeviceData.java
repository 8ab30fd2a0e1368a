package dev.rafter.worker.gpu;

import dev.rafter.device.GpuDevice;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.gpu.DeviceArray;
import dev.rafter.model.Launch;
import dev.rafter.model.Precision;
import dev.rafter.model.Samples;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The arrays on the device. They pass through one small piece of host memory, and outlive a trial if the next needs them. */
final class DeviceData {
    /** Large enough for a copy to run at the full speed of the bus. */
    private static final long STAGING_BYTES = 16 << 20;

    private static final int MOST_TRANSFERS = 9;
    private static final double TRANSFER_SECONDS = 0.2;

    private final GpuDevice device;
    private final MemorySegment staging;
    private final Map<DeviceArray, GpuDevice.Buffer> buffers = new LinkedHashMap<>();
    private Precision precision = Precision.FP32;
    private Launch.@Nullable Transfers transfers;

    DeviceData(GpuDevice device) {
        this.device = device;
        staging = device.pinned(Math.min(STAGING_BYTES, device.gpu().largestBufferBytes() / 8 * 8));
    }

    /** Host memory that others may use between trials. */
    MemorySegment staging() {
        return staging;
    }

    void release() {
        hold(List.of(), precision);
    }

    /** Frees every other array before it allocates these, and fills the inputs that are new. */
    void hold(List<DeviceArray> arrays, Precision wanted) {
        for (DeviceArray old : List.copyOf(buffers.keySet())) {
            if (wanted != precision || !arrays.contains(old)) {
                buffer(old).close();
                buffers.remove(old);
            }
        }
        precision = wanted;
        for (DeviceArray array : arrays) {
            if (!buffers.containsKey(array)) {
                buffers.put(array, device.allocate(array.bytes(precision)));
                if (array.role() == DeviceArray.Role.INPUT) {
                    DoubleSupplier values = Inputs.stream(array.seed());
                    fill(array, () -> array.centre() + values.getAsDouble());
                    transfers = null;
                }
            }
        }
    }

    /** Fills all but the inputs with NaN, so that an element that a step leaves out cannot pass. */
    void spoil() {
        buffers.keySet().stream()
                .filter(array -> array.role() != DeviceArray.Role.INPUT)
                .forEach(array -> fill(array, () -> Double.NaN));
    }

    GpuDevice.Buffer buffer(DeviceArray array) {
        return Objects.requireNonNull(buffers.get(array), array.name());
    }

    /** The elements in order. Nothing else may be copied until the last has been taken. */
    DoubleSupplier read(DeviceArray array) {
        GpuDevice.Buffer buffer = buffer(array);
        return new DoubleSupplier() {
            private long offset;
            private long at = staging.byteSize();

            @Override
            public double getAsDouble() {
                if (at == staging.byteSize()) {
                    buffer.read(offset, chunk(array, offset));
                    offset += staging.byteSize();
                    at = 0;
                }
                double value = precision == Precision.FP32
                        ? staging.get(ValueLayout.JAVA_FLOAT, at)
                        : staging.get(ValueLayout.JAVA_DOUBLE, at);
                at += precision.bytes();
                return value;
            }
        };
    }

    /** Times the copies of the inputs to the device and of the result to the host. Filling and checking have warmed both. */
    Launch.Transfers transfers() {
        if (transfers == null) {
            var samples = new ArrayList<Double>();
            long end = System.nanoTime() + (long) (TRANSFER_SECONDS * 1e9);
            do {
                samples.add(
                        buffers.keySet().stream().mapToDouble(this::copySeconds).sum());
            } while (samples.size() < MOST_TRANSFERS && System.nanoTime() < end);
            transfers = new Launch.Transfers(
                    bytes(DeviceArray.Role.INPUT), bytes(DeviceArray.Role.RESULT), Samples.median(samples));
        }
        return transfers;
    }

    /** An input is read before it is written, which leaves it as it was. */
    private double copySeconds(DeviceArray array) {
        long nanos = 0;
        for (long offset = 0;
                array.role() != DeviceArray.Role.SCRATCH && offset < array.bytes(precision);
                offset += staging.byteSize()) {
            MemorySegment chunk = chunk(array, offset);
            long start = System.nanoTime();
            buffer(array).read(offset, chunk);
            if (array.role() == DeviceArray.Role.INPUT) {
                start = System.nanoTime();
                buffer(array).write(offset, chunk);
            }
            nanos += System.nanoTime() - start;
        }
        return nanos * 1e-9;
    }

    private double bytes(DeviceArray.Role role) {
        return buffers.keySet().stream()
                .filter(array -> array.role() == role)
                .mapToDouble(array -> (double) array.bytes(precision))
                .sum();
    }

    private void fill(DeviceArray array, DoubleSupplier values) {
        for (long offset = 0; offset < array.bytes(precision); offset += staging.byteSize()) {
            MemorySegment chunk = chunk(array, offset);
            for (int i = 0, count = (int) chunk.byteSize() / precision.bytes(); i < count; i++) {
                if (precision == Precision.FP32) {
                    chunk.setAtIndex(ValueLayout.JAVA_FLOAT, i, (float) values.getAsDouble());
                } else {
                    chunk.setAtIndex(ValueLayout.JAVA_DOUBLE, i, values.getAsDouble());
                }
            }
            buffer(array).write(offset, chunk);
        }
    }

    private MemorySegment chunk(DeviceArray array, long offset) {
        return staging.asSlice(0, Math.min(staging.byteSize(), array.bytes(precision) - offset));
    }
}

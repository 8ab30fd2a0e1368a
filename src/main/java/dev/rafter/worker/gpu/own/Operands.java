package dev.rafter.worker.gpu.own;

import dev.rafter.device.GpuDevice;
import dev.rafter.model.Launch;
import dev.rafter.model.Samples;
import dev.rafter.text.Problem;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.ObjLongConsumer;
import java.util.zip.CRC32C;

/** A kernel's arrays on the device, each with a guard zone after its end. They pass through one small piece of host memory. */
final class Operands implements AutoCloseable {
    /** An overrun starts at the end, so this only has to keep a short one from doing damage. */
    static final int GUARD_BYTES = 256 << 10;

    private static final int TRANSFERS = 3;

    private final Seeds seeds;
    private final MemorySegment staging;
    private final Map<Layout.Array, GpuDevice.Buffer> buffers = new HashMap<>();
    private final Map<Layout.Array, Long> initial = new HashMap<>();
    private final List<Layout.Array> arrays;

    /** {@code staging} holds a guard zone at least. */
    Operands(GpuDevice device, MemorySegment staging, List<Layout.Array> arrays, Seeds seeds) {
        this.staging = staging;
        this.arrays = arrays;
        this.seeds = seeds;
        try {
            arrays.forEach(array -> buffers.put(array, device.allocate(array.bytes() + GUARD_BYTES)));
            arrays.forEach(array -> buffer(array).write(array.bytes(), guard(array)));
            restore(arrays);
        } catch (Problem problem) {
            close();
            throw problem;
        }
    }

    GpuDevice.Buffer buffer(Layout.Array array) {
        return Objects.requireNonNull(buffers.get(array));
    }

    void restore(Collection<Layout.Array> some) {
        for (Layout.Array array : some) {
            DoubleSupplier values = seeds.values(array);
            var crc = new CRC32C();
            chunks(array, (chunk, offset) -> {
                fill(chunk, array.element(), values);
                crc.update(chunk.asByteBuffer());
                buffer(array).write(offset, chunk);
            });
            initial.put(array, crc.getValue());
        }
    }

    /** Copies arrays out and in again, which leaves the caches as {@link #restore} does and the values as they were. */
    void rewrite(Collection<Layout.Array> some) {
        some.forEach(array -> chunks(array, (chunk, offset) -> {
            buffer(array).read(offset, chunk);
            buffer(array).write(offset, chunk);
        }));
    }

    /** Those that no longer hold what they started with. */
    List<Layout.Array> changed() {
        return arrays.stream()
                .filter(array -> !array.readOnly() && !Objects.equals(initial.get(array), fingerprint(array)))
                .toList();
    }

    long fingerprint(Layout.Array array) {
        var crc = new CRC32C();
        chunks(array, (chunk, offset) -> {
            buffer(array).read(offset, chunk);
            crc.update(chunk.asByteBuffer());
        });
        return crc.getValue();
    }

    Values read(Layout.Array array, Arena arena) {
        MemorySegment copy = arena.allocate(array.bytes(), Long.BYTES);
        buffer(array).read(0, copy);
        return new Values(array, copy);
    }

    /** Throws a {@link Problem} if the kernel has written past an array's end. */
    void requireGuardsIntact() {
        for (Layout.Array array : arrays) {
            MemorySegment found = Arena.ofAuto().allocate(GUARD_BYTES);
            buffer(array).read(array.bytes(), found);
            long offset = found.mismatch(guard(array));
            if (offset >= 0) {
                throw Problem.failed(
                                "cuda.overrun",
                                array.name(),
                                Long.toString(array.length() + offset / array.element().bytes),
                                Long.toString(array.length()))
                        .at(array.line());
            }
        }
    }

    /** Times the copies that the kernel would need if its data lived on the host. */
    Launch.Transfers transfers(List<Layout.Array> in, List<Layout.Array> out) {
        var samples = new ArrayList<Double>();
        while (samples.size() < TRANSFERS) {
            long[] nanos = {0};
            arrays.forEach(array -> chunks(array, (chunk, offset) -> {
                long start = System.nanoTime();
                buffer(array).read(offset, chunk);
                long read = System.nanoTime();
                buffer(array).write(offset, chunk);
                nanos[0] +=
                        (out.contains(array) ? read - start : 0) + (in.contains(array) ? System.nanoTime() - read : 0);
            }));
            samples.add(nanos[0] * 1e-9);
        }
        return new Launch.Transfers(bytes(in), bytes(out), Samples.median(samples));
    }

    @Override
    public void close() {
        buffers.values().forEach(GpuDevice.Buffer::close);
    }

    private MemorySegment guard(Layout.Array array) {
        MemorySegment zone = staging.asSlice(0, GUARD_BYTES);
        fill(zone, array.element(), seeds.guard(array));
        return zone;
    }

    private void chunks(Layout.Array array, ObjLongConsumer<MemorySegment> action) {
        for (long offset = 0; offset < array.bytes(); offset += staging.byteSize()) {
            action.accept(staging.asSlice(0, Math.min(staging.byteSize(), array.bytes() - offset)), offset);
        }
    }

    private static void fill(MemorySegment chunk, Element element, DoubleSupplier values) {
        for (int i = 0, count = (int) chunk.byteSize() / element.bytes; i < count; i++) {
            element.set(chunk, i, values.getAsDouble());
        }
    }

    private static double bytes(List<Layout.Array> some) {
        return some.stream().mapToDouble(array -> (double) array.bytes()).sum();
    }
}

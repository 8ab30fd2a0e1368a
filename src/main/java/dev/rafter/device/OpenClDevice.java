package dev.rafter.device;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.rafter.model.Gpu;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** An open OpenCL device. It uses nothing newer than OpenCL 1.2. */
final class OpenClDevice implements GpuDevice {
    private static final long READ_WRITE = 1;
    private static final long ALLOC_HOST_PTR = 16;
    private static final long MAP_READ_AND_WRITE = 3;
    private static final int BLOCKING = 1;
    private static final int KERNEL_WORK_GROUP_SIZE = 0x11B0;
    private static final int KERNEL_LOCAL_MEM_SIZE = 0x11B2;

    /** OpenCL refuses an argument of no size. */
    private static final long LEAST_SHARED_BYTES = 32;

    private final OpenClContext context;
    private final OpenCl cl;
    private final OpenClQueue queue;
    private final Gpu gpu;
    private final Arena arena = Arena.ofConfined();
    private final Map<Program, Built> programs = new HashMap<>();
    private final Set<Memory> buffers = new HashSet<>();
    private final List<Runnable> unmappings = new ArrayList<>();

    private record Built(MemorySegment program, Set<String> takeSharedMemory, Map<String, Kernel> kernels) {}

    OpenClDevice(OpenClContext context, Gpu gpu) {
        this.context = context;
        this.gpu = gpu;
        cl = context.cl;
        queue = new OpenClQueue(context);
    }

    @Override
    public Gpu gpu() {
        return gpu;
    }

    @Override
    public Buffer allocate(long bytes) {
        // Most drivers find the memory only when it is first used, and some then page it to and from the host.
        Limits.checkBuffer(gpu, bytes, buffers.stream().mapToLong(Memory::bytes).sum());
        var buffer = new Memory(cl.create("clCreateBuffer", context.handle, READ_WRITE, bytes, NULL), bytes);
        buffers.add(buffer);
        return buffer;
    }

    @Override
    public Function load(Program program, String name) {
        Limits.checkPrecision(gpu, program);
        Built built = programs.computeIfAbsent(program, this::build);
        return built.kernels()
                .computeIfAbsent(
                        program.own() == null ? name : OpenClDialect.of(name),
                        known -> new Kernel(
                                context.kernel(built.program(), known),
                                built.takeSharedMemory().contains(known)));
    }

    private Built build(Program program) {
        OpenClSource source =
                program.own() == null ? OpenClSource.of(program.text()) : OpenClSource.ofOwn(program.text());
        return new Built(
                context.build(source.text(), String.join(" ", program.macros()), program::failure),
                source.takeSharedMemory(),
                new HashMap<>());
    }

    /** OpenCL has no call for it, but drivers lock the pages of a mapped buffer of their own. */
    @Override
    public MemorySegment pinned(long bytes) {
        MemorySegment buffer = context.owned(
                cl.create("clCreateBuffer", context.handle, READ_WRITE | ALLOC_HOST_PTR, bytes, NULL),
                "clReleaseMemObject");
        MemorySegment mapped = cl.create(
                "clEnqueueMapBuffer", queue.handle, buffer, BLOCKING, MAP_READ_AND_WRITE, 0L, bytes, 0, NULL, NULL);
        unmappings.add(() -> cl.attempt("clEnqueueUnmapMemObject", queue.handle, buffer, mapped, 0, NULL, NULL));
        return mapped.reinterpret(bytes, arena, null);
    }

    @Override
    public double seconds(Runnable launches) {
        return queue.seconds(launches);
    }

    /** Without a clock on the device, the host must wait for each launch to time it. */
    @Override
    public Profile profile(List<Runnable> launches) {
        return queue.profile(launches).orElseGet(() -> GpuDevice.super.profile(launches));
    }

    @Override
    public void finish() {
        queue.finish();
    }

    @Override
    public void close() {
        arena.close();
        unmappings.forEach(Runnable::run);
        cl.attempt("clFinish", queue.handle);
        queue.forgetEvents();
        List.copyOf(buffers).forEach(Memory::close);
        context.close();
    }

    private final class Memory implements Buffer {
        private final MemorySegment handle;
        private final long bytes;

        Memory(MemorySegment handle, long bytes) {
            this.handle = handle;
            this.bytes = bytes;
        }

        @Override
        public long bytes() {
            return bytes;
        }

        /** A blocking write may return as soon as the driver has its own copy. */
        @Override
        public void write(long offset, MemorySegment from) {
            copy("clEnqueueWriteBuffer", offset, from);
        }

        @Override
        public void read(long offset, MemorySegment to) {
            copy("clEnqueueReadBuffer", offset, to);
        }

        private void copy(String function, long offset, MemorySegment host) {
            Objects.checkFromIndexSize(offset, host.byteSize(), bytes);
            if (host.byteSize() > 0) {
                queue.enqueue(function, handle(), BLOCKING, offset, host.byteSize(), host);
                queue.finish();
            }
        }

        MemorySegment handle() {
            if (!buffers.contains(this)) {
                throw new IllegalStateException("The buffer is closed");
            }
            return handle;
        }

        @Override
        public void close() {
            if (buffers.remove(this)) {
                cl.attempt("clReleaseMemObject", handle);
            }
        }
    }

    private final class Kernel implements Function {
        private final MemorySegment handle;
        private final boolean takesSharedMemory;
        private final int mostThreads;
        private final long staticSharedBytes;
        private final MemorySegment value = arena.allocate(JAVA_LONG);
        private final MemorySegment threads = arena.allocate(JAVA_LONG, 2);
        private final MemorySegment threadsPerBlock = arena.allocate(JAVA_LONG, 2);

        Kernel(MemorySegment handle, boolean takesSharedMemory) {
            this.handle = handle;
            this.takesSharedMemory = takesSharedMemory;
            mostThreads = (int) Math.min(gpu.mostThreadsPerBlock(), context.kernelInfo(handle, KERNEL_WORK_GROUP_SIZE));
            // Asked before any argument is set, which would add to it.
            staticSharedBytes = context.kernelInfo(handle, KERNEL_LOCAL_MEM_SIZE);
        }

        @Override
        public Needs needs(int dynamicSharedBytes) {
            return new Needs(mostThreads, staticSharedBytes + dynamicSharedBytes, null, null);
        }

        @Override
        public void launch(Extent grid, Extent block, int dynamicSharedBytes, Object... arguments) {
            Limits.checkLaunch(gpu, needs(dynamicSharedBytes), grid, block);
            for (int i = 0; i < arguments.length; i++) {
                Object argument = arguments[i] instanceof Memory buffer
                        ? (Object) buffer.handle().address()
                        : arguments[i];
                cl.call("clSetKernelArg", handle, i, Arguments.put(argument, value), value);
            }
            if (takesSharedMemory) {
                cl.call(
                        "clSetKernelArg",
                        handle,
                        arguments.length,
                        Math.max(LEAST_SHARED_BYTES, dynamicSharedBytes),
                        NULL);
            }
            threads.setAtIndex(JAVA_LONG, 0, (long) grid.x() * block.x());
            threads.setAtIndex(JAVA_LONG, 1, (long) grid.y() * block.y());
            threadsPerBlock.setAtIndex(JAVA_LONG, 0, block.x());
            threadsPerBlock.setAtIndex(JAVA_LONG, 1, block.y());
            int dimensions = grid.y() == 1 && block.y() == 1 ? 1 : 2;
            queue.enqueue("clEnqueueNDRangeKernel", handle, dimensions, NULL, threads, threadsPerBlock);
        }
    }
}

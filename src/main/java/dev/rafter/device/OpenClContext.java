package dev.rafter.device;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;

/** An OpenCL context of one device, with the programs and kernels built in it. */
final class OpenClContext implements AutoCloseable {
    private static final long CONTEXT_PLATFORM = 0x1084;
    private static final int PROGRAM_BUILD_LOG = 0x1183;
    private static final int KERNEL_PREFERRED_MULTIPLE = 0x11B3;

    final OpenCl cl;
    final MemorySegment device;
    final MemorySegment handle;
    private final Deque<Runnable> releases = new ArrayDeque<>();

    OpenClContext(OpenClAttributes of) {
        cl = of.cl();
        device = of.device();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment properties = arena.allocateFrom(
                    JAVA_LONG, CONTEXT_PLATFORM, of.platform().address(), 0);
            handle = cl.create("clCreateContext", properties, 1, arena.allocateFrom(ADDRESS, device), NULL, NULL);
        }
    }

    /** {@code failure} is given the compiler's log, should the source not compile. */
    MemorySegment build(String source, String options, Function<String, RuntimeException> failure) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment sources = arena.allocateFrom(ADDRESS, arena.allocateFrom(source));
            MemorySegment program =
                    owned(cl.create("clCreateProgramWithSource", handle, 1, sources, NULL), "clReleaseProgram");
            int status = cl.attempt(
                    "clBuildProgram",
                    program,
                    1,
                    arena.allocateFrom(ADDRESS, device),
                    arena.allocateFrom(options),
                    NULL,
                    NULL);
            if (status == OpenClErrors.BUILD_PROGRAM_FAILURE) {
                throw failure.apply(cl.text("clGetProgramBuildInfo", program, device, PROGRAM_BUILD_LOG));
            }
            if (status != 0) {
                throw OpenClErrors.problem("clBuildProgram", status);
            }
            return program;
        }
    }

    MemorySegment kernel(MemorySegment program, String name) {
        try (Arena arena = Arena.ofConfined()) {
            return owned(cl.create("clCreateKernel", program, arena.allocateFrom(name)), "clReleaseKernel");
        }
    }

    long kernelInfo(MemorySegment kernel, int attribute) {
        return cl.number("clGetKernelWorkGroupInfo", kernel, device, attribute);
    }

    /** OpenCL 1.2 tells it only of a compiled kernel. */
    int preferredMultiple() {
        MemorySegment program = build(
                "__kernel void probe(__global int *a) { a[get_global_id(0)] = 0; }",
                "",
                log -> BuildLog.problem("probe", log));
        return (int) Math.max(1, kernelInfo(kernel(program, "probe"), KERNEL_PREFERRED_MULTIPLE));
    }

    /** Has {@code object} released with the context. */
    MemorySegment owned(MemorySegment object, String release) {
        releases.push(() -> cl.attempt(release, object));
        return object;
    }

    /** A failure here would only hide the one that came before it. */
    @Override
    public void close() {
        releases.forEach(Runnable::run);
        cl.attempt("clReleaseContext", handle);
    }
}

package dev.rafter.device;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An in-order command queue, which keeps the events of its first and last commands. */
final class OpenClQueue {
    private static final long PROFILING_ENABLE = 2;
    private static final int EXECUTION_STATUS = 0x11D3;
    private static final int COMMAND_START = 0x1282;
    private static final int COMMAND_END = 0x1283;

    /** No command is so quick. A driver with no clock answers with zeros, or with 2 and 3. */
    private static final long LEAST_NANOSECONDS = 10;

    final MemorySegment handle;
    private final OpenCl cl;
    private final MemorySegment event = Arena.ofAuto().allocate(ADDRESS);
    private MemorySegment first = NULL;
    private MemorySegment last = NULL;
    private boolean clocked;

    OpenClQueue(OpenClContext context) {
        cl = context.cl;
        handle = context.owned(
                cl.create("clCreateCommandQueue", context.handle, context.device, PROFILING_ENABLE),
                "clReleaseCommandQueue");
    }

    /** {@code arguments} are those between the queue and the list of events to wait for. */
    void enqueue(String function, Object... arguments) {
        Object[] all = new Object[arguments.length + 4];
        all[0] = handle;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        System.arraycopy(new Object[] {0, NULL, event}, 0, all, arguments.length + 1, 3);
        cl.call(function, all);
        release(last);
        last = event.get(ADDRESS, 0);
        if (first.equals(NULL)) {
            first = last;
            cl.call("clRetainEvent", first);
        }
    }

    void finish() {
        cl.call("clFinish", handle);
        // Some drivers tell of a failed command only through its event.
        if (!last.equals(NULL)) {
            int status = (int) cl.number("clGetEventInfo", last, EXECUTION_STATUS);
            if (status < 0) {
                throw OpenClErrors.problem("clFinish", status);
            }
        }
    }

    /** From the start of the first command to the end of the last. The host's clock, if it must serve, errs on the slow side. */
    double seconds(Runnable commands) {
        finish();
        forgetEvents();
        long start = System.nanoTime();
        commands.run();
        finish();
        long byHost = System.nanoTime() - start;
        // Apple silicon stamps events in ticks of about 42 ns, and calls them nanoseconds:
        // https://github.com/openmm/openmm/issues/2489
        if (first.equals(NULL) || Platform.current() == Platform.MAC) {
            return byHost / 1e9;
        }
        long byDevice = nanoseconds(first, last);
        clocked = byDevice >= LEAST_NANOSECONDS;
        return (clocked ? Math.min(byDevice, byHost) : byHost) / 1e9;
    }

    /** Each launch is one command. Empty, with none of them made, if the last that was timed showed no clock to trust. */
    Optional<GpuDevice.Profile> profile(List<Runnable> launches) {
        if (!clocked) {
            return Optional.empty();
        }
        var events = new ArrayList<MemorySegment>();
        try {
            double seconds = seconds(() -> launches.forEach(launch -> {
                launch.run();
                cl.call("clRetainEvent", last);
                events.add(last);
            }));
            return Optional.of(new GpuDevice.Profile(
                    seconds,
                    events.stream().map(each -> nanoseconds(each, each) / 1e9).toList()));
        } finally {
            events.forEach(this::release);
        }
    }

    private long nanoseconds(MemorySegment from, MemorySegment to) {
        return cl.number("clGetEventProfilingInfo", to, COMMAND_END)
                - cl.number("clGetEventProfilingInfo", from, COMMAND_START);
    }

    void forgetEvents() {
        release(first);
        release(last);
        first = NULL;
        last = NULL;
    }

    private void release(MemorySegment done) {
        if (!done.equals(NULL)) {
            cl.attempt("clReleaseEvent", done);
        }
    }
}

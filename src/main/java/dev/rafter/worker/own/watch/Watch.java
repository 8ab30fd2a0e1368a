package dev.rafter.worker.own.watch;

import com.sun.management.ThreadMXBean;
import dev.rafter.protocol.Event;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.worker.hardware.ThisMachine;
import dev.rafter.worker.subject.Thrown;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a user's kernel on a thread of its own, and looks at it now and then from the calling one. */
public final class Watch {
    /** Seldom enough to leave the timing alone. */
    private static final long LOOK_MILLIS = 500;

    /** So many looks that all find every thread waiting, with no timeout, make a deadlock. */
    private static final int STUCK_LOOKS = 6;

    /** Far more than any pool, and below what a system usually allows. */
    private static final int MOST_THREADS = 3000;

    /** Room for a recursion some hundred thousand calls deep. */
    private static final long STACK_BYTES = 16 << 20;

    /** With less than this left, the system is about to swap. Memory outside the heap has no other limit. */
    private static final long LEAST_FREE_BYTES = 128 << 20;

    private final Console console;
    private final Consumer<Event> events;
    private final Set<Thread> bystanders = new HashSet<>(allThreads());
    private final AtomicReference<@Nullable Throwable> uncaught = new AtomicReference<>();
    private volatile long callStart = System.nanoTime();
    private volatile boolean inReference;
    private volatile long allocatedBytes;
    private long stuckSince;
    private int stuckLooks;

    /** Given up when the heap is full, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[4 << 20];

    private Watch(Console console, Consumer<Event> events) {
        this.console = console;
        this.events = events;
        bystanders.removeIf(ForkJoinWorkerThread.class::isInstance);
    }

    /** Throws a {@link Problem}, at its line, for whatever the kernel does wrong on any thread. */
    public static <T> T over(Function<Watch, T> work, Consumer<Event> events) {
        Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
        try (var console = new Console()) {
            var watch = new Watch(console, events);
            Thread.setDefaultUncaughtExceptionHandler((_, thrown) -> watch.uncaught.compareAndSet(null, thrown));
            var task = new FutureTask<>(() -> work.apply(watch));
            Thread.ofPlatform().daemon().name("kernel").stackSize(STACK_BYTES).start(task);
            return watch.await(task);
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(handler);
        }
    }

    public Console console() {
        return console;
    }

    /** What looking at the kernel has allocated so far. */
    public long allocatedBytes() {
        return allocatedBytes;
    }

    /** Runs the user's code: a set-up, a call or a batch of them. A fault on another thread is thrown here too. */
    public <T> T get(Supplier<T> code) {
        console.beginCall();
        callStart = System.nanoTime();
        T value = code.get();
        callStart = System.nanoTime();
        Throwable thrown = uncaught.getAndSet(null);
        if (thrown != null) {
            throw Thrown.again(thrown);
        }
        return value;
    }

    public void run(Runnable code) {
        boolean _ = get(() -> {
            code.run();
            return true;
        });
    }

    /** Runs round 1's code, whose lines are not those in the editor. */
    public <T> T inReference(Supplier<T> code) {
        inReference = true;
        try {
            return get(code);
        } finally {
            inReference = false;
        }
    }

    /** The platform threads that may work for the kernel. */
    List<Thread> threads() {
        return allThreads().stream()
                .filter(thread -> !bystanders.contains(thread))
                .toList();
    }

    private <T> T await(FutureTask<T> task) {
        long freeAtStart = ThisMachine.memoryBytes();
        var jvm = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        while (true) {
            try {
                try {
                    return task.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillGoing) {
                    look(freeAtStart);
                    allocatedBytes = jvm.getCurrentThreadAllocatedBytes();
                }
            } catch (OutOfMemoryError filledByTheKernel) {
                // It is about to be told so itself, at its own line.
            } catch (ExecutionException e) {
                reserve = null;
                throw worded(Objects.requireNonNullElse(uncaught.get(), Objects.requireNonNull(e.getCause())));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            }
        }
    }

    private void look(long freeAtStart) {
        long start = callStart;
        double seconds = (System.nanoTime() - start) * 1e-9;
        Throwable thrown = uncaught.get();
        if (thrown != null && seconds > 1) {
            // The caller may be waiting for the thread that died.
            throw worded(thrown);
        }
        List<Thread> threads = threads();
        boolean stuck = threads.stream()
                .allMatch(thread -> thread.getState() == Thread.State.WAITING
                        || thread.getState() == Thread.State.BLOCKED
                        || isIdleInPool(thread));
        stuckLooks = stuck && start == stuckSince ? stuckLooks + 1 : 0;
        stuckSince = start;
        if (stuckLooks >= STUCK_LOOKS) {
            throw fault(Messages.get("own.fault.deadlock"), lineOf(threads));
        }
        if (threads.size() > MOST_THREADS) {
            throw fault(
                    Messages.get("own.fault.many-threads"),
                    lineOf(threads.stream()
                            .filter(thread -> thread.getName().equals("kernel"))
                            .toList()));
        }
        if (ThisMachine.memoryBytes() < Math.min(LEAST_FREE_BYTES, freeAtStart / 10)) {
            throw fault(Messages.get("own.fault.machine-full"), lineOf(threads));
        }
        if (seconds * 1000 >= LOOK_MILLIS && !inReference) {
            int line = lineOf(threads);
            if (line > 0 && start == callStart) {
                events.accept(new Event.Running(line, (System.nanoTime() - start) * 1e-9));
            }
        }
    }

    /** A fork-join pool keeps one idle thread on a timeout, and the JDK has service threads that never run a kernel's code. */
    private static boolean isIdleInPool(Thread thread) {
        return thread instanceof ForkJoinWorkerThread
                && thread.getState() == Thread.State.TIMED_WAITING
                && Faults.lineOf(thread.getStackTrace()) == 0
                && !thread.getClass().getName().contains("Carrier");
    }

    /** That of the thread which is most at work: running if any is, and with the least library code above the user's. */
    private static int lineOf(List<Thread> threads) {
        record Sighting(Thread.State state, long depth, int line) {}
        return threads.stream()
                .map(thread -> {
                    StackTraceElement[] stack = thread.getStackTrace();
                    return new Sighting(
                            thread.getState(),
                            Arrays.stream(stack)
                                    .takeWhile(frame -> !Faults.isOwn(frame))
                                    .count(),
                            Faults.lineOf(stack));
                })
                .filter(sighting -> sighting.line() > 0)
                .min(Comparator.comparing((Sighting each) -> each.state() != Thread.State.RUNNABLE)
                        .thenComparingLong(Sighting::depth))
                .map(Sighting::line)
                .orElse(0);
    }

    private RuntimeException worded(Throwable thrown) {
        Problem problem = Faults.of(thrown).orElseThrow(() -> Thrown.again(thrown));
        return inReference ? Problem.failed("own.obstacle.failed", problem.getMessage()) : problem;
    }

    private RuntimeException fault(String sentence, int line) {
        return worded(Faults.placed(sentence, line));
    }

    private static List<Thread> allThreads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        var threads = new Thread[2 * root.activeCount() + 8];
        return Arrays.asList(threads).subList(0, root.enumerate(threads));
    }
}

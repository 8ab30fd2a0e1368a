package dev.rafter.lab;

import dev.rafter.text.Problem;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does the lab's work off the caller's thread, one piece at a time, since two measurements would spoil each other. */
public final class Background implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("lab").factory());
    private final Set<Entry> unfinished = new HashSet<>();

    /** Work that ends early when its thread is interrupted. */
    @FunctionalInterface
    public interface Work {
        void run() throws InterruptedException;
    }

    public sealed interface Outcome {
        record Done() implements Outcome {}

        record Stopped() implements Outcome {}

        record Failed(Problem problem) implements Outcome {}
    }

    private static final class Entry {
        boolean stopped;

        @Nullable
        Thread runner;
    }

    /** Queues work. {@code whenOver} is called exactly once, on the background thread, after the worker has gone. */
    public synchronized void submit(Work work, Consumer<Outcome> whenOver) {
        var entry = new Entry();
        unfinished.add(entry);
        thread.execute(() -> {
            Outcome outcome = begin(entry) ? attempt(work) : new Outcome.Stopped();
            end(entry);
            whenOver.accept(outcome);
        });
    }

    /** Stops the work that is running and all that waits behind it. It does not block. */
    @SuppressWarnings("Interruption") // The runner is only set while it does this entry's work.
    public synchronized void stop() {
        for (Entry entry : unfinished) {
            entry.stopped = true;
            if (entry.runner != null) {
                entry.runner.interrupt();
            }
        }
    }

    @Override
    public void close() {
        stop();
        thread.shutdown();
    }

    private synchronized boolean begin(Entry entry) {
        entry.runner = Thread.currentThread();
        return !entry.stopped;
    }

    private synchronized void end(Entry entry) {
        unfinished.remove(entry);
        Thread.interrupted();
    }

    private static Outcome attempt(Work work) {
        try {
            work.run();
            return new Outcome.Done();
        } catch (InterruptedException stopped) {
            return new Outcome.Stopped();
        } catch (Problem problem) {
            // An interrupt during a write surfaces as an I/O failure.
            return Thread.currentThread().isInterrupted() ? new Outcome.Stopped() : new Outcome.Failed(problem);
        } catch (RuntimeException | Error fault) {
            return new Outcome.Failed(Problem.failed("lab.internal", fault.toString()));
        }
    }
}

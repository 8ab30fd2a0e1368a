package dev.rafter.ui.desk;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Passes on only the latest of the values that arrive in a period: drawing each would take a core from the worker. */
final class Throttle<T> {
    private final AtomicReference<Optional<T>> latest = new AtomicReference<>(Optional.empty());
    private final Executor later;
    private final Consumer<T> receiver;

    Throttle(Duration period, Executor front, Consumer<T> receiver) {
        later = CompletableFuture.delayedExecutor(period.toMillis(), TimeUnit.MILLISECONDS, front);
        this.receiver = receiver;
    }

    /** May be called on any thread. */
    void offer(T value) {
        if (latest.getAndSet(Optional.of(value)).isEmpty()) {
            later.execute(() -> latest.getAndSet(Optional.empty()).ifPresent(receiver));
        }
    }

    void drop() {
        latest.set(Optional.empty());
    }
}

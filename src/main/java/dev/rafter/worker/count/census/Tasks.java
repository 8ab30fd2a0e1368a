package dev.rafter.worker.count.census;

import java.lang.constant.ClassDesc;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Measures each task of a pool by itself, because which thread gets it is a matter of chance. */
final class Tasks {
    private Tasks() {}

    static boolean canMeasure(ClassDesc parameter) {
        return Set.of("Runnable", "Callable", "Supplier", "Collection").contains(parameter.displayName());
    }

    /** A task that a pool may sort, or treat as a future, is left as it is. */
    static @Nullable Object measured(@Nullable Object task, Class<?> type, Crew crew) {
        if (task == null || task instanceof Comparable<?> || task instanceof Future<?> || !crew.isDriving()) {
            return task;
        }
        if (type == Collection.class) {
            return ((Collection<?>) task)
                    .stream().map(each -> measured(each, Callable.class, crew)).toList();
        }
        Crew.Meter meter = crew.meter();
        if (type == Runnable.class) {
            return (Runnable) () -> meter.measure(Executors.callable((Runnable) task));
        }
        return type == Callable.class
                ? (Callable<?>) () -> meter.measure((Callable<?>) task)
                : (Supplier<?>) () -> meter.measure(((Supplier<?>) task)::get);
    }
}

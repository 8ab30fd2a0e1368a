package dev.rafter.worker.count.census;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the rewritten code calls. It is public only for that code. */
public final class Probes {
    static final List<long[]> ALL = new CopyOnWriteArrayList<>();
    static ThreadLocal<long[]> counts = new ThreadLocal<>();

    private Probes() {}

    public static long[] counts() {
        return counts.get();
    }
}

package dev.rafter.worker.c;

import dev.rafter.model.Program;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Counts the threads that work for C code, which may ignore the number that it was offered. Only Linux tells. */
final class Workforce {

    /** The name of the thread that calls the code. Every thread that the code starts inherits it. */
    static final String THREAD = "c-kernel";

    private static final Path PROCESS = Path.of("/proc/self");
    private static final double TICK_SECONDS = 0.01;

    /** With fewer ticks than this, a thread that worked may have been given none. */
    private static final long LEAST_TICKS = 10;

    /** A thread with less than this share of the busiest one's time only waited. */
    private static final double LEAST_SHARE = 0.05;

    private record Usage(boolean ours, long ticks) {}

    private Map<String, Usage> threadsBefore = Map.of();
    private long processBefore;
    private long startNanos;

    void start() {
        threadsBefore = threads();
        processBefore = processTicks();
        startNanos = System.nanoTime();
    }

    /** Since {@link #start()}. Empty when the system does not tell, or it was too brief. */
    OptionalInt busy() {
        Map<String, Usage> used = threads();
        used.replaceAll((id, now) -> new Usage(
                now.ours(),
                now.ticks()
                        - threadsBefore.getOrDefault(id, new Usage(false, 0)).ticks()));
        List<Long> ours =
                used.values().stream().filter(Usage::ours).map(Usage::ticks).toList();
        long busiest = ours.stream().max(Long::compare).orElse(0L);
        long ended = processTicks()
                - processBefore
                - used.values().stream().mapToLong(Usage::ticks).sum();
        if (ended >= Math.max(LEAST_TICKS, busiest / 4)) {
            // It starts threads in each call. All that is left of them is their time, which rounds up on a busy
            // machine.
            double ticks = ended + ours.stream().mapToDouble(Long::doubleValue).sum();
            double atOnce = ticks * TICK_SECONDS / ((System.nanoTime() - startNanos) * 1e-9);
            return OptionalInt.of(Program.leastThreads(atOnce));
        }
        return busiest < LEAST_TICKS
                ? OptionalInt.empty()
                : OptionalInt.of((int) ours.stream()
                        .filter(ticks -> ticks > LEAST_SHARE * busiest)
                        .count());
    }

    private static long processTicks() {
        return usage(PROCESS).map(Usage::ticks).orElse(0L);
    }

    private static Map<String, Usage> threads() {
        var threads = new HashMap<String, Usage>();
        for (File task :
                Objects.requireNonNullElse(PROCESS.resolve("task").toFile().listFiles(), new File[0])) {
            usage(task.toPath()).ifPresent(usage -> threads.put(task.getName(), usage));
        }
        return threads;
    }

    /** The fields after the name, which is in brackets, have the user's and the system's ticks in 12th and 13th place. */
    private static Optional<Usage> usage(Path folder) {
        try {
            String stat = Files.readString(folder.resolve("stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            return Optional.of(new Usage(
                    stat.contains("(" + THREAD + ")"), Long.parseLong(fields[11]) + Long.parseLong(fields[12])));
        } catch (IOException ended) {
            return Optional.empty();
        }
    }
}

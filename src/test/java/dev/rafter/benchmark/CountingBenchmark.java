package dev.rafter.benchmark;

import static dev.rafter.benchmark.Tables.header;
import static dev.rafter.benchmark.Tables.row;

import dev.rafter.lab.Effort;
import dev.rafter.lab.child.Heap;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Inventory;
import dev.rafter.model.Run;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** What counting a student's kernel takes, against its allowance, and how near its misses are to cachegrind's. */
final class CountingBenchmark {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final String NONE = "–";

    /** @param otherTimes a second number of repeats to hold the memory against; zero for none */
    private record Case(Twin twin, int otherTimes, boolean inC) {}

    private static final List<Case> CASES = List.of(
            new Case(new Twin("Triad", 2_000_000, 1), 100, true),
            new Case(new Twin("Transpose", 2000, 1), 0, true),
            new Case(new Twin("Stencil", 2000, 4), 40, true),
            new Case(new Twin("Particles", 1_000_000, 2), 20, true),
            new Case(new Twin("ParallelRows", 3000, 4), 40, false),
            new Case(new Twin("Gather", 10_000_000, 1), 0, true),
            new Case(new Twin("Multiply", 512, 1), 0, true),
            new Case(new Twin("Columns", 4096, 12), 0, true));

    private record Counted(Counts counts, double seconds, String peakMemory) {}

    private final List<Cache> caches;
    private final Heap heap;
    private final Path folder;

    CountingBenchmark(Inventory inventory, Path folder) {
        caches = inventory.hardware().caches();
        heap = new Heap(0, inventory.memoryBytes());
        this.folder = folder;
    }

    /** In lower case. */
    static List<String> kernels() {
        return CASES.stream().map(CountingBenchmark::name).toList();
    }

    private static String name(Case each) {
        return each.twin().kernel().toLowerCase(Locale.ROOT);
    }

    /** @param chosen some of the {@link #kernels}; none for all */
    void run(List<String> chosen) throws InterruptedException {
        header(
                "Kernel",
                "Own time, ms",
                "Counting, s",
                "Allowed, s",
                "Modelled",
                "Peak memory, MiB",
                "With more repeats",
                caches.getFirst().level() + " misses",
                "Against cachegrind",
                caches.getLast().level() + " misses",
                "Against cachegrind",
                "Cachegrind, s");
        for (Case each : CASES) {
            if (chosen.isEmpty() || chosen.contains(name(each))) {
                measure(each);
            }
        }
    }

    private void measure(Case each) throws InterruptedException {
        Twin twin = each.twin();
        Trial trial = twin.trial();
        Run timed = Workers.STANDARD
                .ask(new Job.Time(trial, 0.3), Event.Timed.class, JvmOptions.timing(heap, trial), TIMEOUT, _ -> {})
                .run();
        double threadSeconds = timed.time() * timed.threadCount();
        Counted counted = count(trial, threadSeconds);
        String longer = NONE;
        if (each.otherTimes() > 0) {
            Trial repeated = new Twin(twin.kernel(), twin.size(), each.otherTimes()).trial();
            longer = count(repeated, threadSeconds * each.otherTimes() / twin.times())
                            .peakMemory() + " at × " + each.otherTimes();
        }
        Twin.Misses ours = Twin.Misses.of(counted.counts(), caches);
        long start = System.nanoTime();
        Optional<Twin.Misses> theirs = each.inC() ? cachegrind(twin) : Optional.empty();
        double theirSeconds = (System.nanoTime() - start) * 1e-9;
        row(
                twin,
                "%,.1f".formatted(timed.time() * 1e3),
                "%.1f".formatted(counted.seconds()),
                "%.1f".formatted(Math.max(3, 15 * timed.time())),
                "%.0f%%".formatted(100 * counted.counts().sampledShare()),
                counted.peakMemory(),
                longer,
                "%,.0f".formatted(ours.first()),
                theirs.map(misses -> difference(ours.first(), misses.first())).orElse(NONE),
                "%,.0f".formatted(ours.last()),
                theirs.map(misses -> difference(ours.last(), misses.last())).orElse(NONE),
                theirs.isEmpty() ? NONE : "%.1f".formatted(theirSeconds));
    }

    /** The whole job, from the start of its JVM to its end. */
    private Counted count(Trial trial, double threadSeconds) throws InterruptedException {
        var peak = new AtomicReference<>(NONE);
        long start = System.nanoTime();
        Counts counts = Workers.STANDARD
                .ask(
                        new Job.Count(trial, caches, Effort.STANDARD.countingSeconds(), threadSeconds),
                        Event.Counted.class,
                        JvmOptions.counting(heap, trial),
                        TIMEOUT,
                        _ -> workersPeakMemory().ifPresent(peak::set))
                .counts();
        return new Counted(counts, (System.nanoTime() - start) * 1e-9, peak.get());
    }

    /** The most that has been resident so far. Only Linux tells, and only while the worker lives. */
    private static Optional<String> workersPeakMemory() {
        return ProcessHandle.current().children().findFirst().flatMap(worker -> {
            try {
                return Files.readAllLines(Path.of("/proc/" + worker.pid() + "/status")).stream()
                        .filter(line -> line.startsWith("VmHWM:"))
                        .map(line -> Long.toString(Long.parseLong(line.replaceAll("\\D", "")) >> 10))
                        .findFirst();
            } catch (IOException gone) {
                return Optional.empty();
            }
        });
    }

    private Optional<Twin.Misses> cachegrind(Twin twin) throws InterruptedException {
        try {
            return Optional.of(new Cachegrind(Path.of("gcc"), Path.of("valgrind"), Files.createDirectories(folder))
                    .misses(twin, caches.getFirst(), caches.getLast()));
        } catch (IOException e) {
            System.err.println("Left out cachegrind, which needs gcc and valgrind: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** Where the data fits, a handful of misses are those of the stack. */
    private static String difference(double ours, double theirs) {
        return theirs < 100 ? "%+,.0f".formatted(ours - theirs) : "%+.1f%%".formatted(100 * (ours / theirs - 1));
    }
}

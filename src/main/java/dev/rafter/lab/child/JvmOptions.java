package dev.rafter.lab.child;

import dev.rafter.model.Experiment;
import dev.rafter.protocol.CountingJvm;
import dev.rafter.protocol.Trial;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The flags of each kind of worker. */
public final class JvmOptions {
    private static final long MIB = 1 << 20;

    /** A larger heap has wider references, which would change the layout of a user's objects from machine to machine. */
    private static final long MOST_HEAP_MIB = 31 << 10;

    /** Keeps the command line within what Windows allows. */
    private static final int MOST_FOREGROUND_CLASSES = 100;

    /**
     * The measured code waits for its compilation, so that a steady time means compiled code and not a queue at the
     * compiler. Huge pages keep TLB misses and the luck of page placement out of the figures; only Linux has them.
     */
    private static final List<String> MEASURING = List.of(
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=BackgroundCompilation,dev.rafter.*::*,false",
            // Otherwise a race with the compiler can leave a loop with boxed vectors, seventy times slower.
            "-XX:CompileCommand=BackgroundCompilation,jdk.incubator.vector.*::*,false",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages");

    private JvmOptions() {}

    /** For a job that measures nothing, and should only start quickly. */
    public static List<String> describing() {
        return List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m");
    }

    /** Nothing is known of a file's data until it has been read. */
    public static List<String> surveying() {
        return List.of("-XX:+UseSerialGC", "-XX:MaxRAMPercentage=75");
    }

    /** A GPU's data is outside the heap, which only holds what checks the answer. */
    public static List<String> gpu() {
        return List.of("-XX:+UseSerialGC", "-XX:MaxRAMPercentage=60");
    }

    /** A roof is what the hardware can do, so these loops, unlike a kernel's, are aligned and have no bounds checks. */
    public static List<String> roofs(double dataBytes) {
        return join(
                measuring(dataBytes),
                List.of("-XX:ObjectAlignmentInBytes=64", "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0"));
    }

    public static List<String> timing(Heap heap, Trial trial) {
        return join(
                join(kernel(heap, trial), MEASURING),
                Stream.concat(
                                Stream.of("-XX:CompileCommand=dontinline,dev.rafter.worker.timing.Stopwatch::call"),
                                foreground(trial))
                        .toList());
    }

    /** These loops stand for a kernel's, so they are compiled as a kernel's are. */
    public static List<String> costs(double dataBytes) {
        return measuring(dataBytes);
    }

    public static List<String> experiment(Experiment experiment, Heap heap, Trial trial) {
        return switch (experiment) {
            case NO_AUTO_VECTORISATION -> join(timing(heap, trial), List.of("-XX:-UseSuperWord"));
            case REPEAT, ONE_THREAD, ALL_THREADS -> timing(heap, trial);
        };
    }

    public static List<String> counting(Heap heap, Trial trial) {
        // A recursion that fitted when it was timed has larger frames with the probes in them.
        return join(join(kernel(heap, trial), List.of("-Xss64m")), CountingJvm.JVM_FLAGS);
    }

    private static List<String> measuring(double dataBytes) {
        return join(heap(dataBytes), MEASURING);
    }

    /** The same for a user's classes. Names outside ASCII would not survive every system's command line. */
    private static Stream<String> foreground(Trial trial) {
        return Optional.ofNullable(trial.draft()).stream()
                .flatMap(draft -> draft.inspection().classes().keySet().stream())
                .map(name -> name.replaceFirst("[^\\w.].*", ""))
                .filter(prefix -> !prefix.isEmpty())
                .distinct()
                .limit(MOST_FOREGROUND_CLASSES)
                .map(prefix -> "-XX:CompileCommand=BackgroundCompilation," + prefix + "*::*,false");
    }

    /**
     * Nothing is known of a user's data. Its heap may grow to most of the free memory, but starts small, and its young
     * generation is of an ordinary size: a loop that allocates then reuses pages, as it would in any other program.
     */
    private static List<String> kernel(Heap heap, Trial trial) {
        if (trial.draft() == null) {
            return heap(heap.dataBytes());
        }
        if (trial.draft().source().isC()) {
            return heap(0);
        }
        long most = Math.clamp(heap.memoryBytes() / MIB * 3 / 4, 256, MOST_HEAP_MIB);
        long young = Math.min(512, most / 4);
        return List.of(
                "-XX:+UseParallelGC",
                "-Xmn" + young + "m",
                "-Xms" + 3 * young + "m",
                "-Xmx" + most + "m",

                // Otherwise an exception from compiled code can come without its line.
                "-XX:-OmitStackTraceInFastThrow",
                // The thread that starts a parallel stream works in it too.
                "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + (trial.threads() - 1),
                "-Djdk.virtualThreadScheduler.parallelism=" + trial.threads(),
                // Collections and random generators are put back as they were between repeats.
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "--add-opens=java.base/java.util.concurrent=ALL-UNNAMED",
                "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED");
    }

    /**
     * The young generation holds all of the data, so that no collection shuffles the rows of a matrix. The old one
     * could take it over, but costs nothing while it is untouched. This collector puts no safepoints in counted loops.
     */
    private static List<String> heap(double dataBytes) {
        long data = (long) (dataBytes / MIB);
        long young = data * 3 / 2 + 384;
        return List.of(
                "-XX:+UseParallelGC",
                "-Xmn" + young + "m",
                "-Xms" + (young + 64) + "m",
                "-Xmx" + (young + data + 512) + "m",
                "-XX:InitialSurvivorRatio=10");
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

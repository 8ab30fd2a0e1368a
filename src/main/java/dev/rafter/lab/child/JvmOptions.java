package dev.rafter.lab.child;

import dev.rafter.model.Experiment;
import dev.rafter.protocol.CountingJvm;
import dev.rafter.protocol.Trial;
import java.util.List;
import java.util.stream.Stream;

/** The flags of each kind of worker. */
public final class JvmOptions {
    private static final long MIB = 1 << 20;

    private JvmOptions() {}

    /** For a job that measures nothing, and should only start quickly. */
    public static List<String> describing() {
        return List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m");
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
                measuring(heap.dataBytes()),
                List.of("-XX:CompileCommand=dontinline,dev.rafter.worker.timing.Stopwatch::call"));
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
        return join(heap(heap.dataBytes()), CountingJvm.JVM_FLAGS);
    }

    /**
     * The measured code waits for its compilation, so that a steady time means compiled code and not a queue at the
     * compiler. Huge pages keep TLB misses and the luck of page placement out of the figures; only Linux has them.
     */
    private static List<String> measuring(double dataBytes) {
        return join(
                heap(dataBytes),
                List.of(
                        "-XX:CompileCommand=quiet",
                        "-XX:CompileCommand=BackgroundCompilation,dev.rafter.*::*,false",
                        // Otherwise a race with the compiler can leave a loop with boxed vectors, seventy times slower.
                        "-XX:CompileCommand=BackgroundCompilation,jdk.incubator.vector.*::*,false",
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+UseTransparentHugePages"));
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

package dev.rafter.lab.child;

import dev.rafter.device.TestTools;
import dev.rafter.worker.Rehearsal;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Real workers that start from a class data sharing archive. The suite starts hundreds, and most would spend longer on
 * loading classes than on their job. Only Maven asks for the archive, since a single test would not repay making it.
 */
public final class QuickWorkers {
    private static final String WORKER = "dev.rafter.worker.Worker";

    /** PoCL would otherwise compile each kernel anew for each size of block. Making the archive needs this. */
    public static final Map<String, String> ENVIRONMENT = Map.of("POCL_WORK_GROUP_SPECIALIZATION", "0");

    /** For any child JVM. They go after its class path, which they replace. */
    public static final List<String> OPTIONS = options();

    /** Without the optimising compiler, which a small job does not repay. Vectors are slow in them. */
    public static final Workers STANDARD = of(WORKER);

    /** Compiled as the product's are: for roofs, for long loops, and for what only optimised code shows. */
    public static final Workers OPTIMISING = optimising();

    private QuickWorkers() {}

    public static Workers of(String mainClass, String... options) {
        return workers(mainClass, Stream.concat(Stream.of("-XX:TieredStopAtLevel=1"), Stream.of(options)))
                .withEnvironment(ENVIRONMENT);
    }

    public static Workers optimising(String... options) {
        return workers(WORKER, Stream.of(options));
    }

    private static Workers workers(String mainClass, Stream<String> options) {
        return new Workers(mainClass, Stream.concat(OPTIONS.stream(), options).toList());
    }

    private static List<String> options() {
        String place = System.getProperty("rafter.archive");
        if (place == null) {
            return List.of();
        }
        try {
            Path folder = Files.createDirectories(Path.of(place));
            try (var lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                return archiveIn(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The JVM archives only what is in jars, so the folders of classes become one. */
    private static List<String> archiveIn(Path folder) throws IOException {
        Path jar = folder.resolve("classes.jar");
        Path archive = folder.resolve("classes.jsa");
        Path stamp = folder.resolve("stamp");
        var jars = new ArrayList<>(List.of(jar.toString()));
        var packing = new ArrayList<>(List.of("cf0", jar.toString()));
        var contents = new StringBuilder(Runtime.version().toString());
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (Files.isDirectory(Path.of(entry))) {
                packing.addAll(List.of("-C", entry, "."));
            } else {
                jars.add(entry);
            }
            contents.append(listing(Path.of(entry)));
        }
        String classPath = String.join(File.pathSeparator, jars);
        if (!Files.exists(stamp) || !Files.readString(stamp).contentEquals(contents)) {
            Files.deleteIfExists(stamp);
            Files.deleteIfExists(archive);
            if (ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, packing.toArray(String[]::new))
                    != 0) {
                throw new AssertionError("Cannot pack " + jar);
            }
            TestTools.Child child = TestTools.inChild(
                    Rehearsal.class, List.of("-cp", classPath, "-XX:ArchiveClassesAtExit=" + archive), Map.of());
            // A JDK that has no archive of its own makes none, and its workers start as they always do.
            if (child.status() != 0) {
                throw new AssertionError(child.output());
            }
            Files.writeString(stamp, contents);
        }
        // The worker that measures roofs aligns its objects otherwise, and would say that it cannot use the archive.
        return List.of(
                "-cp",
                classPath,
                "-XX:SharedArchiveFile=" + archive,
                "-Xlog:cds*=off,aot*=off",
                // Moving the archive to a random address would touch every page of it.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0");
    }

    private static List<String> listing(Path entry) throws IOException {
        try (Stream<Path> paths = Files.walk(entry)) {
            return paths.map(path -> path + " " + path.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}

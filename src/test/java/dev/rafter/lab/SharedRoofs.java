package dev.rafter.lab;

import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Machine;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** One brief measurement of this CPU's roofs and costs for all the tests' JVMs, since each would take seconds. */
public final class SharedRoofs {
    private static final Path FOLDER = Path.of("target", "test-roofs");

    /** A line for each report of the measurement, with how many roofs it had. */
    private static final Path ARRIVALS = FOLDER.resolve("arrivals");

    private SharedRoofs() {}

    /** Stores them in a test's own settings folder, where it may change them, and returns them. */
    public static Machine storeIn(Path settings) {
        return alone(() -> {
            Lab lab = lab();
            if (lab.roofs().stored().isEmpty()) {
                measure(lab);
            }
            Machine machine = lab.roofs().withCosts(lab.roofs().ensure(1, Observer.NONE), Observer.NONE);
            new Store(settings, settings).keep(lab.inventory(), machine);
            return machine;
        });
    }

    /** For a test of the measuring itself, which an earlier build's roofs would cheat. It returns how many roofs each report had. */
    static List<Integer> measureWithThisBuild() {
        return alone(() -> {
            Lab lab = lab();
            if (lab.roofs().stored().isEmpty() || ARRIVALS.toFile().lastModified() < built()) {
                measure(lab);
            }
            return Files.readAllLines(ARRIVALS).stream().map(Integer::valueOf).toList();
        });
    }

    private static Lab lab() {
        return new Lab(FOLDER, FOLDER, QuickWorkers.OPTIMISING, Effort.BRIEF);
    }

    private static void measure(Lab lab) throws IOException, InterruptedException {
        var arrivals = new ArrayList<String>();
        lab.roofs().remeasure(1, new Observer() {
            @Override
            public void roofs(Machine soFar) {
                arrivals.add(Integer.toString(soFar.roofs().size()));
            }
        });
        Files.write(ARRIVALS, arrivals);
    }

    private static long built() throws IOException, URISyntaxException {
        Path classes = Path.of(
                Lab.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (Stream<Path> files = Files.walk(classes)) {
            return files.mapToLong(file -> file.toFile().lastModified()).max().orElseThrow();
        }
    }

    private static synchronized <T> T alone(Callable<T> work) {
        try (var lock = FileChannel.open(
                Files.createDirectories(FOLDER).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            return work.call();
        } catch (Exception failed) {
            throw new AssertionError(failed);
        }
    }
}

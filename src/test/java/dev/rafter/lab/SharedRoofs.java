package dev.rafter.lab;

import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Machine;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** One brief measurement of this CPU's roofs and costs for all the tests' JVMs, since each would take seconds. */
public final class SharedRoofs {
    private static final Path FOLDER = Path.of("target", "test-roofs");

    private SharedRoofs() {}

    /** Stores them in a test's own settings folder, where it may change them, and returns them. */
    public static synchronized Machine storeIn(Path settings) {
        try (var lock = FileChannel.open(
                Files.createDirectories(FOLDER).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            var lab = new Lab(FOLDER, FOLDER, QuickWorkers.STANDARD, Effort.BRIEF);
            Machine machine = lab.roofs().withCosts(lab.roofs().ensure(1, Observer.NONE), Observer.NONE);
            new Store(settings, settings).keep(lab.inventory(), machine);
            return machine;
        } catch (IOException | InterruptedException failed) {
            throw new AssertionError(failed);
        }
    }
}

package dev.rafter.ui.desk;

import dev.rafter.files.KernelFolder;
import dev.rafter.files.SourceFile;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** A desk with no window and no devices, whose JavaFX thread is the test's own. */
final class Seat implements AutoCloseable {
    private final BlockingQueue<Runnable> front = new LinkedBlockingQueue<>();
    final Desk desk;

    Seat(Path folder) {
        var lab = new Lab(folder, folder, Workers.STANDARD, Effort.BRIEF);
        desk = Desk.of(lab, _ -> List.of(), new KernelFolder(folder.resolve("kernels")), front::add);
        sync();
    }

    Executor front() {
        return front::add;
    }

    OwnKernel create(String name, String text) {
        desk.writing().create(new Source(name, text));
        sync();
        return desk.choice().own().edited().orElseThrow();
    }

    OwnKernel open(Path file) {
        desk.writing().open(file, SourceFile.read(file));
        sync();
        return desk.choice().own().edited().orElseThrow();
    }

    void sync() {
        var done = new AtomicBoolean();
        desk.shelf().sync(() -> done.set(true));
        until(done::get);
    }

    void until(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Objects.requireNonNull(front.poll(30, TimeUnit.SECONDS), "nothing more happens")
                        .run();
            }
        } catch (InterruptedException stopped) {
            throw new AssertionError(stopped);
        }
    }

    List<String> texts() {
        return desk.shelf().kernels().get().stream()
                .map(kernel -> kernel.text().get())
                .toList();
    }

    @Override
    public void close() {
        desk.close();
    }
}

package dev.rafter.ui.desk;

import dev.rafter.files.KernelFolder;
import dev.rafter.files.KernelNotes;
import dev.rafter.files.SourceFile;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The user's own kernels. They belong to no study. Twice a second, what was typed goes to disk, and the kernel in use
 * takes over what an outside editor or another window has written. Looking at the files, unlike watching their folder,
 * also works on a network drive and for an editor that saves by renaming.
 */
public final class Shelf implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(500);

    private final KernelFolder folder;
    private final Jobs jobs;
    private final Notices notices;
    private final Executor later;
    private final Chores chores;
    private final ObjectProperty<List<OwnKernel>> kernels = new SimpleObjectProperty<>(List.of());
    private final List<Runnable> waiting = new ArrayList<>();
    private Optional<OwnKernel> inUse = Optional.empty();
    private boolean syncing;
    private boolean closed;

    Shelf(KernelFolder folder, Jobs jobs, Notices notices, Executor front) {
        this.folder = folder;
        this.jobs = jobs;
        this.notices = notices;
        later = CompletableFuture.delayedExecutor(PERIOD.toMillis(), TimeUnit.MILLISECONDS, front);
        chores = new Chores(front);
    }

    /** By name. */
    public ReadOnlyObjectProperty<List<OwnKernel>> kernels() {
        return kernels;
    }

    public Optional<OwnKernel> kernel(String name) {
        return kernels.get().stream()
                .filter(kernel -> kernel.name().equals(name))
                .findFirst();
    }

    public List<String> names() {
        return kernels.get().stream().map(OwnKernel::name).toList();
    }

    public Path setAside() {
        return folder.setAside();
    }

    /** Reads the folder, and keeps up with it from then on. */
    public void start() {
        if (!closed) {
            boolean quiet = jobs.busy().get() && kernels.get().stream().allMatch(OwnKernel::isKept);
            if (!syncing && !quiet) {
                sync(() -> {});
            }
            later.execute(this::start);
        }
    }

    /** Brings the shelf and the disk into step. {@code then} runs whether or not that worked. */
    public void sync(Runnable then) {
        waiting.add(then);
        if (!syncing) {
            syncWaiting();
        }
    }

    /** For a process that is being ended: writes what was typed since the last look, on the caller's thread. */
    public void keepNow() {
        for (OwnKernel kernel : kernels.get()) {
            try {
                if (!kernel.isKept()) {
                    folder.sync(kernel.name(), kernel.kept(), kernel.entry());
                }
            } catch (Problem unwritable) {
                // Nobody is left to tell, and the others may still be kept.
            }
        }
    }

    /** Under its own name if that is free. */
    public OwnKernel add(Source source, KernelNotes notes) {
        var kernel = new OwnKernel(
                KernelFolder.freeName(source.file(), names()), new KernelFolder.Entry(source.text(), notes));
        put(kernel);
        return kernel;
    }

    /** Its text is set aside, and its own file is left alone. */
    public void remove(OwnKernel kernel) {
        drop(kernel);
        String text = kernel.text().get();
        write(() -> folder.remove(kernel.name(), text));
    }

    /** Undo does not outlive the window, so a text is set aside before it is replaced. */
    public void setAside(OwnKernel kernel) {
        String text = kernel.text().get();
        write(() -> folder.setAside(kernel.name(), text));
    }

    @Override
    public void close() {
        closed = true;
        chores.close();
    }

    void use(Optional<OwnKernel> kernel) {
        inUse = kernel;
    }

    private void write(Runnable change) {
        chores.submit(
                () -> {
                    change.run();
                    return true;
                },
                _ -> {},
                notices::fail);
    }

    /** One at a time, since each starts from what the one before found. Chores come back in the order of asking. */
    private void syncWaiting() {
        if (closed) {
            return;
        }
        syncing = true;
        List<Runnable> served = List.copyOf(waiting);
        waiting.clear();
        for (OwnKernel kernel : kernels.get()) {
            if (inUse.equals(Optional.of(kernel))) {
                keep(kernel);
                kernel.file().ifPresent(file -> follow(kernel, file));
            } else if (!kernel.isKept()) {
                keep(kernel);
            }
        }
        Runnable done = () -> {
            syncing = false;
            if (!waiting.isEmpty()) {
                syncWaiting();
            }
            served.forEach(Runnable::run);
        };
        List<String> known = names();
        chores.submit(
                () -> look(known),
                found -> {
                    adopt(found);
                    done.run();
                },
                _ -> done.run());
    }

    private void keep(OwnKernel kernel) {
        KernelFolder.Entry known = kernel.kept();
        KernelFolder.Entry mine = kernel.entry();
        chores.submit(
                () -> folder.sync(kernel.name(), known, mine),
                synced -> {
                    kernel.synced(mine, synced.entry());
                    if (synced.rival() != null) {
                        notices.note(Messages.get("editor.two-windows", kernel.name(), synced.rival()));
                    }
                },
                kernel::keepFailed);
    }

    private void follow(OwnKernel kernel, Path file) {
        String saved = kernel.notes().get().saved();
        chores.submit(
                () -> SourceFile.read(file).text(),
                found -> {
                    // A save in the meantime has made this look out of date.
                    if (kernel.file().equals(Optional.of(file))
                            && Objects.equals(saved, kernel.notes().get().saved())) {
                        kernel.fileHolds(found);
                    }
                },
                kernel::fileFailed);
    }

    private record Found(List<String> gone, Map<String, KernelFolder.Entry> added) {}

    private Found look(List<String> known) {
        List<String> names = folder.names();
        var added = new HashMap<String, KernelFolder.Entry>();
        for (String name : names) {
            try {
                if (!known.contains(name)) {
                    folder.read(name).ifPresent(entry -> added.put(name, entry));
                }
            } catch (Problem unreadable) {
                // It is left as it is, and must not hide the others.
            }
        }
        return new Found(known.stream().filter(name -> !names.contains(name)).toList(), added);
    }

    private void adopt(Found found) {
        found.gone().stream()
                .flatMap(name -> kernel(name).stream())
                .filter(kernel -> kernel.isKept() && !inUse.equals(Optional.of(kernel)))
                .forEach(this::drop);
        found.added().forEach((name, entry) -> {
            if (kernel(name).isEmpty()) {
                var kernel = new OwnKernel(name, entry);
                kernel.synced(entry, entry);
                put(kernel);
            }
        });
    }

    private void put(OwnKernel kernel) {
        kernels.set(Stream.concat(kernels.get().stream(), Stream.of(kernel))
                .sorted(Comparator.comparing(OwnKernel::name, String.CASE_INSENSITIVE_ORDER))
                .toList());
    }

    private void drop(OwnKernel kernel) {
        kernels.set(
                kernels.get().stream().filter(other -> !other.equals(kernel)).toList());
    }
}

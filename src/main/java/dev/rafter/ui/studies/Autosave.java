package dev.rafter.ui.studies;

import dev.rafter.files.RecoveryCopy;
import dev.rafter.files.RecoveryFolder;
import dev.rafter.lab.Notebook;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.ui.desk.Document;
import dev.rafter.ui.desk.Jobs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the recovery copy in step with the document, on a thread of its own. Around a measurement it writes in the
 * pauses, while the lab waits for it. A large study is written less often, and never while a kernel is being timed.
 */
final class Autosave implements AutoCloseable {
    /** Gathers a burst of changes into one write. */
    private static final Duration SOON = Duration.ofMillis(300);

    /** After a write it rests for this many times as long, so that it takes no more than a fifth of a core. */
    private static final int REST = 4;

    /** A study of this many runs is written in some hundredths of a second. */
    private static final int SMALL = 200;

    private final Document document;
    private final RecoveryFolder folder;
    private final FileStamps stamps;
    private final Consumer<String> warn;
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().daemon().name("autosave").factory());
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile Open open;
    private volatile boolean measuring;
    private volatile long restsUntil = System.nanoTime();

    // These belong to its own thread.
    private @Nullable Held held;
    private boolean failing;
    private boolean givenUp;

    /** The document as the JavaFX thread last saw it. The study is read from the notebook, which may be ahead. */
    private record Open(Notebook notebook, Optional<Study> saved, Optional<Path> file, Optional<String> title) {}

    /** The copy, whose study it is, and what it holds. */
    private record Held(
            RecoveryCopy copy, Notebook of, @Nullable Study study, RecoveryCopy.Origin origin) {}

    /** {@code warn} is called on another thread. */
    Autosave(Document document, Jobs jobs, RecoveryFolder folder, FileStamps stamps, Consumer<String> warn) {
        this.document = document;
        this.folder = folder;
        this.stamps = stamps;
        this.warn = warn;
        open = look();
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        document.onChange(this::changed);
        jobs.busy().subscribe((_, busy) -> {
            measuring = busy;
            changed();
        });
        jobs.inPauses(() -> await(() -> keep(isSmall() || rested())));
    }

    /** Goes on with the copy that the open study has just been read from. */
    void adopt(RecoveryCopy copy, RecoveryCopy.Origin origin) {
        var adopted = new Held(copy, document.notebook(), document.study().get(), origin);
        thread.execute(() -> {
            drop();
            held = adopted;
        });
    }

    /** Returns once the copy is up to date. May be called on any thread. */
    void flush() {
        await(() -> keep(true));
    }

    /** The user has chosen not to save, and the window is closing. */
    void giveUp() {
        await(() -> {
            givenUp = true;
            drop();
        });
    }

    /** Whatever is unsaved stays for the next start. */
    @Override
    public void close() {
        await(() -> {
            keep(true);
            givenUp = true;
            if (held != null) {
                held.copy().close();
                held = null;
            }
        });
        thread.shutdown();
    }

    private Open look() {
        return new Open(
                document.notebook(),
                document.saved().get(),
                document.file().get(),
                document.title().get());
    }

    private void changed() {
        open = look();
        if (thread.isShutdown()) {
            return;
        }
        // A copy that is no longer needed goes at once: a large one would otherwise outlast its saving.
        thread.execute(() -> keep(false));
        if (!due.getAndSet(true)) {
            schedule();
        }
    }

    private void schedule() {
        var _ = thread.schedule(
                () -> {
                    if (isSmall() || rested()) {
                        due.set(false);
                        // The end of a job counts as a change, and brings it here again.
                        keep(isSmall() || !measuring);
                    } else {
                        schedule();
                    }
                },
                SOON.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private boolean isSmall() {
        return open.notebook().study().runs().size() <= SMALL;
    }

    private boolean rested() {
        return System.nanoTime() - restsUntil >= 0;
    }

    private void keep(boolean mayWrite) {
        Open now = open;
        // The stamp is read before the study, so that it is never that of a later state.
        var origin = new RecoveryCopy.Origin(
                now.file().map(file -> file.toAbsolutePath().toString()).orElse(null),
                now.file().flatMap(stamps::seen).orElse(null),
                now.title().orElse(null));
        Study study = now.notebook().study();
        boolean unsaved = !now.saved().equals(Optional.of(study));
        if (!unsaved || (held != null && !held.of().equals(now.notebook()))) {
            drop();
        }
        if (unsaved && mayWrite && !givenUp) {
            write(now.notebook(), study, origin);
        }
    }

    private void write(Notebook notebook, Study study, RecoveryCopy.Origin origin) {
        if (held != null && study.equals(held.study()) && origin.equals(held.origin())) {
            return;
        }
        long start = System.nanoTime();
        try {
            RecoveryCopy copy = held != null ? held.copy() : folder.create();
            held = new Held(copy, notebook, null, origin);
            copy.write(study, origin);
            held = new Held(copy, notebook, study, origin);
            failing = false;
        } catch (Problem problem) {
            fail(problem.getMessage());
        } catch (OutOfMemoryError full) {
            fail(Messages.get("keep.recovery.no-memory"));
        }
        long end = System.nanoTime();
        restsUntil = end + REST * (end - start);
    }

    /** It tries again with each change, but says so only once until it has worked. */
    private void fail(String why) {
        if (!failing) {
            warn.accept(why);
        }
        failing = true;
    }

    private void drop() {
        if (held != null) {
            held.copy().delete();
            held = null;
        }
    }

    /** Stop interrupts the lab's thread, which must not break off a write, so that thread only waits. */
    private void await(Runnable work) {
        try {
            thread.submit(work).get();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (RejectedExecutionException closed) {
            // The last write has been made.
        } catch (ExecutionException fault) {
            warn.accept(String.valueOf(fault.getCause()));
        }
    }
}

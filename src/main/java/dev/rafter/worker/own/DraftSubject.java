package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.model.Draft;
import dev.rafter.worker.own.flow.Dataflow;
import dev.rafter.worker.own.state.Columns;
import dev.rafter.worker.own.state.Roots;
import dev.rafter.worker.own.state.Snapshot;
import dev.rafter.worker.subject.Subject;
import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A user's kernel that has been set up, and that can be taken back to that moment. */
public final class DraftSubject implements Subject {
    private final Draft draft;
    private final Code code;
    private final Map<String, byte[]> classFiles;
    private final Setup setup;
    private Program program;
    private @Nullable Entry entry;
    private @Nullable Method ownReset;
    private @Nullable Snapshot start;
    private boolean rebuilding;
    private boolean restorable = true;
    private boolean recompiled;
    private boolean narrowed;
    private Progress progress = Progress.FRESH;

    private enum Progress {
        FRESH,
        STARTED,
        FINISHED
    }

    DraftSubject(Draft draft, Code code, Map<String, byte[]> classFiles, Setup setup) {
        this.draft = draft;
        this.code = code;
        this.classFiles = classFiles;
        this.setup = setup;
        rebuilding = draft.rebuild() == Draft.Rebuild.ALWAYS;
        program = Program.load(classFiles, draft.inspection().type());
        enter();
    }

    @Override
    public void run() {
        progress = Progress.STARTED;
        entry().call().run();
        progress = Progress.FINISHED;
    }

    @Override
    public void reset() {
        if (rebuilding) {
            restart();
        }
        if (ownReset != null) {
            entry().invoke(ownReset);
        }
    }

    /** Whether {@link #reset()} does anything. */
    public boolean resets() {
        return rebuilding || ownReset != null;
    }

    public boolean rebuilding() {
        return rebuilding;
    }

    public void rebuildFromNowOn() {
        rebuilding = true;
    }

    /** Whether rebuilding it has cost it its compiled code. */
    public boolean recompiled() {
        return recompiled;
    }

    /** Takes the kernel back to the end of its set-up: in place where that is exact, and otherwise by setting it up again. */
    public void restart() {
        if (progress == Progress.FRESH) {
            return;
        }
        if (start != null && !start.spent()) {
            if (!narrowed && progress == Progress.FINISHED) {
                start.forgetUnchanged();
                narrowed = true;
            }
            start.restore();
        } else {
            // Capturing a call again makes the JIT throw the method's code away.
            recompiled |= rebuilding && draft.method() != null && !restorable;
            restorable &= start == null;
            // The old data must be free to go before the new is made.
            start = null;
            entry = null;
            if (program.statics().spent()) {
                program = Program.load(classFiles, draft.inspection().type());
                recompiled = true;
            } else {
                program.statics().restore();
            }
            enter();
        }
        progress = Progress.FRESH;
    }

    public Code code() {
        return code;
    }

    public boolean isWholeProgram() {
        return draft.isWholeProgram();
    }

    /** Its fields, its arguments and, after a run, the value returned. */
    public Columns columns() {
        var named = new LinkedHashMap<>(entry().arguments());
        Object returned =
                progress == Progress.FINISHED && entry().call() instanceof MethodCall call ? call.returned() : null;
        if (returned != null) {
            named.put(Dataflow.RETURNED, returned);
        }
        return new Columns(new Roots(program.classes(), entry().instance(), named), code.layouts());
    }

    /** What its {@code result()} gives, if it has one. */
    public Optional<Columns> result() {
        return entry().offered("result")
                .map(entry()::invoke)
                .map(value -> new Columns(new Roots(List.of(), null, Map.of("result()", value)), code.layouts()));
    }

    public Dataflow dataflow() {
        return Dataflow.of(code.classes(), draft.inspection().type(), entry().method());
    }

    private Entry entry() {
        return Objects.requireNonNull(entry, "the set-up failed");
    }

    private void enter() {
        Entry fresh = Entry.of(draft, program.mainClass(), setup);
        entry = fresh;
        ownReset = fresh.offered("reset").orElse(null);
        if (rebuilding && restorable) {
            try {
                var snapshot = new Snapshot(new Roots(program.classes(), fresh.instance(), fresh.arguments()));
                start = snapshot.complete() ? snapshot : null;
            } catch (OutOfMemoryError noRoomForACopy) {
                // Setting up again needs none.
            }
            restorable = start != null;
        }
    }
}

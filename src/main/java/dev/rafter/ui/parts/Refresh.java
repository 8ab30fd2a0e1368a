package dev.rafter.ui.parts;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Keeps a view up to date with what it shows, until the window's panes are built again. */
public final class Refresh {
    /** Weak, since a view that follows only its own model needs no releasing. */
    private static final Set<Refresh> LIVE =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private static Subscription held = Subscription.EMPTY;

    private final Runnable update;
    private Subscription listening = Subscription.EMPTY;
    private boolean due;
    private boolean released;

    private Refresh(Runnable update) {
        this.update = update;
    }

    /**
     * Runs {@code update} now, and once after each burst of changes, so that it never sees half of one.
     *
     * @return for a view that closes before the window does
     */
    public static Subscription on(Runnable update, ObservableValue<?>... sources) {
        var refresh = new Refresh(update);
        update.run();
        refresh.listening = Stream.of(sources)
                .map(source -> source.subscribe((_, _) -> refresh.schedule()))
                .reduce(Subscription.EMPTY, Subscription::and);
        LIVE.add(refresh);
        return refresh::release;
    }

    /** For a pane that must hear of a change at once, from something that outlives it, such as the desk. */
    public static synchronized void untilReleased(Subscription subscription) {
        held = held.and(subscription);
    }

    /** Stops every view from listening. A process has one window, so these are that window's. */
    public static synchronized void releaseAll() {
        List.copyOf(LIVE).forEach(Refresh::release);
        Subscription ending = held;
        held = Subscription.EMPTY;
        ending.unsubscribe();
    }

    private void release() {
        released = true;
        listening.unsubscribe();
        LIVE.remove(this);
    }

    private void schedule() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                if (!released) {
                    update.run();
                }
            });
        }
    }
}

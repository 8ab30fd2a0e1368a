package dev.rafter.ui.parts;

import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Keeps a view up to date with what it shows. */
public final class Refresh {
    private final Runnable update;
    private boolean due;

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
        return Stream.of(sources)
                .map(source -> source.subscribe((_, _) -> refresh.schedule()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }

    private void schedule() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                update.run();
            });
        }
    }
}

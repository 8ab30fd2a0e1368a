package dev.rafter.ui.desk;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the user should read: failures, and notes from the lab. */
public final class Notices {
    /** More would push the chart out of the window. */
    private static final int MOST = 3;

    private final ObjectProperty<List<Notice>> showing = new SimpleObjectProperty<>(List.of());

    private final Set<Notice> insistent = new HashSet<>();

    /** {@code retry} tries the failed thing again, where nothing else in the window would. */
    public record Notice(
            String message, boolean failure, @Nullable Runnable retry) {}

    public ReadOnlyObjectProperty<List<Notice>> showing() {
        return showing;
    }

    public void note(String message) {
        add(new Notice(message, false, null));
    }

    public void fail(String message) {
        add(new Notice(message, true, null));
    }

    /** A failure that is told only once, and so stays until its own button is pressed. */
    public void insist(String message) {
        var notice = new Notice(message, true, null);
        insistent.add(notice);
        add(notice);
    }

    public void dismiss(Notice notice) {
        insistent.remove(notice);
        showing.set(
                showing.get().stream().filter(other -> !other.equals(notice)).toList());
    }

    public void dismissAll() {
        showing.set(showing.get().stream()
                .filter(notice -> notice.retry() != null || insistent.contains(notice))
                .toList());
    }

    void add(Notice notice) {
        showing.set(Stream.concat(Stream.of(notice), showing.get().stream())
                .distinct()
                .limit(MOST)
                .toList());
    }
}

package dev.rafter.ui.refine;

import dev.rafter.model.Comparison;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.ui.desk.Desk;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Which rounds were kept, and which were gone back from. */
final class Decisions {
    /** The pane lists no more earlier rounds than this. The table has them all. */
    static final int MOST_EARLIER = 12;

    private final Desk desk;

    /** Rounds that were kept and have no round after them yet. The study only records going back. */
    private final ObjectProperty<Set<String>> kept = new SimpleObjectProperty<>(Set.of());

    Decisions(Desk desk) {
        this.desk = desk;
    }

    ObservableValue<Set<String>> kept() {
        return kept;
    }

    /** Going back from an edit also puts the earlier text into the editor. */
    void goBack() {
        boolean restores = restores();
        desk.selection()
                .run()
                .ifPresent(run -> desk.study().parentOf(run).ifPresent(parent -> {
                    desk.document()
                            .edit(
                                    "compare.step.go-back",
                                    study -> study.change(run.id(), changed -> changed.mark(Mark.ABANDONED)));
                    if (restores) {
                        desk.writing().restore(parent);
                    } else {
                        desk.select(parent.id());
                    }
                }));
    }

    /** The latest changes that were kept on the way to the selected run, the oldest first. */
    List<Comparison> earlier() {
        Optional<String> open = undecided().map(comparison -> comparison.after().id());
        return desk.selection().run().map(desk.study()::rounds).orElse(List.of()).reversed().stream()
                .filter(round -> !open.equals(Optional.of(round.id())))
                .flatMap(round -> desk.study().comparison(round).stream())
                .limit(MOST_EARLIER)
                .toList()
                .reversed();
    }

    /** Whether the selected round has another text of the user's than the round before. */
    boolean restores() {
        return desk.selection()
                .run()
                .filter(run -> run.version() != null)
                .flatMap(run ->
                        desk.study().parentOf(run).filter(parent -> !Objects.equals(parent.source(), run.source())))
                .isPresent();
    }

    void keep() {
        desk.selection().run().ifPresent(run -> {
            desk.document()
                    .edit(
                            "compare.step.keep",
                            study -> study.change(run.id(), changed -> changed.unmark(Mark.ABANDONED)));
            kept.set(
                    Stream.concat(kept.get().stream(), Stream.of(Desk.key(run))).collect(Collectors.toSet()));
        });
    }

    /** The selected round against the one before, until it has been kept. */
    Optional<Comparison> undecided() {
        return desk.selection()
                .run()
                .filter(run ->
                        run.marks().contains(Mark.ABANDONED) || !(kept.get().contains(Desk.key(run)) || builtOn(run)))
                .flatMap(desk.study()::comparison);
    }

    private boolean builtOn(Run run) {
        return desk.study().runs().stream().anyMatch(other -> run.id().equals(other.parent()));
    }
}

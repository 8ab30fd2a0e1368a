package dev.rafter.ui.desk;

import dev.rafter.model.Finding;
import dev.rafter.model.Run;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The run, and the finding of it, that the chart, the table, the source and the Refine pane all point at. */
public final class Selection {
    private final Document document;
    private final ObjectProperty<Optional<String>> runId = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<String>> findingId = new SimpleObjectProperty<>(Optional.empty());

    Selection(Document document) {
        this.document = document;
    }

    public ReadOnlyObjectProperty<Optional<String>> runId() {
        return runId;
    }

    public ReadOnlyObjectProperty<Optional<String>> findingId() {
        return findingId;
    }

    public Optional<Run> run() {
        return runId.get().flatMap(document.study().get()::run);
    }

    /** The one that the user picked, or else the top one. */
    public Optional<Finding> finding() {
        return run().flatMap(run -> findingId
                .get()
                .flatMap(run::finding)
                .or(() -> run.findings().stream().findFirst()));
    }

    public void select(Run run) {
        if (!runId.get().equals(Optional.of(run.id()))) {
            findingId.set(Optional.empty());
            runId.set(Optional.of(run.id()));
        }
    }

    public void select(Finding finding) {
        findingId.set(Optional.of(finding.id()));
    }

    public void clear() {
        findingId.set(Optional.empty());
        runId.set(Optional.empty());
    }
}

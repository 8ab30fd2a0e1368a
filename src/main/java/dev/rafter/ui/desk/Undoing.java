package dev.rafter.ui.desk;

import dev.rafter.lab.UndoStep;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Undo and Redo, with the selection and the user's kernels brought into step with the study. */
public record Undoing(Desk desk) {
    public void undo() {
        Study before = desk.study();
        desk.document().undo().ifPresent(step -> follow(before, step.renamingsBack()));
    }

    public void redo() {
        Study before = desk.study();
        desk.document().redo().ifPresent(step -> follow(before, step.renamings()));
    }

    /** From now on, says so when an edit puts an undone measurement out of Redo's reach. That holds until the next step. */
    public void warnOfBurial() {
        desk.document().steps().subscribe((before, now) -> {
            var warning = new Notices.Notice(Messages.get("keep.buried"), false, null);
            if (now.last() == Document.Last.BURIED) {
                desk.notices().add(warning);
            } else if (before.last() == Document.Last.BURIED) {
                desk.notices().dismiss(warning);
            }
        });
    }

    /** What a step is called. Its message may also serve a menu. */
    public static String name(UndoStep step) {
        return Messages.get(step.name()).replace("_", "").replace("…", "");
    }

    private void follow(Study before, List<UndoStep.Renaming> renamings) {
        renamings.forEach(desk.writing()::follow);
        Study now = desk.study();
        Optional<Run> selected = desk.selection().runId().get().flatMap(before::run);
        if (before.runs().equals(now.runs())) {
            return;
        }
        // By key, since two runs on either side of a step can have the same id.
        Map<String, Run> earlier = before.runs().stream().collect(Collectors.toMap(Desk::key, run -> run));
        Optional<Run> arrived = last(now, run -> !earlier.containsKey(Desk.key(run)));
        if (arrived.isPresent()) {
            desk.select(bestBeside(arrived.get(), before).id());
        } else if (selected.isPresent() && !has(now, selected.get())) {
            replace(before, selected.get());
        } else {
            last(
                            now,
                            run -> !run.marks()
                                    .equals(earlier.getOrDefault(Desk.key(run), run)
                                            .marks()))
                    .map(run -> run.marks().contains(Mark.ABANDONED)
                            ? now.parentOf(run).orElse(run)
                            : run)
                    .ifPresent(run -> desk.select(run.id()));
        }
    }

    /** A search that comes back whole is stood for by its best run. */
    private Run bestBeside(Run run, Study before) {
        return desk.study().sweeps().stream()
                .filter(sweep -> sweep.runs().contains(run.id())
                        && before.sweep(sweep.id()).isEmpty())
                .findFirst()
                .flatMap(sweep -> Runner.best(desk.study(), sweep))
                .orElse(run);
    }

    /** The round before stands in for a run that has gone, or else the latest of its kernel, or of any. */
    private void replace(Study before, Run gone) {
        Study now = desk.study();
        Optional<Run> next = before.parentOf(gone)
                .filter(parent -> has(now, parent))
                .or(() -> last(now, run -> run.kernel().equals(gone.kernel())))
                .or(() -> last(now, _ -> true));
        if (next.isPresent()) {
            desk.select(next.get().id());
            return;
        }
        desk.selectNothing();
        if (desk.choice().own().text().isPresent()
                && desk.choice().own().edited().isEmpty()) {
            desk.choice().leaveOwn();
        }
    }

    private static boolean has(Study study, Run run) {
        return study.run(run.id()).map(Desk::key).equals(Optional.of(Desk.key(run)));
    }

    private static Optional<Run> last(Study study, Predicate<Run> wanted) {
        return study.runs().reversed().stream().filter(wanted).findFirst();
    }
}

package dev.rafter.ui.lessons;

import dev.rafter.explain.Verdict;
import dev.rafter.lab.Notebook;
import dev.rafter.lesson.Measure;
import dev.rafter.lesson.Result;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A measurement under way.
 *
 * @param before the study as it was at the start
 * @param points the runs that a sweep must make to be whole
 * @param notebook that of the study that it writes into
 */
record Attempt(Measure measure, Study before, int points, Notebook notebook) {
    /** Empty when it failed or was stopped. */
    Optional<Result> result(Study study) {
        return fresh(study)
                .flatMap(run -> measure.kind() == Measure.Kind.RUN
                        ? Result.of(run, false)
                        : study.sweeps().stream()
                                .filter(sweep -> sweep.runs().contains(run.id())
                                        && sweep.runs().size() >= points)
                                .findFirst()
                                .flatMap(sweep -> Result.of(study, sweep, false)));
    }

    String failure(Study study) {
        return fresh(study)
                .filter(run -> !run.succeeded())
                .map(run -> Verdict.of(study.machineOf(run), run))
                .map(verdict -> verdict.headline() + ". " + verdict.detail())
                .orElseGet(() -> Messages.get("lesson.unfinished"));
    }

    /** The last run, if it was not there before. */
    private Optional<Run> fresh(Study study) {
        Set<String> known = before.runs().stream().map(Desk::key).collect(Collectors.toSet());
        return study.runs().reversed().stream()
                .limit(1)
                .filter(run -> !known.contains(Desk.key(run)))
                .findFirst();
    }
}

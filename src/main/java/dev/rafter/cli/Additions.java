package dev.rafter.cli;

import dev.rafter.lab.Edits;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Study;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The runs that a command has added to a study that it read earlier. */
final class Additions {
    private Additions() {}

    /** Some runs, with the machines, sweeps and sources that they use. They still name a parent that is left out. */
    static Study only(Study study, Predicate<Run> wanted) {
        List<Run> runs = study.runs().stream().filter(wanted).toList();
        Set<String> ids = runs.stream().map(Run::id).collect(Collectors.toSet());
        var sources = new HashMap<>(study.sources());
        sources.keySet().retainAll(runs.stream().map(Run::source).toList());
        return new Study(
                study.format(),
                runs.stream().map(study::machineOf).distinct().toList(),
                runs,
                study.sweeps().stream()
                        .filter(sweep -> ids.containsAll(sweep.runs()))
                        .toList(),
                Map.of(),
                sources);
    }

    /**
     * Adds runs to a study that may have changed since it was read as {@code earlier}. They keep a parent that is still
     * there, and a user's versions are numbered after those that it has now.
     */
    static Study merge(Study now, Study added, Study earlier) {
        Study whole = now.plus(added);
        Study numbered = now;
        for (int i = 0; i < added.runs().size(); i++) {
            RunBuilder run = whole.runs().get(now.runs().size() + i).toBuilder();
            Run original = added.runs().get(i);
            earlier.parentOf(original)
                    .filter(parent -> now.run(parent.id())
                            .filter(kept -> Objects.equals(kept.measuredAt(), parent.measuredAt())
                                    && Objects.equals(kept.source(), parent.source()))
                            .isPresent())
                    .ifPresent(parent -> run.parent(parent.id()));
            String source = original.source();
            if (original.version() != null && source != null) {
                run.step(Edits.step(numbered, original.kernel(), source));
            }
            numbered = numbered.with(run.build());
        }
        return whole.withRuns(numbered.runs(), whole.sweeps());
    }
}

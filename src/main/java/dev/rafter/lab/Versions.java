package dev.rafter.lab;

import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Optional;

/** Ties the runs of a user's kernel to its text and its name. */
public final class Versions {
    private Versions() {}

    public static boolean ran(Run run, Source source) {
        return Store.key(source).equals(run.source());
    }

    /** The study with a kernel's rounds, sources and target under another name. */
    public static Study renamed(Study study, String from, String to) {
        Study changed = study.targets().containsKey(from) ? study.withTarget(to, study.target(from)) : study;
        var runs = new ArrayList<Run>();
        var sources = new HashMap<String, Source>();
        for (Run run : study.runs()) {
            Optional<Source> source = study.sourceOf(run)
                    .filter(_ -> run.kernel().equals(from) && run.version() != null)
                    .map(old -> new Source(to, old.text()));
            if (source.isPresent()) {
                String key = Store.key(source.get());
                sources.put(key, source.get());
                runs.add(run.toBuilder().kernel(to).source(key).build());
            } else {
                runs.add(run);
            }
        }
        return changed.withSources(sources).withRuns(runs, study.sweeps());
    }
}

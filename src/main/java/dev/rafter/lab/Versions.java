package dev.rafter.lab;

import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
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
        for (Run run : study.runs()) {
            Optional<Source> source = study.sourceOf(run).map(old -> new Source(to, old.text()));
            if (run.kernel().equals(from) && run.version() != null && source.isPresent()) {
                String key = Store.key(source.get());
                changed = changed.withSource(key, source.get())
                        .with(run.toBuilder().kernel(to).source(key).build());
            }
        }
        return changed;
    }
}

package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.api.Work;
import dev.rafter.model.Draft;
import dev.rafter.worker.own.hooks.Host;
import dev.rafter.worker.own.hooks.Rewriter;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A user's own kernel. */
public final class DraftBlueprint implements Blueprint {
    private final Draft draft;
    private final Map<String, byte[]> classes = new TreeMap<>();
    private final Code code;

    public DraftBlueprint(Draft draft) {
        this.draft = draft;
        draft.inspection()
                .classes()
                .forEach((name, text) -> classes.put(name, Base64.getDecoder().decode(text)));
        code = Code.of(classes);
    }

    public Code code() {
        return code;
    }

    @Override
    public Map<String, byte[]> classes() {
        return Collections.unmodifiableMap(classes);
    }

    @Override
    public DraftSubject build(Map<String, byte[]> classFiles, Setup setup) {
        Host.offerProcessors(setup.team().size());
        return new DraftSubject(draft, code, Rewriter.hooked(classFile(), classFiles, draft.method()), setup);
    }

    @Override
    public Optional<Work> declared(Subject subject) {
        return Optional.empty();
    }
}

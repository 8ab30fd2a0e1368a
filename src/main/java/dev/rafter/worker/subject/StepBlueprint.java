package dev.rafter.worker.subject;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/** A {@link Step} on Rafter's own class path, with the classes nested in it. */
public final class StepBlueprint implements Blueprint {
    private final String name;
    private final Map<String, byte[]> classes;

    public StepBlueprint(Class<? extends Step> type) {
        name = type.getName();
        classes = ClassFiles.nest(type);
    }

    @Override
    public Map<String, byte[]> classes() {
        return Collections.unmodifiableMap(classes);
    }

    @Override
    public Subject build(Map<String, byte[]> classFiles, Setup setup) {
        return new StepSubject((Step) new KernelLoader(classFiles).construct(name, setup));
    }

    @Override
    public Optional<Work> declared(Subject subject) {
        return Optional.of(((StepSubject) subject).step().work());
    }
}

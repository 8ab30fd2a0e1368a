package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import dev.rafter.model.Draft;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.KernelLoader;
import dev.rafter.worker.subject.Subject;
import dev.rafter.worker.subject.Thrown;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A user's own kernel. */
public final class DraftBlueprint implements Blueprint {
    private final Draft draft;
    private final Map<String, byte[]> classes = new TreeMap<>();

    public DraftBlueprint(Draft draft) {
        this.draft = draft;
        draft.inspection()
                .classes()
                .forEach((name, text) -> classes.put(name, Base64.getDecoder().decode(text)));
    }

    @Override
    public Map<String, byte[]> classes() {
        return Collections.unmodifiableMap(classes);
    }

    @Override
    public Subject build(Map<String, byte[]> classFiles, Setup setup) {
        try {
            Constructor<?> constructor = Shape.constructor(new KernelLoader(classFiles)
                            .loadClass(draft.inspection().type()))
                    .orElseThrow();
            constructor.setAccessible(true);
            var kernel = (Runnable)
                    (constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(setup));
            return new Subject() {
                @Override
                public void run() {
                    kernel.run();
                }

                @Override
                public void reset() {
                    if (kernel instanceof Step step) {
                        step.reset();
                    }
                }
            };
        } catch (InvocationTargetException e) {
            throw Thrown.again(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Optional<Work> declared(Subject subject) {
        return Optional.empty();
    }
}

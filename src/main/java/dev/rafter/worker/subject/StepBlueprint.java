package dev.rafter.worker.subject;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A {@link Step} on Rafter's own class path, with the classes nested in it. */
public final class StepBlueprint implements Blueprint {
    private final String name;
    private final Map<String, byte[]> classes = new TreeMap<>();

    public StepBlueprint(Class<? extends Step> type) {
        name = type.getName();
        for (Class<?> member : type.getNestMembers()) {
            try (InputStream in =
                    member.getResourceAsStream("/" + member.getName().replace('.', '/') + ".class")) {
                classes.put(member.getName(), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public Map<String, byte[]> classes() {
        return Collections.unmodifiableMap(classes);
    }

    @Override
    public Subject build(Map<String, byte[]> classFiles, Setup setup) {
        try {
            Constructor<? extends Step> constructor = new KernelLoader(classFiles)
                    .loadClass(name)
                    .asSubclass(Step.class)
                    .getDeclaredConstructor(Setup.class);
            constructor.setAccessible(true);
            return new StepSubject(constructor.newInstance(setup));
        } catch (InvocationTargetException e) {
            throw Thrown.again(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot construct " + name, e);
        }
    }

    @Override
    public Optional<Work> declared(Subject subject) {
        return Optional.of(((StepSubject) subject).step().work());
    }
}

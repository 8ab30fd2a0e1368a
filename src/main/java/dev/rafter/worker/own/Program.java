package dev.rafter.worker.own;

import dev.rafter.worker.own.hooks.Dice;
import dev.rafter.worker.own.state.Roots;
import dev.rafter.worker.own.state.Snapshot;
import dev.rafter.worker.subject.KernelLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A kernel's classes, loaded and initialised.
 *
 * @param classes with the main class first
 * @param statics as their initialisers left them
 */
record Program(List<Class<?>> classes, Snapshot statics) {
    /** Every class is initialised now, so that none is in a timed call, and no static field escapes the snapshot. */
    static Program load(Map<String, byte[]> classFiles, String mainClass) {
        var loader = new KernelLoader(classFiles);
        var classes = new ArrayList<Class<?>>();
        Dice.Position.START.restore();
        for (String name : Stream.concat(
                        Stream.of(mainClass), classFiles.keySet().stream().sorted())
                .distinct()
                .toList()) {
            try {
                classes.add(Class.forName(name, true, loader));
            } catch (ClassNotFoundException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return new Program(classes, new Snapshot(new Roots(classes, null, Map.of())));
    }

    Class<?> mainClass() {
        return classes.getFirst();
    }
}

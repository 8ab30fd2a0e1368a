package dev.rafter.worker.own;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.Machine;
import dev.rafter.model.Source;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Blueprints;
import java.util.HashMap;
import java.util.Map;

/** Compiles a user's kernel in the test's own JVM. */
public final class Sources {
    private Sources() {}

    public static Inspection inspect(String javaSource) {
        return Inspector.inspect(new Source("Kernel.java", javaSource));
    }

    public static Draft draft(String javaSource) {
        Inspection inspection = inspect(javaSource);
        assertThat(inspection.errors()).isEmpty();
        return new Draft(inspection);
    }

    public static Blueprint blueprint(String javaSource) {
        return Blueprints.of(trial(javaSource));
    }

    /** On one thread, with the default parameters. */
    public static Trial trial(String javaSource) {
        return trial(draft(javaSource), Map.of(), 1);
    }

    public static Trial trial(String javaSource, Map<String, String> params, int threads) {
        return trial(draft(javaSource), params, threads);
    }

    public static Trial trial(Draft draft, Map<String, String> params, int threads) {
        var all = new HashMap<>(params);
        draft.inspection()
                .parameters()
                .forEach(each -> all.putIfAbsent(each.name(), Integer.toString(each.byDefault())));
        return new Trial(Machine.CPU, draft.source().file(), Draft.STEP, all, threads, draft, null);
    }
}

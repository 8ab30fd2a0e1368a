package dev.rafter.worker.timing;

import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.own.Sources;
import java.util.HashMap;
import java.util.Map;

/** Runs users' kernels in the test's own JVM. */
final class Drafted {
    private static final String IMPORTS = "import module java.base; import dev.rafter.api.*; ";
    private static final Map<String, Draft> COMPILED = new HashMap<>();

    private Drafted() {}

    /** A Runnable with these members, which start on line 1. */
    static Draft runnable(String members) {
        return program("public class K implements Runnable { " + members + "\n}");
    }

    static Draft program(String source) {
        return COMPILED.computeIfAbsent(IMPORTS + source, Sources::draft);
    }

    static Draft picking(String method, Draft draft) {
        return new Draft(draft.inspection(), method, draft.rebuild(), draft.tolerance());
    }

    /** Checked, but not timed. */
    static Run run(Draft draft, int threads) {
        return run(Sources.trial(draft, Map.of(), threads), 0);
    }

    static Run timed(Draft draft) {
        return run(Sources.trial(draft, Map.of(), 1), 0.02);
    }

    static Run edit(Draft first, Draft edit) {
        return run(Sources.trial(edit, Map.of(), 2).withReference(new Trial.Reference(first, Map.of())), 0);
    }

    static Run run(Trial trial, double budget) {
        return DraftRunner.run(trial, trial.draft(), budget, _ -> {}).run();
    }
}

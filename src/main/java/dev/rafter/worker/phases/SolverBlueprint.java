package dev.rafter.worker.phases;

import dev.rafter.api.Setup;
import dev.rafter.api.Work;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.Workload;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A workload's step, as counting sees it: with the classes that it uses, and with {@link PhaseCopies}. */
public final class SolverBlueprint implements Blueprint {

    private final Workload.Rung<?> rung;
    private final Object problem;
    private final List<String> phases;
    private final Map<String, byte[]> classes;

    public SolverBlueprint(Workload.Rung<?> rung, Object problem) {
        this.rung = rung;
        this.problem = problem;
        var solver = new SolverClass(rung.type());
        phases = solver.phases();
        classes = phases.isEmpty() ? new SolverListing(rung).classes() : Map.of(solver.name(), PhaseCopies.of(solver));
    }

    public List<String> phases() {
        return phases;
    }

    @Override
    public Map<String, byte[]> classes() {
        return classes;
    }

    @Override
    public Subject build(Map<String, byte[]> classFiles, Setup setup) {
        Solver<?> built = SolverClass.build(rung, classFiles, problem, setup.team());
        return new Subject() {
            @Override
            public void run() {
                built.run();
            }

            @Override
            public void reset() {
                built.reset();
            }
        };
    }

    @Override
    public Optional<Work> declared(Subject subject) {
        return Optional.empty();
    }
}

package dev.rafter.worker.phases;

import dev.rafter.api.Setup;
import dev.rafter.api.Work;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A benchmark's step, as counting sees it: with {@link PhaseCopies}. */
public final class SolverBlueprint implements Blueprint {
    private final Benchmark.Rung<?> rung;
    private final ProblemClass problem;
    private final SolverClass solver;
    private final byte[] classFile;

    public SolverBlueprint(Benchmark.Rung<?> rung, ProblemClass problem) {
        this.rung = rung;
        this.problem = problem;
        solver = new SolverClass(rung.type());
        classFile = PhaseCopies.of(solver);
    }

    public List<String> phases() {
        return solver.phases();
    }

    @Override
    public Map<String, byte[]> classes() {
        return Map.of(solver.name(), classFile);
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

package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Census;
import dev.rafter.model.Precision;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.subject.StepBlueprint;
import dev.rafter.worker.subject.Subject;
import java.util.Map;
import java.util.stream.Stream;
import jdk.incubator.vector.DoubleVector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the operations that each built-in step declares against those that it is counted to do. */
class DeclaredOperationsTest {
    private static final int LANES = DoubleVector.SPECIES_PREFERRED.length();

    static Stream<Arguments> steps() {
        return Kernels.ALL.stream()
                .flatMap(kernel -> kernel.ladder().stream()
                        .map(rung -> Arguments.argumentSet(kernel.id() + ":" + rung.id(), kernel, rung)));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void aStepDoesWhatItDeclares(Kernel kernel, Kernel.Rung rung) {
        int n = kernel.footprint().power() == 1 && !kernel.demands().slow() ? 2003 : 37;
        int threads = rung.threaded() ? 2 : 1;
        var blueprint = new StepBlueprint(rung.type());
        var params = Map.of("n", "" + n);
        double declared;
        try (var team = new ThreadTeam(1)) {
            Subject subject = blueprint.build(blueprint.classes(), new TrialSetup(params, team));
            declared = blueprint.declared(subject).orElseThrow().fp64Operations();
        }

        Census census = CensusTaker.take(blueprint, params, threads, _ -> {}).census();

        double expected = declared + beyondTheProblem(kernel.id() + ":" + rung.id(), n, threads);
        assertThat(census.operations()).isEqualTo(expected == 0 ? Map.of() : Map.of(Precision.FP64, expected));
        assertThat(census.uncounted()).isEmpty();
        assertThat(census.teamwork() != null).isEqualTo(rung.threaded());
    }

    /** A step declares what the problem needs. These do a little more. */
    private static double beyondTheProblem(String step, int n, int threads) {
        return switch (step) {
            // Partial sums must be added up.
            case "reduce:accumulators" -> 3;
            case "reduce:simd" -> 4 * LANES - 1;
            case "reduce:threads" -> threads * 4.0 * LANES;
            // Tiles of 5 rows by 2 vectors hang over the edge, and each is then added to C.
            case "matmul:register-tiles", "matmul:threads" ->
                2.0 * n * (Math.ceilDiv(n, 5) * 5 * Math.ceilDiv(n, 2 * LANES) * 2 * LANES - n * n) + n * n;
            default -> 0;
        };
    }
}

package dev.rafter.worker.timing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;
import dev.rafter.kernels.Kernel;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Check;
import dev.rafter.model.Run;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class TrialRunnerTest {
    @SuppressWarnings("UnusedVariable") // JUnit reads it.
    private static final List<String> KERNELS =
            Kernels.ALL.stream().map(Kernel::id).toList();

    /** Right the first time only, because it adds to what the last call left. */
    public static final class ForgetsToReset implements Step {
        private final double[] x;
        private double total;

        public ForgetsToReset(Setup setup) {
            x = setup.random(setup.integer("n"), 1);
        }

        @Override
        public void run() {
            total += Arrays.stream(x).sum();
        }

        @Override
        public Work work() {
            return Work.fp64(x.length);
        }

        @Override
        public Object result() {
            return total;
        }
    }

    @ParameterizedTest
    @FieldSource("KERNELS")
    void everyStepIsRightAtAwkwardSizesAndThreadCounts(String kernel) throws ReflectiveOperationException {
        for (Kernel.Rung rung : Kernels.named(kernel).ladder()) {
            for (int n : new int[] {1, 2, 7, 16, 33, 131}) {
                var trial =
                        new Trial(kernel, rung.id(), Map.of("n", Integer.toString(n)), rung.threaded() ? 1 + n % 5 : 1);
                assertThat(TrialRunner.run(trial, 0, _ -> {}).run().check())
                        .as("%s", trial)
                        .isEqualTo(Check.PASSED);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("KERNELS")
    void oneSlightlyWrongValueFailsTheCheck(String id) throws ReflectiveOperationException {
        Kernel kernel = Kernels.named(id);
        try (var team = new ThreadTeam(1)) {
            var setup = new TrialSetup(Map.of("n", "50"), team);
            for (double error : new double[] {1e-6, Double.NaN}) {
                Step step = kernel.ladder()
                        .getFirst()
                        .type()
                        .getConstructor(Setup.class)
                        .newInstance(setup);
                step.run();
                Object result = step.result();
                switch (result) {
                    case double[][] matrix -> matrix[Math.min(49, matrix.length - 1)][17] += error;
                    case double[] vector -> vector[49] += error;
                    default -> result = (Double) result + error;
                }
                assertThat(kernel.check(setup, result).mismatch()).isPresent();
            }
        }
    }

    @Test
    void anAnswerThatGoesWrongWhileItIsTimedGetsNoTime() throws ReflectiveOperationException {
        var trial = new Trial("reduce", "broken", Map.of("n", "100"), 1);

        Run run = TrialRunner.run(Kernels.named("reduce"), ForgetsToReset.class, trial, 0.05, _ -> {})
                .run();

        assertThat(run.check()).isEqualTo(Check.FAILED);
        assertThat(run.seconds()).isNull();
        assertThat(run.error()).startsWith("The answer is wrong");
    }
}

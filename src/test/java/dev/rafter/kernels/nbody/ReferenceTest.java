package dev.rafter.kernels.nbody;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Inputs;
import dev.rafter.model.Precision;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Honest accelerations, computed here, must pass; with one body left out they must not. */
class ReferenceTest {
    /** The bodies, and arithmetic that rounds as the precision does. */
    private static final class Bodies {
        private final int n;
        private final Precision precision;
        private final double[][] columns = new double[4][];

        Bodies(int n, Precision precision) {
            this.n = n;
            this.precision = precision;
            Arrays.setAll(
                    columns,
                    c -> Arrays.stream(Inputs.take(Inputs.stream(c + 1), n))
                            .map(value -> round(c == 3 ? value + 2 : value))
                            .toArray());
        }

        double round(double value) {
            return precision == Precision.FP32 ? (float) value : value;
        }

        /** Adds the pull of j on i, or with a negative sign takes it away. */
        void pull(double[][] a, int i, int j, int sign) {
            double r2 = round(0.01);
            for (int axis = 0; axis < 3; axis++) {
                double d = round(columns[axis][j] - columns[axis][i]);
                r2 = round(r2 + d * d);
            }
            double inverse = round(1 / Math.sqrt(r2));
            double strength = round(round(round(sign * columns[3][j] * inverse) * inverse) * inverse);
            for (int axis = 0; axis < 3; axis++) {
                a[axis][i] = round(a[axis][i] + round(columns[axis][j] - columns[axis][i]) * strength);
            }
        }

        double[][] accelerations() {
            double[][] a = new double[3][n];
            for (int j = 0; j < n; j++) {
                for (int i = 0; i < n; i++) {
                    pull(a, i, j, 1);
                }
            }
            return a;
        }
    }

    @Property(seed = "7", tries = 12)
    void honestResultsPass(@ForAll @IntRange(min = 1, max = 300) int n, @ForAll boolean single) {
        Precision precision = single ? Precision.FP32 : Precision.FP64;
        Answer answer = new Reference(n, precision).check(new Bodies(n, precision).accelerations());
        assertThat(answer.mismatch()).isEmpty();
        assertThat(answer.results().get("momentum")).isLessThan(single ? 1e-6 : 1e-14);
    }

    @Test
    void twoBodiesFollowNewtonsLaw() {
        double squared = 0;
        for (int seed = 1; seed <= 3; seed++) {
            squared += Math.pow(Inputs.at(seed, 0) - Inputs.at(seed, 1), 2);
        }
        double meanMass = 2 + (Inputs.at(4, 0) + Inputs.at(4, 1)) / 2;
        Answer answer = new Reference(2, Precision.FP64).check(new Bodies(2, Precision.FP64).accelerations());
        assertThat(answer.results().get("acceleration"))
                .isCloseTo(meanMass * Math.sqrt(squared) * Math.pow(squared + 0.01, -1.5), withinPercentage(1e-12));
    }

    @ParameterizedTest
    @EnumSource(names = {"FP32", "FP64"})
    void aBodyThatDoesNotPullOrIsNotPulledFails(Precision precision) {
        int n = 700;
        var bodies = new Bodies(n, precision);
        var reference = new Reference(n, precision);
        double[][] honest = bodies.accelerations();
        assertThat(reference.check(honest).mismatch()).isEmpty();
        assertThat(new Reference(n, Precision.FP64).check(honest).mismatch().isPresent())
                .as("FP32 passed off as FP64")
                .isEqualTo(precision == Precision.FP32);

        double[][] a = copy(honest);
        for (int i = 0; i < n; i++) {
            bodies.pull(a, i, n - 1, -1);
        }
        assertThat(reference.check(a).mismatch().orElseThrow().figure()).isNull();

        // Body 1 is not in the sample, so only the momentum can tell.
        double[][] onePair = copy(honest);
        bodies.pull(onePair, 1, n - 1, -1);
        double[][] notANumber = copy(honest);
        notANumber[2][1] = Double.NaN;
        double[][] unpulled = copy(honest);
        Arrays.stream(unpulled).forEach(axis -> axis[1] = 0);
        for (double[][] wrong : List.of(onePair, notANumber, unpulled)) {
            assertThat(reference.check(wrong).mismatch().orElseThrow().figure()).isEqualTo("momentum");
        }
    }

    private static double[][] copy(double[][] a) {
        return Arrays.stream(a).map(double[]::clone).toArray(double[][]::new);
    }
}

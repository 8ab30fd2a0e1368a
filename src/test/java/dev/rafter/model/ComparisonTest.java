package dev.rafter.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    @Test
    void anEditThatAddsAParameterEarnsNothingByDoingMoreOperations() {
        List<Run> runs = ConstructedEdits.study(Constructed.withoutL3()).runs();
        Run first = runs.getFirst().toBuilder().params(Map.of("n", "100")).build();
        RunBuilder wasteful = runs.getLast().toBuilder().operations(Map.of(Precision.FP64, 4e9));

        assertThat(speedUp(first, wasteful.params(Map.of("n", "100", "tile", "32"))))
                .isEqualTo(4);
        assertThat(speedUp(first, wasteful.params(Map.of("n", "200", "tile", "32"))))
                .isEqualTo(8);
    }

    @Test
    void twoAlgorithmsOnTwoSizesHaveNoSpeedUp() {
        Run schoolbook = counted("schoolbook", "1000", 8e6, 1);

        assertThat(Comparison.of(schoolbook, counted("karatsuba", "2000", 4e6, 1)))
                .isEmpty();
        assertThat(speedUp(schoolbook, counted("karatsuba", "1000", 1e6, 0.25).toBuilder()))
                .isEqualTo(4);
        assertThat(speedUp(schoolbook, counted("schoolbook", "2000", 32e6, 8).toBuilder()))
                .isEqualTo(0.5);
    }

    @Test
    void aFileThatHasMovedIsTheSameProblemAndOneThatHasChangedIsNot() {
        Run first = counted("schoolbook", "1", 8e6, 1).toBuilder()
                .params(Map.of("input", "/a/m.mtx", "input-digest", "1"))
                .build();
        RunBuilder next = counted("karatsuba", "1", 1e6, 0.5).toBuilder();

        assertThat(speedUp(first, next.params(Map.of("input", "/b/m.mtx", "input-digest", "1"))))
                .isEqualTo(2);
        assertThat(Comparison.of(
                        first,
                        next.params(Map.of("input", "/a/m.mtx", "input-digest", "2"))
                                .build()))
                .isEmpty();
    }

    private static Run counted(String step, String n, double operations, double seconds) {
        return Run.builder("bigmul", step)
                .params(Map.of("n", n))
                .seconds(seconds)
                .operations(Map.of(Precision.INT, operations))
                .origins(new Origins(Origin.COUNTED, Origin.SIMULATED))
                .check(Check.PASSED)
                .build();
    }

    private static double speedUp(Run before, RunBuilder after) {
        return Comparison.of(before, after.build()).orElseThrow().speedUp();
    }
}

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

    private static double speedUp(Run before, RunBuilder after) {
        return Comparison.of(before, after.build()).orElseThrow().speedUp();
    }
}

package dev.rafter.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.ConstructedBenchmarks;
import dev.rafter.model.Study;
import org.junit.jupiter.api.Test;

class RunTablesTest {
    @Test
    void eachRunOfAComparisonNamesItsStrategy() {
        Study study = ConstructedBenchmarks.strategies();
        assertThat(RunTables.sweep(study, study.sweeps().getFirst()).rows())
                .extracting(row -> row.get(1))
                .containsExactly("warp", "largest", "occupancy", "tuned");
    }
}

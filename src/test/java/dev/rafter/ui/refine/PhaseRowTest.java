package dev.rafter.ui.refine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rafter.model.ConstructedBenchmarks;
import dev.rafter.model.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseRowTest {
    @Test
    void theLongestComesFirstWithItsGainOverTheRoundBefore() {
        Study study = ConstructedBenchmarks.strategies().change("r3", run -> run.parent("r1"));
        List<PhaseRow> rows = PhaseRow.of(study, study.run("r3").orElseThrow());
        assertThat(rows)
                .extracting(row -> row.phase().id(), PhaseRow::share, PhaseRow::time, PhaseRow::gain)
                .containsExactly(
                        tuple("multiply", "67%", "4 ms", "×2"),
                        tuple("dot", "17%", "1 ms", "×2"),
                        tuple("update", "17%", "1 ms", "≈"));
        assertThat(rows.getFirst().spoken())
                .startsWith("Phase multiply: 67% of the time, 4 ms. 2.5 GFLOP/s · ")
                .contains("×2 over the round before.");
    }
}

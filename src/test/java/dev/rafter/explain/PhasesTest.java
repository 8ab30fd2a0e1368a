package dev.rafter.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.ConstructedBenchmarks;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Target;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PhasesTest {
    private final Study study = ConstructedBenchmarks.strategies();
    private final Run run = study.run("r3").orElseThrow();

    @Test
    void timeThatBelongsToNoPhaseIsNamed() {
        assertThat(Phases.between(run)).isEmpty();
        assertThat(Phases.between(run.toBuilder().seconds(0.008).build()))
                .hasValue("The other 25% of the time lies between the launches.");
    }

    @Test
    void aBenchmarkHasNoShareOfItsTargetUntilItsOperationsAreKnown() {
        assertThat(Target.DEFAULT.reached(study, run)).isPresent();
        assertThat(Target.DEFAULT.reached(
                        study, run.toBuilder().operations(Map.of()).build()))
                .isEmpty();
    }
}

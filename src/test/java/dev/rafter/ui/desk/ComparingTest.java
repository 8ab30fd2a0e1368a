package dev.rafter.ui.desk;

import static dev.rafter.ui.Fixtures.round;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Check;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.ui.Fixtures;
import org.junit.jupiter.api.Test;

class ComparingTest {
    @Test
    void pinningTogglesAndIsUndoneButAWrongAnswerIsNoBaseline() throws InterruptedException {
        Run wrong = round(2, "loop-order", 0.1).toBuilder().check(Check.FAILED).build();
        try (Desk desk = Fixtures.desk(Fixtures.study(round(1, "naive", 1), wrong))) {
            var comparing = new Comparing(desk);
            comparing.togglePin();
            assertThat(desk.study().baseline()).isEqualTo("r1");
            comparing.togglePin();
            assertThat(desk.study().baseline()).isNull();
            new Undoing(desk).undo();

            desk.select("r2");
            comparing.togglePin();
            assertThat(comparing.canPin()).isFalse();
            assertThat(desk.study().baseline()).isEqualTo("r1");
        }
    }

    @Test
    void anotherStudyIsOverlaidInOneStep() throws InterruptedException {
        Study own = Fixtures.study(round(1, "naive", 1));
        Study other = ConstructedGpus.ladder(ConstructedGpus.card());
        try (Desk desk = Fixtures.desk(own)) {
            var comparing = new Comparing(desk);
            comparing.overlay(Fixtures.machine(), other, "gpu.rafter");

            assertThat(comparing.overlaid(Fixtures.machine()))
                    .map(Machine::name)
                    .contains("Constructed card");
            assertThat(comparing.candidates(Fixtures.machine()))
                    .extracting(Machine::name)
                    .containsExactly("Constructed card");
            assertThat(desk.study().runs()).hasSize(1 + other.runs().size());
            new Undoing(desk).undo();
            assertThat(desk.study()).isEqualTo(own);

            comparing.overlay(Fixtures.machine(), own, "same.rafter");
            assertThat(desk.study()).isEqualTo(own);
            assertThat(desk.notices().showing().get().getFirst().message())
                    .startsWith("same.rafter has no other machine");
        }
    }
}

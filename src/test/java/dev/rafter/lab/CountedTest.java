package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Census;
import dev.rafter.model.Constructed;
import dev.rafter.model.Counts;
import dev.rafter.model.Habits;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Performance;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import dev.rafter.model.Version;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountedTest {
    private static final Machine DESKTOP = Constructed.desktop(1);

    private static Run counted(double seconds, double operations, double stored, Site site) {
        var line = new Census.Line(3, Map.of(Precision.FP32, operations), 0, Map.of(), 1e7, 0, 0, 0);
        var counts = new Counts(
                1,
                List.of(site),
                List.of(),
                new Census(List.of(line), List.of(), null),
                new Counts.Touched(8e6, 4e6, stored));
        return Counted.run(
                DESKTOP,
                Constructed.run(seconds, 0).version(Version.failed(null, null)).build(),
                counts);
    }

    private static Site column(double conflicts) {
        return new Site(
                3,
                "a",
                false,
                false,
                8,
                1e6,
                32768L,
                Constructed.levels(8e6, 64e6, 64e6, 64e6),
                Constructed.levels(8e6, 8e6, 8e6, 8e6),
                new Habits(0, Map.of(Level.DRAM, conflicts), 0, 0));
    }

    @Test
    void aUsersKernelGetsTheWorkAndTheDataThatWereCounted() {
        Run run = counted(1, 2e6, 1e6, column(0));

        assertThat(run.operations()).isEqualTo(Map.of(Precision.FP32, 2e6));
        assertThat(run.bytes().compulsory()).isEqualTo(12e6);
        assertThat(run.origins()).isEqualTo(new Origins(Origin.COUNTED, Origin.SIMULATED));
        assertThat(run.elements()).isNull();
    }

    @Test
    void oneThatHardlyComputesIsPlottedByWhatItMoves() {
        assertThat(Performance.of(DESKTOP, counted(1, 1, 9e5, column(0)))).contains(new Performance(null, 9e5, 1));
        assertThat(counted(1, 1, 1, column(0)).elements()).isEqualTo(1e6);
    }

    @Test
    void conflictsThatWouldOutlastTheRunDidNotHappen() {
        // At 20 GB/s, 64 MB take 3.2 ms.
        assertThat(counted(4e-3, 2e6, 1e6, column(56e6)).bytes().levels()).containsEntry(Level.DRAM, 64e6);
        assertThat(counted(2e-3, 2e6, 1e6, column(56e6)).bytes().levels()).containsEntry(Level.DRAM, 8e6);
    }
}

package dev.rafter.ui.annotate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Studies;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Annotation.WhatIfRoof.Kind;
import dev.rafter.model.Bound;
import dev.rafter.model.Bytes;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;

/**
 * Run 2 does 2 GFLOP and moves 24 GB at L1 and 8 GB at L2 and L3, under roofs of 50 GFLOP/s and of 230, 100 and 70
 * GB/s. So L1 allows it 19.2 GFLOP/s, L2 25 and L3 17.5.
 */
class AllowanceTest {
    private static final Study STUDY = Studies.ladder(4);

    private static Optional<String> words(Run run, Kind kind, double giga, LevelChoice level) {
        return Allowance.of(STUDY, run, new WhatIfRoof("a1", kind, giga * 1e9, null), level)
                .map(allowed -> allowed.words(2).replace('\u00a0', ' '));
    }

    private static Optional<String> words(Kind kind, double giga, LevelChoice level) {
        return words(STUDY.runs().get(1), kind, giga, level);
    }

    @Test
    void aFasterLevelHelpsOnlyUntilAnotherBinds() {
        assertThat(words(Kind.MEMORY, 700, LevelChoice.AUTO))
                .contains(
                        "If this were the L3 roof, the bound of run 2 would rise from 18 GFLOP/s to 19 GFLOP/s (×1.1) and no further: the L1 roof would bind it.");
    }

    @Test
    void aSlightlyFasterLevelGivesAllOfItsGain() {
        assertThat(words(Kind.MEMORY, 75, LevelChoice.L3).orElseThrow()).endsWith("to 19 GFLOP/s (×1.07).");
    }

    @Test
    void aRoofThatDoesNotBindChangesNothingUntilItIsLowEnough() {
        assertThat(words(Kind.COMPUTE, 500, LevelChoice.AUTO).orElseThrow())
                .contains("the bound of run 2 would stay at 18 GFLOP/s: the L3 roof binds it");
        assertThat(words(Kind.MEMORY, 20, LevelChoice.L2))
                .contains(
                        "If this were the L2 roof, the bound of run 2 would fall from 18 GFLOP/s to 5 GFLOP/s (×0.29).");
    }

    @Test
    void nothingIsClaimedWhereThePictureAndTheBoundDiffer() {
        Run run = STUDY.runs().get(1);
        assertThat(words(Kind.MEMORY, 60, LevelChoice.CLASSIC)).isEmpty();
        assertThat(words(Kind.MEMORY, 60, LevelChoice.DRAM))
                .as("no traffic there")
                .isEmpty();
        assertThat(words(run.toBuilder().seconds(0.01).build(), Kind.MEMORY, 60, LevelChoice.AUTO))
                .as("above its roof")
                .isEmpty();
        assertThat(words(run.toBuilder().bytes(new Bytes(Map.of(), 3.2e7)).build(), Kind.COMPUTE, 60, LevelChoice.AUTO))
                .as("not counted")
                .isEmpty();
    }

    @Property(seed = "1", tries = 100)
    void itIsTheBoundOnAMachineThatHasThatRoof(
            @ForAll @IntRange(max = 3) int index, @ForAll boolean l2, @ForAll @IntRange(min = 1, max = 2000) int giga) {
        Run run = STUDY.runs().get(index);
        Level level = l2 ? Level.L2 : Level.L3;
        Machine real = STUDY.machineOf(run);
        Machine imagined = real.withRoofs(real.roofs().stream()
                .map(roof -> roof instanceof Roof.Memory memory && memory.level() == level
                        ? new Roof.Memory(
                                level, "", memory.threads(), memory.origin(), giga * 1e9, null, Map.of(), null)
                        : roof)
                .toList());
        var roof = new WhatIfRoof("a1", Kind.MEMORY, giga * 1e9, null);
        assertThat(Allowance.of(STUDY, run, roof, LevelChoice.valueOf(level.name()))
                        .orElseThrow()
                        .then())
                .isCloseTo(2e9 / Bound.of(imagined, run).orElseThrow().seconds(), Percentage.withPercentage(1e-9));
    }
}

package dev.rafter.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TheoryTest {
    private static Machine machine(String signature, int threads, boolean mixed) {
        Machine base = Constructed.desktop(threads);
        var hardware = new Hardware(
                "CPU",
                signature,
                "Linux",
                "25",
                "AVX2",
                256,
                true,
                4,
                threads,
                mixed,
                base.hardware().caches());
        return Machine.unmeasured(hardware, "now").withRoofs(base.roofs()).withCore(base.core());
    }

    private static List<Double> theoretical(Machine machine, int threads) {
        return Theory.apply(machine).theoretical(threads).stream()
                .map(Roof::perSecond)
                .toList();
    }

    @Test
    void smtThreadsAddNothingToThePeak() {
        Machine zen3 = machine("AuthenticAMD-25-33", 8, false);

        assertThat(theoretical(zen3, 1)).containsExactly(48e9, 96e9);
        assertThat(theoretical(zen3, 8)).containsExactly(192e9, 384e9);
    }

    @Test
    void theMeasurementSettlesAModelThatComesInTwoWidths() {
        assertThat(Theory.derived(machine("GenuineIntel-6-85", 4, false)).fp64PerCycle())
                .isEqualTo(16);
    }

    @Test
    void nothingIsClaimedForAnUnknownCpuABeatenFigureOrMixedCores() {
        assertThat(theoretical(machine("Unheard-1-1", 4, false), 1)).isEmpty();
        assertThat(theoretical(machine("arm-41-d03", 4, false), 1)).isEmpty();
        assertThat(theoretical(machine("GenuineIntel-6-154", 4, true), 4)).isEmpty();
    }

    @Test
    void theUsersFiguresReplaceTheDerivedOnes() {
        Machine rated = Theory.apply(machine("Unheard-1-1", 4, false).withRating(new Rating(2e9, 32.0, 51.2e9)));

        assertThat(theoretical(rated, 4)).containsExactly(256e9, 512e9, 51.2e9);
        assertThat(rated.slope(Level.DRAM, 4).orElseThrow().origin()).isEqualTo(Origin.MEASURED);
    }
}

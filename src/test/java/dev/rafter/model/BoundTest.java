package dev.rafter.model;

import static dev.rafter.model.Constructed.levels;
import static dev.rafter.model.Constructed.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class BoundTest {
    private static final Machine MACHINE = Constructed.desktop(4);

    private static Bound bound(RunBuilder run) {
        return Bound.of(MACHINE, run.build()).orElseThrow();
    }

    @Test
    void theResourceThatNeedsMostTimeBinds() {
        Bound bound = bound(run(0.2, 2e9).bytes(new Bytes(levels(24e9, 8e9, 8e9, 0), 32e6)));

        assertThat(bound.binding().level()).isEqualTo(Level.L3);
        assertThat(bound.seconds()).isCloseTo(0.16, within(1e-12));
        assertThat(bound.share()).isCloseTo(0.8, within(1e-12));
        assertThat(bound.limits()).extracting(Limit::level).containsExactly(null, Level.L1, Level.L2, Level.L3);
    }

    @Test
    void usesTheRoofsOfTheThreadsThatWorked() {
        assertThat(bound(run(1, 96e9).threads(4)).seconds()).isCloseTo(0.5, within(1e-12));
        assertThat(Bound.of(MACHINE, run(1, 96e9).threads(3).build())).isEmpty();
    }

    @Test
    void l1LeavesTheBoundWhenItContradictsTheTime() {
        Bound bound = bound(run(0.1, 2.4e9).bytes(new Bytes(levels(40e9, 1e9, 0, 0), 1e6)));

        assertThat(bound.setAside().seconds()).isCloseTo(0.2, within(1e-12));
        assertThat(bound.share()).isCloseTo(0.5, within(1e-12));
    }

    @Test
    void aRunAboveItsRoofIsFlaggedAndNotClamped() {
        Bound bound = bound(run(0.5, 1e6).bytes(new Bytes(levels(1e9, 1e9, 1e9, 20e9), 20e9)));

        assertThat(bound.share()).isCloseTo(2, within(1e-12));
        assertThat(bound.aboveRoof()).isTrue();
    }

    @Test
    void aWrongAnswerHasNoBoundAndNoDot() {
        Run wrong = run(1, 1e9).check(Check.FAILED).build();

        assertThat(Bound.of(MACHINE, wrong)).isEmpty();
        assertThat(Performance.of(MACHINE, wrong)).isEmpty();
    }

    @Test
    void theIdealMovesCompulsoryBytesFromWhereTheDataLivesOnAllThreads() {
        RunBuilder run = run(1, 1e6).bytes(new Bytes(Map.of(), 4e8));

        assertThat(Bound.ideal(MACHINE, run.dataBytes(3e8).build())
                        .orElseThrow()
                        .seconds())
                .isCloseTo(4e8 / 40e9, within(1e-12));
        assertThat(Bound.ideal(MACHINE, run.dataBytes(1e7).build())
                        .orElseThrow()
                        .binding()
                        .level())
                .isEqualTo(Level.L3);
    }

    @Test
    void plotsThePrecisionThatNeedsMostTimeOrElseElements() {
        Run mixed = run(1, 0)
                .operations(Map.of(Precision.FP64, 6e9, Precision.FP32, 10e9))
                .build();
        Run copy = run(2, 0).elements(1e9).build();

        assertThat(Performance.of(MACHINE, mixed)).contains(new Performance(Precision.FP64, 6e9, 1));
        assertThat(Performance.of(MACHINE, copy)).contains(new Performance(null, 1e9, 2));
    }

    @Property(seed = "1", tries = 300)
    void agreesWithTheTextbookFormula(@ForAll @DoubleRange(min = 0.01, max = 1000) double intensity) {
        Bound bound = bound(run(1000, 1e9).bytes(new Bytes(levels(1e9 / intensity), null)));

        assertThat(1e9 / bound.seconds()).isCloseTo(Math.min(48e9, 20e9 * intensity), withinPercentage(1e-9));
    }
}

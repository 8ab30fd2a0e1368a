package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.chart.Dot.Kind;
import dev.rafter.chart.Dot.Trait;
import dev.rafter.chart.Line.Weight;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Mark;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Roof;
import dev.rafter.model.Study;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RooflineTest {
    private static Figure roofline(Study study, String selected, LevelChoice choice) {
        return Figures.roofline(study, null, 1, selected, choice);
    }

    private static Figure auto(Study study, String selected) {
        return roofline(study, selected, LevelChoice.AUTO);
    }

    static Dot dot(Figure figure, String runId) {
        return figure.runDots().stream()
                .filter(dot -> runId.equals(dot.runId()))
                .findFirst()
                .orElseThrow();
    }

    static List<String> lineLabels(Figure figure) {
        return figure.main().all(Line.class).stream()
                .flatMap(line -> line.labels().stream().limit(1))
                .map(Phrase::text)
                .toList();
    }

    static Line line(Figure figure, String labelStart) {
        return figure.main().all(Line.class).stream()
                .filter(line -> !line.labels().isEmpty()
                        && line.labels().getFirst().text().startsWith(labelStart))
                .findFirst()
                .orElseThrow();
    }

    static void assertAt(Point point, double x, double y) {
        assertThat(point.x()).isCloseTo(x, withinPercentage(0.1));
        assertThat(point.y()).isCloseTo(y, withinPercentage(0.1));
    }

    @Test
    void aRunStandsAtTheLevelThatNeedsMostTime() {
        // Naive needs 0.087 s of L1, 0.72 s of L2 and 0.11 s of L3.
        Dot naive = dot(auto(Studies.ladder(2), null), "r1");
        assertAt(naive.at(), 2.0 / 72, 2 / 1.3);
        assertThat(naive.ink()).isEqualTo(Ink.L2);
        assertThat(naive.number()).isEqualTo("1");
        assertThat(naive.label().text()).isEqualTo("Naive L2");
        assertThat(naive.traits()).isEmpty();
    }

    @Test
    void aCopyAsTheLastRunLeavesTheComputeRoofsUnlessItIsSelected() {
        Study study = Studies.ladder(1).with(Studies.transpose(2).build());
        assertThat(lineLabels(auto(study, null))).anyMatch(label -> label.startsWith("FP64"));
        assertThat(lineLabels(auto(study, "r2"))).noneMatch(label -> label.startsWith("FP64"));
    }

    @Test
    void slopesEndOnTheTopRoofAndTheRidgeIsTheOutermostEnd() {
        Figure figure = auto(Studies.ladder(1), null);
        assertAt(line(figure, "L2").points().getLast(), 0.5, 50);
        assertAt(line(figure, "FP64 scalar").points().getFirst(), 12.5 / 230, 12.5);
        assertThat(line(figure, "theoretical").weight()).isEqualTo(Weight.DASHED);
        assertThat(figure.main().all(Dot.class))
                .filteredOn(dot -> dot.kind() == Kind.LANDMARK)
                .singleElement()
                .satisfies(ridge -> {
                    assertAt(ridge.at(), 50 / 30.0, 50);
                    assertThat(ridge.label().text()).isEqualTo("ridge 1.7");
                });
    }

    @Test
    void ceilingsOfNearlyOneHeightShareALineThatNamesFma() {
        assertThat(lineLabels(auto(Studies.ladder(1), null)))
                .containsExactly(
                        "FP64 FMA, SIMD 50 GFLOP/s",
                        "L1 230 GB/s",
                        "L2 100 GB/s",
                        "L3 70 GB/s",
                        "DRAM 30 GB/s",
                        "FP64 scalar 13 GFLOP/s",
                        "theoretical 52 GFLOP/s");
        Machine wide = Studies.machine(Studies.hardware(16, 512, false));
        assertThat(lineLabels(Figures.roofline(Study.EMPTY, wide, 1, null, LevelChoice.AUTO)))
                .contains("FP64 FMA 100 GFLOP/s", "FP64 SIMD 49 GFLOP/s")
                .noneMatch(label -> label.startsWith("L3"));
    }

    @Test
    void onlyTheSelectedRunShowsItsOtherLevels() {
        List<Dot> hollow = auto(Studies.ladder(3), "r1").main().all(Dot.class).stream()
                .filter(dot -> dot.kind() == Kind.HOLLOW)
                .toList();
        assertThat(hollow).extracting(dot -> dot.at().x()).containsExactly(0.1, 0.25, Double.POSITIVE_INFINITY);
        assertThat(hollow.getLast().label().text()).isEqualTo("DRAM fits in cache");
        assertThat(auto(Studies.ladder(3), null).main().all(Dot.class))
                .noneMatch(dot -> dot.kind() == Kind.HOLLOW || dot.is(Trait.SELECTED));
    }

    @Test
    void arrowsCarryTheSpeedUpOfEachRound() {
        assertThat(auto(Studies.ladder(3), null).main().all(Arrow.class))
                .containsExactly(new Arrow("r1", "r2", "×6.5", false), new Arrow("r2", "r3", "×1.3", false));
    }

    @Test
    void roofsFollowTheSelectedRunAndOtherThreadCountsKeepTheirTopRoofs() {
        assertThat(lineLabels(auto(Studies.ladder(5), "r5")))
                .contains(
                        "FP64 FMA, SIMD 100 GFLOP/s on 2 threads",
                        "DRAM 45 GB/s",
                        "50 GFLOP/s on 1 thread",
                        "L2 100 GB/s on 1 thread");
        assertThat(lineLabels(auto(Studies.ladder(5), "r1")))
                .contains("FP64 FMA, SIMD 50 GFLOP/s on 1 thread", "DRAM 30 GB/s", "100 GFLOP/s on 2 threads");
    }

    @Test
    void roofsOfAnotherThreadCountAreSaidToBe() {
        Figure figure = Figures.roofline(
                Study.EMPTY, Studies.machine(Studies.hardware(8, 256, true)), 3, null, LevelChoice.AUTO);
        assertThat(figure.main().notes())
                .containsExactly("The roofs for 3 threads have not been measured yet. These are for 4 threads.");
    }

    @Test
    void axesHoldStillWhileRoofsAndRunsArrive() {
        Machine machine = Studies.laptop();
        Viewport home = auto(Studies.ladder(5), "r5").home();
        for (int count = 0; count <= machine.roofs().size(); count++) {
            Machine partial = machine.withRoofs(machine.roofs().subList(0, count));
            assertThat(Figures.roofline(Study.EMPTY, partial, 1, null, LevelChoice.AUTO)
                            .home())
                    .isEqualTo(home);
        }
        for (LevelChoice choice : LevelChoice.values()) {
            assertThat(roofline(Studies.ladder(4), "r2", choice).home()).isEqualTo(home);
        }
    }

    @Test
    void axesWidenForADotThatWouldFallOutside() {
        Study study = Studies.ladder(1)
                .with(Studies.run(2, "k", "s", 100, 2e9, 1e8, 1e9, 1e12, 0, 0).build());
        assertThat(auto(study, null).home()).isEqualTo(new Viewport(new Span(0.001, 100), new Span(0.01, 200)));
    }

    @Test
    void anAbsurdFigureWaitsAtTheEdgeWithoutBreakingTheAxes() {
        Figure figure = auto(
                Studies.ladder(2).change("r1", run -> run.seconds(1e-300)).change("r2", run -> run.seconds(1e300)),
                null);
        assertThat(LayoutTest.draw(figure, figure.home(), 850, 560)
                        .layouts()
                        .getFirst()
                        .spots())
                .filteredOn(spot -> spot.dot().kind() == Kind.NUMBERED)
                .extracting(Layout.Spot::down)
                .containsExactlyInAnyOrder(-1, 1);
    }

    @Test
    void inALongStudyOnlyTheLatestRoundsAndTheSelectedOneAreNumbered() {
        Study study = Studies.ladder(0);
        for (int number = 1; number <= 100; number++) {
            study = study.with(
                    Studies.round(number, "tiles", 0.15, 2.4e10, 9e9, 1e9).build());
        }
        assertThat(auto(study, "r7").runDots())
                .hasSize(100)
                .extracting(Dot::number)
                .contains("7", "61", "100")
                .doesNotContain("6", "60");
    }

    @Test
    void anUncountedRunStandsProvisionallyAtItsCompulsoryBytes() {
        Dot dot = dot(auto(Studies.ladder(1).change("r1", run -> run.bytes(new Bytes(Map.of(), 3.2e7))), null), "r1");
        assertAt(dot.at(), 62.5, 2 / 1.3);
        assertThat(dot.traits()).containsExactly(Trait.PROVISIONAL);
        assertThat(dot.label().text()).contains("not counted yet");
    }

    @Test
    void aRunOfUnknownTrafficIsALineAtItsPerformance() {
        Figure figure = auto(Studies.ladder(2).change("r2", run -> run.bytes(Bytes.UNKNOWN)), null);
        assertThat(line(figure, "2 Loop order traffic unknown").points())
                .extracting(Point::y)
                .containsOnly(10.0);
    }

    @Test
    void estimatedCountsAreSaidToBe() {
        Figure figure = auto(
                Studies.ladder(1).change("r1", run -> run.origins(new Origins(Origin.DECLARED, Origin.ESTIMATED))),
                null);
        assertThat(figure.main().notes()).contains("Intensities are estimated.");
        assertThat(figure.caption()).contains("1 thread", "FP64", "Operations: declared. Bytes: estimated.");
    }

    @Test
    void failedAndWrongRunsAreNeverPlottedButKeepTheirNumbers() {
        Study study = Studies.ladder(3)
                .change("r1", run -> run.error("crashed"))
                .change("r2", run -> run.check(Check.FAILED));
        Figure figure = auto(study, "r2");
        assertThat(figure.runDots()).extracting(Dot::number).containsExactly("3");
        assertThat(figure.main().all(Arrow.class)).isEmpty();
        assertThat(figure.main().notes()).containsExactly("Run 2 has no dot, because its answer was wrong.");
    }

    @Test
    void aRunAboveItsRoofIsFlaggedWhereItIs() {
        Dot dot =
                dot(auto(Studies.ladder(1).change("r1", run -> run.seconds(0.5).mark(Mark.ABANDONED)), null), "r1");
        assertAt(dot.at(), 2.0 / 72, 4);
        assertThat(dot.traits()).containsExactlyInAnyOrder(Trait.FLAGGED, Trait.FADED);
        assertThat(dot.label().text()).contains("above its roof");
    }

    @Test
    void copyingIsPlottedAsElementsWithNoComputeRoof() {
        Figure figure = auto(Studies.ladder(0).with(Studies.transpose(1).build()), null);
        assertAt(dot(figure, "r1").at(), 1.6e7 / 1.2e9, 0.4);
        assertThat(figure.main().y().title()).isEqualTo("Elements moved (Gelements/s)");
        assertThat(figure.main().x().title()).contains("elements/byte").doesNotContain("FLOP");
        assertThat(lineLabels(figure)).hasSize(4).allMatch(label -> label.endsWith("GB/s"));
    }

    @Test
    void otherKindsOfWorkStayOnTheChartAndNameTheirUnit() {
        Study study = Studies.ladder(1).with(Studies.transpose(2).build());
        Figure figure = auto(study, "r1");
        assertThat(figure.main().y().title()).isEqualTo("Performance (GFLOP/s or Gelements/s)");
        assertThat(dot(figure, "r2").is(Trait.OTHER_WORK)).isTrue();
        assertThat(dot(figure, "r2").label().text()).endsWith("in elements");
        assertThat(dot(auto(study, "r2"), "r1").label().text()).endsWith("FP64");
    }

    @Test
    void classicHasOneSlopeOneRoofAndExplainsADotAboveTheSlope() {
        Figure figure = roofline(Studies.withSizeSweep(Studies.ladder(1)), "r2", LevelChoice.CLASSIC);
        assertThat(lineLabels(figure)).containsExactly("FP64 FMA, SIMD 50 GFLOP/s", "DRAM 30 GB/s");
        assertAt(dot(figure, "r1").at(), 62.5, 2 / 1.3);
        assertAt(dot(figure, "r2").at(), 2 / 32.0, 14);
        assertThat(dot(figure, "r2").is(Trait.FLAGGED)).isFalse();
        assertThat(figure.main().notes()).singleElement().asString().contains("fits in cache");
    }

    @Test
    void aLevelThatTheMachineLacksIsExplained() {
        Figure figure = Figures.roofline(
                Study.EMPTY, Studies.machine(Studies.hardware(2, 128, false)), 1, null, LevelChoice.L3);
        assertThat(figure.main().notes()).singleElement().asString().contains("no L3");
    }

    @Test
    void runsFromOtherHardwareAreNotDrawnOnTheseRoofs() {
        Study study = Studies.ladder(2)
                .with(Studies.machine(Studies.hardware(16, 512, true)))
                .change("r2", run -> run.machine("m2"));
        assertThat(auto(study, "r1").runDots()).extracting(Dot::runId).containsExactly("r1");
        assertThat(auto(study, null).runDots()).extracting(Dot::runId).containsExactly("r2");
        assertThat(auto(study, null).main().notes())
                .singleElement()
                .asString()
                .contains("the roofs of Test CPU", "1 run from another device");
    }

    @Test
    void aStudyWithOneNoisyRoofAndNoHardwareIsEnough() {
        var roof = new Roof.Memory(Level.DRAM, "DRAM", null, Origin.IMPORTED, 28e9, 0.2, Map.of(), null);
        Study study = Study.EMPTY
                .with(new Machine("m1", "cpu", "Other", null, null, null, null, null, List.of(roof)))
                .with(Studies.run(1, "k", "s", 1, 2e9, 1e8, 9e9, 9e9, 9e9, 8e9).build());
        Figure figure = auto(study, "r1");
        assertThat(lineLabels(figure)).containsExactly("DRAM 28 GB/s*");
        assertThat(figure.main().notes()).contains("* Noisy measurement.");
        assertAt(dot(figure, "r1").at(), 0.25, 2);
    }
}

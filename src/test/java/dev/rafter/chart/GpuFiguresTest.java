package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.model.Check;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Precision;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GpuFiguresTest {
    private final Study ladder = ConstructedGpus.ladder(ConstructedGpus.card());

    private static List<String> labels(Figure figure) {
        return LayoutTest.draw(figure, figure.home(), 850, 520).layouts().stream()
                .flatMap(layout -> layout.labels().stream())
                .map(label -> label.lines().stream().map(Phrase::text).collect(Collectors.joining(" ")))
                .toList();
    }

    private static Figure roofline(Study study, String selected, LevelChoice choice) {
        return Figures.roofline(study, null, 1, selected, choice);
    }

    @Test
    void theDramDotIsALabelledBestCaseAndRequestedBytesTakeNoLevelsColour() {
        Figure figure = roofline(ladder, "r1", LevelChoice.DRAM);
        // 2n³ operations over three matrices of 4n² bytes.
        assertThat(figure.runDots()).hasSize(4).allSatisfy(dot -> {
            assertThat(dot.at().x()).isCloseTo(4096 / 6.0, within(1e-9));
            assertThat(dot.label().text()).contains("DRAM best case");
        });
        List<Dot> requested = figure.main().all(Dot.class).stream()
                .filter(dot -> dot.is(Dot.Trait.REQUESTED))
                .toList();
        // A warp's 64 operations ask for 33 sectors, and then for 5.
        assertThat(requested).extracting(dot -> dot.at().x()).startsWith(64 / (33 * 32.0), 64 / (5 * 32.0));
        assertThat(requested).hasSize(4).allSatisfy(dot -> {
            assertThat(dot.kind()).isEqualTo(Dot.Kind.HOLLOW);
            assertThat(dot.ink()).isEqualTo(Ink.MUTED);
            assertThat(dot.card().spoken()).contains("estimated", "not DRAM traffic");
        });
    }

    @Test
    void everyRoofAndRoundIsLabelledWithNoTalkOfThreads() {
        for (String selected : List.of("r1", "r2", "r3", "r4")) {
            Figure figure = roofline(ladder, selected, LevelChoice.AUTO);
            assertThat(String.join("|", labels(figure)) + figure.caption().replace("threads per block", ""))
                    .contains("Shared 16,000", "L2 2000", "DRAM 800", "FP32 FMA 32,000", "theoretical", "12 GB/s")
                    .contains(
                            "requested (run 1)",
                            "requested (run 2)",
                            "requested (run 3)",
                            "requested (run 4)",
                            "best case")
                    .doesNotContain("thread", "FP64");
        }
    }

    @Test
    void classicHasOneSlopeAndNoRequestedBytes() {
        Figure figure = roofline(ladder, "r4", LevelChoice.CLASSIC);
        assertThat(figure.main().all(Line.class)).extracting(Line::ink).containsExactly(Ink.TEXT, Ink.DRAM);
        assertThat(figure.main().all(Dot.class)).noneMatch(dot -> dot.kind() == Dot.Kind.HOLLOW);
    }

    @Test
    void aKernelWithNoSharedMemoryWaitsAtTheEdgeOfThatLevel() {
        Dot naive = roofline(ladder, null, LevelChoice.SHARED).runDots().getFirst();
        assertThat(naive.at().x()).isInfinite();
        assertThat(naive.label().text()).contains("uses no shared memory");
    }

    @Test
    void aRoundInTheOtherPrecisionKeepsItsOwnRoofInSight() {
        Study study = ladder.change("r1", run -> run.operations(Map.of(Precision.FP64, 1e11)));
        assertThat(labels(roofline(study, "r4", LevelChoice.AUTO))).contains("FP64 FMA 500 GFLOP/s");
    }

    @Test
    void runsNeverStandUnderAnotherDevicesRoofs() {
        Study mixed = Studies.ladder(2).plus(ConstructedGpus.ladder(ConstructedGpus.cpu()));
        Figure latest = roofline(mixed, null, LevelChoice.AUTO);
        assertThat(latest.runDots()).extracting(Dot::runId).containsExactly("r3", "r4", "r5", "r6");
        assertThat(String.join(" ", latest.main().notes()))
                .contains("CPU, through OpenCL", "2 runs from other devices");
        assertThat(Figures.roofline(mixed, "cpu", LevelChoice.AUTO)
                        .orElseThrow()
                        .runDots())
                .extracting(Dot::runId)
                .containsExactly("r1", "r2");
    }

    @Test
    void aSearchShowsTimeAndOccupancyAndLeavesOutAWrongAnswer() {
        Study study = ConstructedGpus.tuned(ConstructedGpus.card()).change("r2", run -> run.check(Check.FAILED));
        var figure = (Figure.Stacked) Figures.sweep(study, study.sweeps().getFirst(), null);
        assertThat(figure.runDots()).extracting(Dot::at).startsWith(new Point(32, 210), new Point(128, 60));
        // 16 blocks of one warp fill a third of 48 warps, and one block of 32 warps two thirds.
        assertThat(figure.strip().all(Dot.class))
                .extracting(dot -> Math.round(dot.at().y()))
                .containsExactly(33L, 100L, 100L, 100L, 67L);
        assertThat(labels(figure))
                .contains(
                        "best: 128",
                        "default: 256",
                        "warp size: 32",
                        "Not plotted, because the answer was wrong: block=64.");
    }

    @Test
    void unknownOccupancyIsSaidAndNotDrawn() {
        Study study = ConstructedGpus.tuned(ConstructedGpus.laptop());
        Figure figure = Figures.tuning(study, study.sweeps().getFirst(), null);
        assertThat(figure).isInstanceOf(Figure.Single.class);
        assertThat(labels(figure)).anyMatch(label -> label.startsWith("Occupancy is unknown"));
    }

    @Test
    void aSweepOfSizesMarksWhereTheDataOutgrowsL2() {
        Study study = ladder.change("r1", run -> run.params(Map.of("n", "256")).dataBytes(16.0 * 256 * 256))
                .change("r2", run -> run.params(Map.of("n", "1024")).dataBytes(16.0 * 1024 * 1024));
        Figure figure = Figures.sweep(study, new Sweep("s1", "n", List.of("r1", "r2")), null);
        // 16 × 512² bytes are the card's 4 MiB.
        assertThat(figure.main().all(Line.class).getFirst().points().getFirst().x())
                .isCloseTo(512, within(1e-6));
        assertThat(labels(figure)).contains("L2 4 MiB", "bound, at best");
    }

    @Test
    void theOccupancyCurveRingsTheChosenBlock() {
        // NVIDIA's calculator gives 6 blocks of 8 warps, of 64.
        Figure figure = Figures.occupancy(null, Multiprocessor.of("9.0").orElseThrow(), 256, 33, 0);
        assertThat(figure.main().all(Dot.class))
                .filteredOn(dot -> dot.is(Dot.Trait.SELECTED))
                .singleElement()
                .satisfies(dot -> assertThat(dot.at()).isEqualTo(new Point(256, 75)));
        assertThat(labels(figure)).containsExactly("75% limit: registers");
    }

    @Test
    void blockSizesAreTickedAtPowersOfTwoAndAtWholeWarps() {
        assertThat(Ticks.of(Scale.DOUBLING, new Span(24, 700), 600, _ -> 40).labelled())
                .containsExactly(32.0, 64.0, 128.0, 256.0, 512.0);
        assertThat(Ticks.of(Scale.WARPS, new Span(0, 1056), 300, _ -> 40).labelled())
                .containsExactly(0.0, 256.0, 512.0, 768.0, 1024.0);
    }
}

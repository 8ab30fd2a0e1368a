package dev.rafter.chart;

import static dev.rafter.chart.RooflineTest.assertAt;
import static dev.rafter.chart.RooflineTest.dot;
import static dev.rafter.chart.RooflineTest.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Mark;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepFiguresTest {
    private final Study sizes = Studies.withSizeSweep(Studies.ladder(0));
    private final Sweep bySize = sizes.sweeps().getFirst();
    private final Study threads = Studies.threadSweep();
    private final Sweep byThreads = threads.sweeps().getFirst();

    @Test
    void cachesAreMarkedWhereTheDataOutgrowsThem() {
        Figure figure = Figures.sweep(sizes, bySize, null);
        assertThat(line(figure, "L1 32 KiB").points().getFirst().x()).isCloseTo(32_768 / 24.0, withinPercentage(0.01));
        assertThat(line(figure, "L3 32 MiB").points().getFirst().x())
                .isCloseTo(33_554_432 / 24.0, withinPercentage(0.01));
    }

    @Test
    void theBoundIsThatOfTheLevelWhichHoldsTheData() {
        List<Point> bound = line(Figures.sweep(sizes, bySize, null), "bound").points();
        assertAt(bound.getFirst(), 500, 230 * 2 / 24.0);
        assertAt(bound.getLast(), 32_768_000, 30 * 2 / 32.0);
    }

    @Test
    void pointsThatCannotBeTrustedAreTagged() {
        Study study =
                threads.change("r2", run -> run.mark(Mark.NOISY)).change("r3", run -> run.mark(Mark.MACHINE_SLOWER));
        for (Figure figure : List.of(Figures.sweep(study, byThreads, null), Figures.scaling(study, byThreads, null))) {
            assertThat(dot(figure, "r1").label().text()).doesNotContain("noisy", "slower");
            assertThat(dot(figure, "r2").label().text()).endsWith(" noisy");
            assertThat(dot(figure, "r3").label().text()).endsWith(" machine slower");
        }
    }

    @Test
    void aThreadSweepMarksTheCores() {
        Figure figure = Figures.sweep(threads, byThreads, "r5");
        assertThat(line(figure, "16 cores").points()).extracting(Point::x).containsOnly(16.0);
        assertAt(dot(figure, "r5").at(), 16, 400);
    }

    @Test
    void scalingShowsSpeedUpAboveEfficiency() {
        // 42.5 ms on one thread and 5 ms on sixteen.
        var figure = (Figure.Stacked) Figures.scaling(threads, byThreads, null);
        assertAt(dot(figure, "r5").at(), 16, 8.5);
        assertAt(figure.strip().all(Dot.class).getLast().at(), 16, 100 * 8.5 / 16);
        assertThat(line(figure, "ideal").points()).allMatch(point -> point.x() == point.y());
    }

    @Test
    void theIdealLineStartsFromTheFewestThreadsThatRan() {
        Figure figure = Figures.scaling(threads.change("r1", run -> run.error("crashed")), byThreads, null);
        assertThat(line(figure, "ideal").points()).allMatch(point -> point.x() == 2 * point.y());
        assertThat(figure.main().y().title()).isEqualTo("Speed-up over 2 threads");
        assertThat(figure.main().notes()).containsExactly("1 run of this sweep has no result to show.");
    }

    @Test
    void aTrajectoryNamesEachClusterOfRunsByItsValues() {
        Study study = sizes.with(Studies.transpose(10).build());
        assertThat(Figures.trajectory(study, bySize, null, LevelChoice.AUTO).runDots())
                .hasSize(9)
                .extracting(dot -> dot.label().text())
                .filteredOn(text -> !text.isEmpty())
                .containsExactly("n=500 L1", "n=2000…8000 L2", "n=32000…512000 L3", "n=2048000…32768000 DRAM");
    }

    @Test
    void onTheMainRooflineOnlyASweepsSelectedRunIsLarge() {
        assertThat(Figures.roofline(sizes, null, 1, "r4", LevelChoice.AUTO).runDots())
                .hasSize(9)
                .filteredOn(dot -> dot.kind() != Dot.Kind.SMALL)
                .extracting(Dot::number)
                .containsExactly("4");
    }

    @Test
    void aSweepCanBeDrawnBeforeItHasRuns() {
        for (Sweep empty : List.of(new Sweep("s1", "n", List.of()), new Sweep("s1", Sweep.THREADS, List.of()))) {
            Study study = Study.EMPTY.with(empty);
            assertThat(List.of(
                            Figures.sweep(study, empty, null),
                            Figures.scaling(study, empty, null),
                            Figures.trajectory(study, empty, null, LevelChoice.AUTO)))
                    .allSatisfy(figure -> assertThat(LayoutTest.draw(figure, figure.home(), 520, 300)
                                    .area())
                            .isPresent());
        }
    }
}

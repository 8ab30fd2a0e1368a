package dev.rafter.chart;

import static dev.rafter.chart.MarkedStudies.ROOFLINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.chart.Layout.Label;
import dev.rafter.chart.Layout.Spot;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Offset;
import dev.rafter.model.Retouch;
import dev.rafter.model.Study;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
    private static final Study LADDER = Studies.ladder(3);
    private static final Span FOUR_DECADES = new Span(0.01, 100);

    private static Figure figure(Study study) {
        return Figures.roofline(study, null, 1, null, LevelChoice.AUTO);
    }

    private static Layout layout(Study study, Span x, Span y, int width, int height) {
        return Layout.of(figure(study).main(), new Viewport(x, y), new Rectangle(width, height));
    }

    private static Layout usual(Study study) {
        Figure figure = figure(study);
        return Layout.of(figure.main(), figure.home(), new Rectangle(750, 420));
    }

    private static Study retouched(Study study, String key, UnaryOperator<Retouch> change) {
        return study.markUp(ROOFLINE, markup -> markup.retouch(key, change));
    }

    private static List<String> texts(Layout layout) {
        return layout.labels().stream()
                .map(label -> label.lines().stream().map(Phrase::text).collect(Collectors.joining(" ")))
                .toList();
    }

    private static Label labelOf(Layout layout, String id) {
        return layout.labels().stream()
                .filter(label -> label.owner() != null && label.owner().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static void assertAt(Point2D pixel, double x, double y) {
        assertThat(pixel.distance(x, y)).as("%s from %s, %s", pixel, x, y).isLessThan(1e-3);
    }

    @Test
    void annotationsStayOnTheirDataAtAnySizeAndZoom() {
        Study study = MarkedStudies.with(
                LADDER,
                new Annotation.Note("a1", "here", Anchor.at(1, 1e9), null),
                new Annotation.Arrow("a2", Anchor.at(1, 1e8), Anchor.at(10, 1e9), null),
                new Annotation.Region("a3", Anchor.at(10, 1e10), Anchor.at(1, 1e9), null),
                new Annotation.Guess("a4", "r3", 0.1, 1e9));

        Layout whole = layout(study, FOUR_DECADES, FOUR_DECADES, 400, 400);
        Layout close = layout(study, new Span(0.1, 10), new Span(0.1, 10), 800, 300);

        assertAt(labelOf(whole, "a1").leader().getP1(), 200, 200);
        assertAt(labelOf(close, "a1").leader().getP1(), 400, 150);
        assertAt(whole.sketched(Sketched.Pointer.class).getFirst().shaft().getP2(), 300, 200);
        assertAt(close.sketched(Sketched.Pointer.class).getFirst().shaft().getP1(), 400, 300);
        Sketched.Region region = close.sketched(Sketched.Region.class).getFirst();
        assertAt(new Point2D.Double(region.shade().getCenterX(), region.shade().getCenterY()), 600, 75);
        assertAt(whole.sketched(Sketched.Guess.class).getFirst().place(), 100, 200);
        assertAt(close.sketched(Sketched.Guess.class).getFirst().place(), 0, 150);
    }

    @Test
    void whatAZoomCutsIsClippedAndWhatItLeavesOutIsNotDrawn() {
        Study study = MarkedStudies.with(
                LADDER,
                new Annotation.Note("a1", "elsewhere", MarkedStudies.on("r1"), null),
                new Annotation.Arrow("a2", Anchor.at(1, 1e9), Anchor.at(100, 1e9), null),
                new Annotation.Region("a3", Anchor.at(1, 1e9), Anchor.at(100, 1e11), null));

        Layout layout = layout(study, new Span(0.1, 10), new Span(0.1, 10), 400, 400);

        assertThat(texts(layout)).doesNotContain("elsewhere");
        Sketched.Pointer arrow = layout.sketched(Sketched.Pointer.class).getFirst();
        assertAt(arrow.shaft().getP2(), 400, 200);
        assertThat(arrow.headed()).isFalse();
        assertThat(layout.sketched(Sketched.Region.class).getFirst().shade().getWidth())
                .isCloseTo(200, within(1e-6));
        assertThat(Layout.byRun(layout.spots()).get("r1").standsIn()).isTrue();
    }

    @Test
    void aDraggedNoteKeepsItsOffsetFromItsRunAtEveryLevel() {
        Study study = MarkedStudies.with(
                LADDER, new Annotation.Note("a1", "moved", MarkedStudies.on("r2"), new Offset(70, 40)));
        var view = new Viewport(FOUR_DECADES, FOUR_DECADES);

        // 10 GFLOP/s, from 2 GFLOP over 24 GB at L1 and over 8 GB at L2.
        for (var level :
                Map.of(LevelChoice.L1, 2 / 24.0, LevelChoice.L2, 2 / 8.0).entrySet()) {
            Panel panel = Figures.roofline(study, null, 1, null, level.getKey()).main();
            Layout layout = Layout.of(panel, view, new Rectangle(400, 400));
            assertAt(labelOf(layout, "a1").box().centre(), 100 * Math.log10(100 * level.getValue()) + 70, 140);
        }
    }

    @Test
    void aNotesLeaderPassesThroughNoOtherDot() {
        // Run 3 stands just above run 2 and run 4 just below it.
        Study column = LADDER.with(Studies.round(4, "a", 0.3, 2.4e10, 8e9, 8e9).build());
        Study study = MarkedStudies.with(column, new Annotation.Note("a1", "About two.", MarkedStudies.on("r2"), null));
        Figure figure = Figures.roofline(study, null, 1, null, LevelChoice.L1);

        for (int width = 300; width <= 900; width += 150) {
            Layout layout = Layout.of(figure.main(), figure.home(), new Rectangle(width, 100 + width / 2));
            Line2D leader = labelOf(layout, "a1").leader();
            for (Spot spot : Layout.byRun(layout.spots()).values()) {
                double gap =
                        leader.ptSegDist(spot.face().centre()) - spot.face().reach();
                if (spot.dot().number().equals("2")) {
                    assertThat(gap).isBetween(-0.1, 1.1);
                } else {
                    assertThat(gap)
                            .as("run %s at %d", spot.dot().number(), width)
                            .isGreaterThan(1.5);
                }
            }
        }
    }

    @Test
    void whatIsHiddenGoesWithItsArrowsAndRidgeAndTheFigureSaysSo() {
        Study study = retouched(LADDER, "run/r2", retouch -> retouch.withHidden(true));
        study = retouched(study, "roof/DRAM/1", retouch -> retouch.withHidden(true));

        Layout layout = usual(study);

        assertThat(Layout.byRun(layout.spots())).containsOnlyKeys("r1", "r3");
        assertThat(layout.shafts()).isEmpty();
        assertThat(layout.traces()).noneMatch(trace -> trace.line().ink() == Ink.DRAM);
        assertThat(texts(layout)).contains("1 point is hidden. 1 roof is hidden.");
        assertThat(texts(layout)).noneMatch(text -> text.contains("ridge") || text.contains("Loop order"));
        assertThat(figure(study).parts())
                .filteredOn(Part::hidden)
                .extracting(Part::key)
                .containsExactlyInAnyOrder("run/r2", "roof/DRAM/1");
    }

    @Test
    void aNewNameLeavesTheFiguresAndTheWordTheoretical() {
        Study study = retouched(LADDER, "run/r1", retouch -> retouch.withName("Textbook"));
        study = retouched(study, "roof/DRAM/1", retouch -> retouch.withName("Main memory"));
        study = retouched(study, "roof/fp64/fma/1/theoretical", retouch -> retouch.withName("Peak"));

        assertThat(texts(usual(study))).contains("Textbook L2", "Main memory 30 GB/s", "Peak theoretical 52 GFLOP/s");
    }

    @Test
    void aWhatIfRoofIsCalledHypotheticalHoweverLittleRoomThereIs() {
        Study study = MarkedStudies.with(
                LADDER,
                new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 51e9, "Measured peak ".repeat(20)),
                new WhatIfRoof("a2", WhatIfRoof.Kind.MEMORY, 102e9, "Real"));
        Figure figure = figure(study);

        for (Viewport view : List.of(figure.home(), new Viewport(new Span(0.4, 0.6), new Span(40, 60)))) {
            for (Rectangle area : List.of(new Rectangle(750, 420), new Rectangle(220, 140))) {
                Layout layout = Layout.of(figure.main(), view, area);
                assertThat(List.of(labelOf(layout, "a1"), labelOf(layout, "a2")))
                        .allMatch(label -> label.lines().getFirst().text().endsWith("hypothetical"));
            }
        }
        assertThat(figure.main().all(Dot.class))
                .filteredOn(dot -> dot.ink() == Ink.WHAT_IF)
                .extracting(Dot::at)
                .containsExactly(new Point(51 / 30.0, 51), new Point(50 / 102.0, 50));
    }

    @Test
    void aSpreadBarSpansTheRatesOfTheSamples() {
        // 2 GFLOP in 0.02 to 2 s. The middle 80% of the samples reach both ends.
        Study study = LADDER.change("r2", run -> run.samples(List.of(0.02, 0.02, 0.02, 0.2, 0.2, 0.2, 2.0, 2.0, 2.0)));
        var view = new Viewport(FOUR_DECADES, new Span(0.1, 1000));

        Layout layout = Layout.of(figure(study).main(), view, new Rectangle(400, 400), true);

        assertThat(layout.bars()).singleElement().satisfies(bar -> {
            assertAt(bar.line().getP1(), 100 * Math.log10(25), 100);
            assertAt(bar.line().getP2(), 100 * Math.log10(25), 300);
        });
        assertThat(usual(study).bars()).isEmpty();
    }

    @Test
    void aNoteThatFindsNoRoomIsKeptWholeForTheKey() {
        Annotation[] notes = IntStream.range(0, 12)
                .mapToObj(i -> new Annotation.Note("a" + i, "Note " + i + " word".repeat(20), Anchor.at(1, 1e9), null))
                .toArray(Annotation[]::new);

        Layout layout = layout(MarkedStudies.with(LADDER, notes), FOUR_DECADES, FOUR_DECADES, 300, 200);

        assertThat(layout.unsaid()).isNotEmpty();
        String all = String.join("|", texts(layout)) + layout.unsaid();
        IntStream.range(0, 12).forEach(i -> assertThat(all).contains("Note " + i + " word".repeat(20)));
    }

    @Test
    void everyNoteLeavesASignThatCanBePickedAndTellsItsWholeText() {
        Annotation[] notes = IntStream.range(0, 44)
                .mapToObj(i -> new Annotation.Note(
                        "a" + i, "Note " + i + " word".repeat(20), Anchor.at(0.05 * Math.pow(1.17, i), 1e9), null))
                .toArray(Annotation[]::new);
        Figure figure = figure(MarkedStudies.with(LADDER, notes));

        Drawing drawing = LayoutTest.draw(figure, figure.home(), 700, 420);

        List<Grip> signs = drawing.grips().stream()
                .filter(grip -> grip.kind() == Grip.Kind.NOTE)
                .toList();
        assertThat(signs).extracting(Grip::id).hasSize(44).doesNotHaveDuplicates();
        Point2D last = signs.stream()
                .filter(grip -> grip.id().equals("a43"))
                .findFirst()
                .orElseThrow()
                .middle();
        assertThat(drawing.hotspotAt(last.getX(), last.getY())
                        .orElseThrow()
                        .card()
                        .remarks())
                .containsExactly("Note 43" + " word".repeat(20));
    }

    @ParameterizedTest
    @CsvSource({"850, 520", "454, 395", "640, 330"})
    void aCeilingsLabelIsNearestItsOwnLineOrIsLedToIt(int width, int height) {
        Figure figure = figure(MarkedStudies.with(LADDER, new WhatIfRoof("a1", WhatIfRoof.Kind.COMPUTE, 70e9, null)));

        Layout layout =
                LayoutTest.draw(figure, figure.home(), width, height).layouts().getFirst();

        Map<String, Double> heights = layout.traces().stream()
                .filter(trace ->
                        !trace.line().labels().isEmpty() && trace.line().place() != Line.Place.START_ABOVE)
                .collect(Collectors.toMap(
                        trace -> trace.line().key(),
                        trace -> trace.segments().getFirst().getY1()));
        assertThat(layout.labels())
                .filteredOn(label -> label.owner() != null
                        && heights.containsKey(label.owner().id()))
                .hasSizeGreaterThan(2)
                .allSatisfy(label -> {
                    double y = label.leader() == null
                            ? label.box().y()
                            : label.leader().getY1();
                    double nearest =
                            Collections.min(heights.values(), Comparator.comparingDouble(line -> Math.abs(line - y)));
                    assertThat(nearest).isCloseTo(heights.get(label.owner().id()), within(2.0));
                });
    }
}

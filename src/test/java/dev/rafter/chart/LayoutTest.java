package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.chart.Layout.Label;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.batik.svggen.SVGGraphics2D;
import org.junit.jupiter.api.Test;

class LayoutTest {
    static Drawing draw(Figure figure, Viewport view, int width, int height) {
        var drawing = new Drawing(figure, view, new Look(Palette.LIGHT, false));
        drawing.chart()
                .draw(
                        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(),
                        new Rectangle(width, height));
        return drawing;
    }

    private static Figure ladder(int rounds, String selected) {
        return Figures.roofline(Studies.ladder(rounds), null, 1, selected, LevelChoice.AUTO);
    }

    /** A hundred pixels a decade, from 0.01 to 100 both ways. */
    private static Layout square(Figure figure) {
        var span = new Span(0.01, 100);
        return Layout.of(figure.main(), new Viewport(span, span), new Rectangle(0, 0, 400, 400));
    }

    private static List<String> texts(Layout layout) {
        return layout.labels().stream()
                .map(label -> label.lines().getFirst().text())
                .toList();
    }

    @Test
    void dotsAndSlopesLandOnTheirPixels() {
        Layout layout = square(ladder(2, "r2"));
        Layout.Spot selected = layout.spots().getLast();
        assertThat(selected.centre().distance(100 * Math.log10(25), 100)).isLessThan(1e-6);
        Line2D l2 = layout.traces().stream()
                .filter(trace -> trace.line().ink() == Ink.L2)
                .findFirst()
                .orElseThrow()
                .segments()
                .getFirst();
        assertThat(l2.getP1().distance(0, 200)).isLessThan(1e-6);
        assertThat(l2.getP2().distance(100 * Math.log10(50), 100 * Math.log10(2)))
                .isLessThan(1e-6);
    }

    @Test
    void aSlopesLabelFollowsItsAngleAtAnyShape() {
        Figure figure = ladder(1, null);
        var span = new Span(0.01, 100);
        for (int width : List.of(400, 800)) {
            assertThat(Layout.of(figure.main(), new Viewport(span, span), new Rectangle(width, 400))
                            .labels())
                    .filteredOn(label -> label.lines().getFirst().text().equals("DRAM 30 GB/s"))
                    .singleElement()
                    .satisfies(label ->
                            assertThat(label.box().angle()).isCloseTo(-Math.atan(400.0 / width), within(1e-6)));
        }
    }

    @Test
    void aSlopeBetweenTwoCloseOnesKeepsItsLabelNearest() {
        Figure figure = ladder(1, null);
        Layout layout = Layout.of(figure.main(), figure.home(), new Rectangle(600, 240));

        for (String roof : List.of("roof/L1/1", "roof/L2/1", "roof/L3/1", "roof/DRAM/1")) {
            Label label = layout.labels().stream()
                    .filter(each -> each.owner() != null && each.owner().id().equals(roof))
                    .findFirst()
                    .orElseThrow();
            Layout.Trace nearest = Collections.min(
                    layout.traces(),
                    Comparator.comparingDouble(trace ->
                            trace.segments().getFirst().ptSegDist(label.box().centre())));
            assertThat(nearest.line().key()).isEqualTo(roof);
        }
    }

    @Test
    void aRunOutOfSightWaitsAtTheEdgeAndPointsToItsPlace() {
        var view = new Viewport(new Span(1, 10), new Span(1, 100));
        Layout layout = Layout.of(ladder(1, null).main(), view, new Rectangle(400, 400));
        Layout.Spot spot = layout.spots().getLast();
        assertThat(List.of(spot.right(), spot.down())).containsExactly(-1, 0);
        assertThat(spot.tip().getX()).isBetween(0.0, 10.0);
    }

    @Test
    void aRunOutOfSightIsNotPushedOutByItsOwnHollowDot() {
        // Run 3 stands at 0.083 FLOP/byte, and its L2 dot at 0.22, which is where it waits.
        var view = new Viewport(new Span(0.2, 1.2), new Span(1, 100));

        Layout layout = Layout.of(ladder(3, "r3").main(), view, new Rectangle(400, 400));

        assertThat(Layout.byRun(layout.spots())).containsKey("r3");
    }

    @Test
    void theWholeLadderIsLabelledAtTheWindowsUsualSize() {
        for (int round = 1; round <= 5; round++) {
            Figure figure = ladder(5, "r" + round);
            assertThat(String.join(
                            "|",
                            texts(draw(figure, figure.home(), 850, 520)
                                    .layouts()
                                    .getFirst())))
                    .contains(
                            "Naive",
                            "Loop order",
                            "Cache tiles",
                            "Register tiles",
                            "Threads",
                            "×6.5",
                            "×1.3",
                            "×3",
                            "×1.9")
                    .contains(
                            "L1 ",
                            "L2 ",
                            "L3 ",
                            "DRAM ",
                            "FP64 FMA",
                            "scalar",
                            "theoretical",
                            "ridge",
                            "fits in cache");
        }
    }

    @Test
    void aDotBuriedBetweenTwoOthersIsStillNamedWithItsNumber() {
        Study study = Studies.ladder(4)
                .change("r2", run -> run.seconds(0.19))
                .change("r3", run -> run.seconds(0.16))
                .change("r4", run -> run.seconds(0.13));
        Figure figure = Figures.roofline(study, null, 1, null, LevelChoice.CLASSIC);
        Layout layout = draw(figure, figure.home(), 850, 520).layouts().getFirst();

        Map.of("2", "Loop order", "3", "Cache tiles", "4", "Register tiles").forEach((number, name) -> {
            Label label = layout.labels().stream()
                    .filter(each -> each.lines().getFirst().text().contains(name))
                    .findFirst()
                    .orElseThrow();
            Layout.Spot nearest = Collections.min(
                    layout.spots(),
                    Comparator.comparingDouble(spot -> spot.face().gap(label.box())));
            assertThat(
                            label.lines().getFirst().text().startsWith(number)
                                    ? number
                                    : nearest.dot().number())
                    .as(name)
                    .isEqualTo(number);
        });
    }

    @Test
    void theTheoreticalLabelNeverStandsBelowTheMeasuredRoofs() {
        Figure figure = ladder(5, "r5");
        Map<Boolean, Double> heights = draw(figure, figure.home(), 850, 520).layouts().getFirst().labels().stream()
                .filter(label -> label.lines().getFirst().text().matches("(theoretical|FP64 FMA).*"))
                .collect(Collectors.toMap(
                        label -> label.lines().getFirst().text().startsWith("theoretical"),
                        label -> label.box().y()));
        assertThat(heights.get(true)).isLessThanOrEqualTo(heights.get(false) + 1);
    }

    @Test
    void thePointerFindsDotsBeforeLines() {
        Figure figure = ladder(2, "r2");
        Drawing drawing = draw(figure, figure.home(), 850, 560);
        Rectangle2D area = drawing.area().orElseThrow();
        // From 0.01 to 100 across and from 0.2 to 200 up.
        double y = area.getMaxY() - area.getHeight() * Math.log10(10 / 0.2) / 3;
        Function<Double, Optional<Hotspot>> at =
                x -> drawing.hotspotAt(area.getMinX() + area.getWidth() * Math.log10(x / 0.01) / 4, y);
        assertThat(at.apply(0.25).orElseThrow().card().spoken())
                .contains(
                        "Run 2",
                        "Performance: 10 GFLOP/s",
                        "Traffic at L3: 8 GB, simulated",
                        "Bound: 18 GFLOP/s, set by L3",
                        "57%");
        assertThat(at.apply(2 / 24.0).orElseThrow().card().spoken())
                .contains("Traffic at L1: 24 GB", "0.083 FLOP/byte");
        assertThat(at.apply(10 / 230.0).orElseThrow().card().spoken())
                .contains("L1 · 1 thread", "230 GB/s", "“load”: 184 GB/s", "Noise: 3%");
        assertThat(at.apply(0.015)).isEmpty();
    }

    @Property(seed = "1", tries = 25)
    void labelsNeverCoverEachOtherADotOrTheEdge(
            @ForAll long seed,
            @ForAll @IntRange(min = 520, max = 1400) int width,
            @ForAll @IntRange(min = 300, max = 900) int height,
            @ForAll LevelChoice choice) {
        var random = new SplittableRandom(seed);
        Study study = Studies.ladder(0);
        for (int number = 1, count = random.nextInt(1, 20); number <= count; number++) {
            double[] bytes =
                    random.doubles(3, 8, 11).map(power -> Math.pow(10, power)).toArray();
            study = study.with(Studies.round(
                            number,
                            "step".repeat(random.nextInt(1, 20)),
                            Math.pow(10, random.nextDouble(-1.6, 0.5)),
                            bytes[0],
                            bytes[1],
                            bytes[2])
                    .threads(random.nextInt(1, 3))
                    .build());
        }
        if (random.nextInt(4) == 0) {
            study = MarkedStudies.annotated(study).withBaseline("r1");
        }
        Figure figure = Figures.roofline(study, null, 1, "r1", choice);
        Viewport view = figure.zoom(figure.home(), random.nextDouble(0.7, 3), random.nextDouble(), random.nextDouble());
        assertLabelsAreClear(
                Layout.of(figure.main(), view, new Rectangle(width - 90, height - 66), random.nextBoolean()));
    }

    static void assertLabelsAreClear(Layout layout) {
        var taken = new Area();
        for (Layout.Spot spot : layout.spots()) {
            taken.add(new Area(Disc.circle(spot.centre(), spot.radius())));
            if (spot.tag() != null) {
                taken.add(new Area(Disc.circle(spot.tag(), spot.tagRadius())));
            }
        }
        assertThat(layout.labels()).isNotEmpty();
        for (Label label : layout.labels()) {
            Box box = label.box();
            var shape =
                    new Area(new Box(box.x(), box.y(), box.width() - 0.1, box.height() - 0.1, box.angle()).outline(0));
            assertThat(label.lines()).allMatch(line -> line.width() <= box.width());
            assertThat(layout.area().contains(shape.getBounds2D()))
                    .as("%s is inside", label)
                    .isTrue();
            var shared = new Area(shape);
            shared.intersect(taken);
            assertThat(shared.isEmpty()).as("%s is clear", label).isTrue();
            taken.add(shape);
        }
    }

    @Test
    void aFigureOfTheSameStudyIsEqualSoThatItIsNotDrawnAgain() {
        Study study = Studies.threadSweep();
        Sweep sweep = study.sweeps().getFirst();
        Supplier<List<Figure>> figures = () -> List.of(
                Figures.roofline(study, null, 1, "r2", LevelChoice.AUTO),
                Figures.sweep(study, sweep, "r2"),
                Figures.scaling(study, sweep, "r2"));

        assertThat(figures.get()).isEqualTo(figures.get());
    }

    @Test
    void theChartsOwnNotesGoBeneathTheAxisWhenACornerIsTooSmall() throws Exception {
        Figure plain = ladder(3, null);
        List<String> notes = List.of("The bytes are best cases. ".repeat(24).strip(), "Noisy.");
        Figure figure = new Figure.Single(
                "",
                "",
                new Panel(plain.main().x(), plain.main().y(), plain.main().elements(), notes));
        var svg = new SVGGraphics2D(DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .newDocument());
        var drawing = new Drawing(figure, figure.home(), new Look(Palette.LIGHT, false));

        drawing.chart().draw(svg, new Rectangle(454, 395));

        assertThat(drawing.area().orElseThrow().getMaxY()).isLessThan(395 - 46 - drawing.footHeight());
        assertThat(Lettering.squeezed(svg.getRoot().getTextContent()))
                .endsWith(Lettering.squeezed(String.join("", notes)));
    }

    @Test
    void theKeyListsThePointsOfAPathThatHaveNoRoomForAName() {
        Study study = Studies.withSizeSweep(Studies.ladder(0));
        Figure figure = Figures.trajectory(study, study.sweeps().getFirst(), null, LevelChoice.AUTO);
        Layout layout = Layout.of(figure.main(), figure.home(), new Rectangle(220, 60));

        List<Phrase> listed = Roll.of(figure.main(), layout, 360, 12).names();

        assertThat(listed).isNotEmpty().allMatch(entry -> entry.text().matches("n=.* at x = .*, y = .*"));
        assertThat(figure.runDots())
                .filteredOn(dot -> !dot.label().isEmpty())
                .allSatisfy(dot -> assertThat(texts(layout) + " " + listed)
                        .contains(dot.label().parts().getFirst().text()));
    }
}

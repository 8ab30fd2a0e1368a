package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.chart.Dot.Trait;
import dev.rafter.chart.Line.Weight;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The signs must differ in a photocopy, which keeps only black and white. */
class GreyscaleTest {
    private static final List<Ink> LEVELS = List.of(Ink.L1, Ink.L2, Ink.L3, Ink.DRAM);
    private static final int SIDE = 160;

    private static BitSet photocopy(Consumer<Pen> painting) {
        var image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D g2 = image.createGraphics();
        g2.setPaint(Color.WHITE);
        g2.fillRect(0, 0, SIDE, SIDE);
        g2.scale(4, 4);
        painting.accept(new Pen(g2, Palette.GREY));
        var black = new BitSet();
        for (int i = 0; i < SIDE * SIDE; i++) {
            black.set(i, (image.getRGB(i % SIDE, i / SIDE) & 0xff) < 128);
        }
        return black;
    }

    private static BitSet line(Ink ink, Weight weight) {
        return photocopy(pen -> new Strokes(pen).line(new Line2D.Double(0, 20, 40, 20), ink, weight));
    }

    private static BitSet dot(Ink ink, Trait... traits) {
        var card = new Card("", List.of(), List.of());
        var dot = new Dot(new Point(1, 1), ink, Dot.Kind.NUMBERED, Set.of(traits), "", Phrase.NONE, null, card);
        return photocopy(pen -> new Markers(pen).dot(new Layout.Spot(dot, new Point2D.Double(20, 20), 0, 0)));
    }

    private static void assertAllDiffer(List<BitSet> signs) {
        for (int i = 0; i < signs.size(); i++) {
            for (int j = 0; j < i; j++) {
                var different = (BitSet) signs.get(i).clone();
                different.xor(signs.get(j));
                assertThat(different.cardinality()).as("signs %d and %d", j, i).isGreaterThan(100);
            }
        }
    }

    @Test
    void everyLevelAndKindOfRoofHasItsOwnLine() {
        var lines = new ArrayList<BitSet>();
        LEVELS.forEach(level -> lines.add(line(level, Weight.BOLD)));
        lines.add(line(Ink.MUTED, Weight.DASHED));
        lines.add(line(Ink.WHAT_IF, Weight.HYPOTHETICAL));
        lines.add(line(Ink.OTHER_MACHINE, Weight.OTHER_MACHINE));

        assertAllDiffer(lines);
    }

    @Test
    void everyLevelAndTraitHasItsOwnDot() {
        var dots = new ArrayList<BitSet>();
        LEVELS.forEach(level -> dots.add(dot(level)));
        for (Trait trait : List.of(
                Trait.SELECTED,
                Trait.FLAGGED,
                Trait.BASELINE,
                Trait.OTHER_WORK,
                Trait.OTHER_MACHINE,
                Trait.PROVISIONAL)) {
            dots.add(dot(Ink.DRAM, trait));
        }

        assertAllDiffer(dots);
    }

    @Test
    void theKeyNamesTheLevelsOnlyWhereThereIsNoColour() {
        Figure figure = Figures.roofline(Studies.ladder(2), null, 1, null, LevelChoice.AUTO);
        Layout layout = Layout.of(figure.main(), figure.home(), new Rectangle(750, 420));

        assertThat(Signs.of(layout, Palette.GREY)).containsKeys("L1", "L2", "L3", "DRAM", "a theoretical roof");
        assertThat(Signs.of(layout, Palette.LIGHT)).doesNotContainKey("L1");
    }
}

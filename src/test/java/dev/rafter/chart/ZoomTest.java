package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Study;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ZoomTest {
    private final Figure roofline = Figures.roofline(Studies.ladder(2), null, 1, null, LevelChoice.AUTO);

    @Test
    void zoomKeepsThePlaceUnderThePointer() {
        // A quarter of the way from 0.01 to 100 is 0.1, and half of four decades leaves two.
        Span x = roofline.zoom(roofline.home(), 2, 0.25, 0.5).x();
        assertThat(x.low()).isCloseTo(Math.pow(10, -1.5), withinPercentage(1e-6));
        assertThat(x.high()).isCloseTo(Math.pow(10, 0.5), withinPercentage(1e-6));
    }

    @Property(seed = "1", tries = 30)
    void noRunOfGesturesBreaksTheAxes(@ForAll long seed, @ForAll @IntRange(max = 2) int which) {
        Study sizes = Studies.withSizeSweep(Studies.ladder(0));
        Study threads = Studies.threadSweep();
        Figure figure = List.of(
                        roofline,
                        Figures.sweep(sizes, sizes.sweeps().getFirst(), null),
                        Figures.scaling(threads, threads.sweeps().getFirst(), null))
                .get(which);
        var random = new SplittableRandom(seed);
        Viewport view = figure.home();
        for (int i = 0; i < 50; i++) {
            view = random.nextBoolean()
                    ? figure.zoom(view, Math.exp(random.nextDouble(-8, 8)), random.nextDouble(), random.nextDouble())
                    : figure.pan(view, random.nextDouble(-50, 50), random.nextDouble(-50, 50));
            Axis x = figure.main().x();
            assertThat(x.scale().length(view.x()) / x.scale().length(x.home())).isBetween(0.0099, 2.001);
            assertThat(view.y().low()).isNotNegative();
        }
        assertThat(LayoutTest.draw(figure, view, 520, 300).area()).isPresent();
    }
}

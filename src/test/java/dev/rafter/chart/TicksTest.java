package dev.rafter.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TicksTest {
    private static List<Double> log(double low, double high) {
        return Ticks.of(Scale.LOG, new Span(low, high), 600, _ -> 40).labelled();
    }

    @Test
    void ticksGetFinerAsTheRangeNarrows() {
        assertThat(log(0.01, 100)).containsExactly(0.01, 0.1, 1.0, 10.0, 100.0);
        assertThat(log(0.15, 6)).containsExactly(0.2, 0.5, 1.0, 2.0, 5.0);
        assertThat(log(2.5, 6.5)).containsExactly(3.0, 4.0, 5.0, 6.0);
        assertThat(log(1.02, 1.29)).containsExactly(1.05, 1.1, 1.15, 1.2, 1.25);
    }

    @Test
    void threadsAreTickedInWholeNumbers() {
        assertThat(Ticks.of(Scale.WHOLE, new Span(0, 2.5), 600, _ -> 40).labelled())
                .containsExactly(0.0, 1.0, 2.0);
    }

    @Property(seed = "1", tries = 500)
    void atAnyZoomTicksAreRoundDistinctAndApart(
            @ForAll @IntRange(min = -600, max = 500) int start,
            @ForAll @IntRange(min = 3, max = 900) int length,
            @ForAll @IntRange(min = 220, max = 2000) int pixels) {
        var span = new Span(Math.pow(10, start / 100.0), Math.pow(10, (start + length) / 100.0));
        List<Double> ticks = Ticks.of(Scale.LOG, span, pixels, _ -> 28).labelled();
        assertThat(ticks).hasSizeGreaterThanOrEqualTo(2).allSatisfy(tick -> {
            assertThat(tick).isBetween(span.low() * 0.999999, span.high() * 1.000001);
            assertThat(BigDecimal.valueOf(tick).stripTrailingZeros().precision())
                    .isLessThanOrEqualTo(length >= 100 ? 1 : 3);
        });
        assertThat(ticks.stream().map(Ticks::label)).doesNotHaveDuplicates();
        for (int i = 1; i < ticks.size(); i++) {
            assertThat(pixels * Math.log10(ticks.get(i) / ticks.get(i - 1)) / (length / 100.0))
                    .isGreaterThan(27.99);
        }
    }
}

package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Samples;
import java.util.List;
import java.util.Map;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SharesTest {
    @Test
    void theCostOfTheEventsIsTakenFromEachLaunchAlike() {
        // 100 launches of 20 µs and 500 of 4 µs, each 3 µs longer in the lap.
        var lap = new Schedule.Lap(5.8e-3, Map.of("long", 2.3e-3, "short", 3.5e-3));
        Map<String, List<Double>> shares = Shares.of(4e-3, List.of(lap), Map.of("long", 100, "short", 500));
        assertThat(shares.get("long").getFirst()).isCloseTo(2e-3, withinPercentage(0.01));
        assertThat(shares.get("short").getFirst()).isCloseTo(2e-3, withinPercentage(0.01));
    }

    @Test
    void theGapsBetweenLaunchesBelongToNoKernelAndOneBadLapChangesNothing() {
        var usual = new Schedule.Lap(10, Map.of("a", 6.0, "b", 2.0));
        var disturbed = new Schedule.Lap(50, Map.of("a", 6.0, "b", 42.0));
        Map<String, List<Double>> shares = Shares.of(10, List.of(usual, disturbed, usual), Map.of("a", 1, "b", 1));
        assertThat(Samples.median(shares.get("a"))).isCloseTo(6, withinPercentage(0.01));
        assertThat(Samples.median(shares.get("b"))).isCloseTo(2, withinPercentage(0.01));
        assertThat(shares.get("b")).hasSize(3);
    }

    @Property(tries = 300, seed = "6", edgeCases = EdgeCasesMode.NONE)
    void everyKernelHasSomeTimeAndTogetherNoMoreThanTheRun(
            @ForAll @DoubleRange(min = 1, max = 1e4) double run,
            @ForAll @DoubleRange(max = 1e4) double a,
            @ForAll @DoubleRange(max = 1e4) double b,
            @ForAll @DoubleRange(max = 1e4) double whole,
            @ForAll @IntRange(min = 1, max = 10_000) int launches) {
        var lap = new Schedule.Lap(whole * 1e-6, Map.of("a", a * 1e-6, "b", b * 1e-6));
        List<Double> seconds = Shares.of(run * 1e-6, List.of(lap), Map.of("a", launches, "b", 1)).values().stream()
                .map(Samples::median)
                .toList();
        assertThat(seconds).allMatch(each -> each > 0);
        assertThat(seconds.getFirst() + seconds.getLast()).isLessThanOrEqualTo(run * 1e-6);
    }
}

package dev.rafter.worker.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.model.Samples;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoppingTest {
    private static int samplesTaken(IntToDoubleFunction secondsOfSample) {
        var rule = new StoppingRule(1);
        for (int sample = 0; !rule.done(); sample++) {
            rule.add(secondsOfSample.applyAsDouble(sample), secondsOfSample.applyAsDouble(sample));
        }
        return rule.samples().size();
    }

    @Test
    void aStableMedianEndsAtHalfTheBudgetAndADriftingOneUsesAllOfIt() {
        assertThat(samplesTaken(_ -> 1 / 32.0)).isEqualTo(16);
        assertThat(samplesTaken(sample -> 1 / 32.0 * (1 + sample * 0.01))).isEqualTo(29);
    }

    @Test
    void aSlowRunGetsThreeSamplesAndAVerySlowOneOnlyOne() {
        assertThat(samplesTaken(_ -> 4)).isEqualTo(3);
        assertThat(samplesTaken(_ -> 30)).isEqualTo(1);
    }

    @Test
    void warmUpLastsWhileTheCodeGetsFaster() {
        var warmUp = new WarmUp();
        for (double perCall = 0.1; perCall > 0.001; perCall /= 2) {
            warmUp.add(perCall, 0.1);
            assertThat(warmUp.done()).isFalse();
        }
        warmUp.add(0.0016, 0.1);

        assertThat(warmUp.settled()).isTrue();
    }

    @Test
    void codeThatNeverSettlesIsGivenUpOn() {
        var warmUp = new WarmUp();
        for (double perCall = 0.5; !warmUp.done(); perCall *= 0.9) {
            warmUp.add(perCall, 0.5);
        }

        assertThat(warmUp.settled()).isFalse();
    }

    @Test
    void theSpreadIsHalfTheMiddleEightyPerCent() {
        List<Double> samples = IntStream.rangeClosed(95, 105)
                .mapToObj(value -> (double) value)
                .toList()
                .reversed();

        assertThat(Samples.median(samples)).isEqualTo(100);
        assertThat(Samples.spread(samples)).isCloseTo(0.04, within(1e-12));
    }
}

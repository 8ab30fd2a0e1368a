package dev.rafter.worker.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.device.PowerSource;
import dev.rafter.model.Energy;
import dev.rafter.model.Origin;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.protocol.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PowerMeterTest {
    /** Draws the power that it is told to, by the real clock. */
    private static final class Device implements PowerSource {
        private double watts;
        private double joules;
        private long since = System.nanoTime();
        private int readings;
        private OptionalDouble limit = OptionalDouble.empty();

        void draw(double newWatts) {
            long now = System.nanoTime();
            joules += watts * (now - since) * 1e-9;
            since = now;
            watts = newWatts;
        }

        @Override
        public OptionalDouble joules() {
            readings++;
            draw(watts);
            return OptionalDouble.of(joules);
        }

        @Override
        public Energy.Basis basis() {
            return Energy.Basis.RAPL;
        }

        @Override
        public double leastSeconds() {
            return 0.02;
        }

        @Override
        public OptionalDouble limitWatts() {
            return limit;
        }
    }

    private final Device device = new Device();
    private final RunBuilder run = Run.builder("k", "s");

    @AfterEach
    void unplug() {
        PowerMeter.use(Optional.empty());
    }

    @Test
    void onlyTheSamplesCountAndNothingIsReadBetweenThem() {
        PowerMeter.use(Optional.of(device));
        device.draw(1000);
        List<Integer> readings = new ArrayList<>();
        Sampling.measure(
                calls -> {
                    readings.add(device.readings);
                    pause(10);
                    return 0.01;
                },
                0.01,
                0.2,
                run,
                event -> {
                    if (event.equals(new Event.Progress(Event.Stage.MEASURE, 0))) {
                        device.draw(40);
                    }
                });
        assertThat(run.build().energy().joules()).isCloseTo(0.4, withinPercentage(25));
        assertThat(run.build().energy().origin()).isEqualTo(Origin.MEASURED);
        assertThat(readings).containsOnly(0, 1);
    }

    @Test
    void aFirstCallThatIsTheOnlySampleHasItsEnergy() {
        PowerMeter.use(Optional.of(device));
        device.draw(30);
        new Stopwatch(() -> pause(200), null, false, () -> 0).secondsPerCall(1);
        device.draw(0);
        Sampling.measure(_ -> 20, 20, 1, run, _ -> {});
        assertThat(run.build().samples()).containsExactly(20.0);
        assertThat(run.build().energy().joules()).isCloseTo(600, withinPercentage(25));
    }

    @Test
    void aCounterThatStandsStillOrABriefReadingIsNoMeasurement() {
        var meter = new PowerMeter(device);
        List<PowerMeter.Span> useless =
                List.of(new PowerMeter.Span(0, 1), new PowerMeter.Span(Double.NaN, 1), new PowerMeter.Span(5, 0.001));
        assertThat(useless).allSatisfy(span -> assertThat(meter.energy(span, 2)).isEmpty());
        device.limit = OptionalDouble.of(45);
        assertThat(useless)
                .allSatisfy(span -> assertThat(meter.energy(span, 2))
                        .contains(new Energy(90, 45, Origin.ESTIMATED, Energy.Basis.LIMIT)));
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}

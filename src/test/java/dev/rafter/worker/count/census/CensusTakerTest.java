package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.text.Problem;
import dev.rafter.worker.own.Sources;
import dev.rafter.worker.subject.Blueprint;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CensusTakerTest {
    @Test
    void anInstructionIsCountedInTheRunAndNotInTheSetUp() {
        Taken taken = CensusTaker.take(Sources.blueprint("""
                public class K implements Runnable {
                    double s = twice(1);
                    static double twice(double x) { return 2 * x; }
                    public void run() { for (int i = 0; i < 70; i++) s += twice(i); }
                }"""), Map.of(), 1, _ -> {});
        assertThat(taken.executions("K", "twice(D)D", 0)).isEqualTo(70);
        assertThat(taken.executions("K", "run()V", 0)).isEqualTo(1);
        assertThat(taken.executions("K", "run()V", 2)).isEqualTo(71);
    }

    @Test
    void aMethodTooLongForItsCountersGetsAMessage() {
        Blueprint blueprint =
                Sources.blueprint("public class K implements Runnable { int s; public void run() { int k = s; "
                        + "if (k > 0) k--; ".repeat(3000) + "s = k; } }");
        assertThatThrownBy(() -> CensusTaker.take(blueprint, Map.of(), 1, _ -> {}))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("a method is too long");
    }
}

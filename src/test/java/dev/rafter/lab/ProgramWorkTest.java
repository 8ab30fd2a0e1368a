package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.model.Program;
import dev.rafter.model.Run;
import dev.rafter.text.Problem;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramWorkTest {
    private static final Run TIMED =
            Run.builder(Program.KERNEL, "x").seconds(1.0).build();

    @Test
    void formulasMayUseOneAnother() {
        ProgramWork work = work("n=1<<10 m=N/2 flops=2*n*m bytes=flops*sizeof(float) precision=FP32 flop=1");
        Run run = work.addTo(TIMED).build();
        assertThat(run.operations()).isEqualTo(Map.of(Precision.FP32, 1_048_576.0));
        assertThat(run.bytes().levels()).isEqualTo(Map.of(Level.DRAM, 4_194_304.0));
        assertThat(work.unused()).containsExactly("flop");
        assertThat(work.countAs()).isNull();
    }

    @Test
    void aCopyIsPlottedByItsElements() {
        assertThat(work("flops=0 bytes=2400").addTo(TIMED).build().elements()).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({
        "flops=2*n, --set n=",
        "flops=a a=b b=a, depends on itself",
        "flops=-1, no count",
        "bytes=0, no count",
        "bytes=1e300, no count",
        "flops=2*, --set flops:",
        "precision=half, 'fp64, fp32 or int'"
    })
    void aFaultIsNamed(String settings, String cause) {
        assertThatThrownBy(() -> work(settings)).isInstanceOf(Problem.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"0.02, 1", "1.1, 1", "1.3, 2", "3.9, 4", "12.5, 16", "40, 16", ", 16"})
    void threadsAreTheFewestThatTheCpuTimeAllows(Double busy, int threads) {
        assertThat(Program.threadsFor(busy, 16)).isEqualTo(threads);
    }

    private static ProgramWork work(String settings) {
        return new ProgramWork(Stream.of(settings.split(" ", -1))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1])));
    }
}

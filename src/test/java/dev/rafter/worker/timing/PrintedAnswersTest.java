package dev.rafter.worker.timing;

import static dev.rafter.worker.timing.Drafted.edit;
import static dev.rafter.worker.timing.Drafted.program;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Check;
import dev.rafter.model.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs whose only result is what they print. */
class PrintedAnswersTest {
    private static final String PROGRAM = """
            void main() {
                int n = 1000, block = 32, ones = 0;
                double sum = 0, check = 0;
                long start = System.nanoTime();
                for (int i = 1; i <= n; i++) { sum += 1.0 / i; ones++; }
                long time = System.nanoTime() - start;
                for (int k = 1; k <= n; k++) check += 1.0 / k;
                IO.println(%s);
            }""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "block=" + block + " sum=" + sum                  | 32                       | 64                      | PASSED
            "B=" + block + " sum=" + sum + " in " + time      | 32                       | 64                      | PASSED
            "TILE_SIZE: " + block                             | 32                       | 64                      | NONE
            "using " + 1 + " threads: " + sum                 | " + 1 + "                | " + Runtime.getRuntime().availableProcessors() + " | PASSED
            "max error " + Math.abs(sum - check) + " " + sum  | int i = 1; i <= n; i++   | int i = n; i > 0; i--   | PASSED
            sum                                               | sum += 1.0 / i           | sum = (float) sum + 1f / i | PASSED
            """)
    void aRightEditIsNotRefused(String printed, String from, String to, Check check) {
        Run run = edited(printed, from, to);
        assertThat(run.error()).isNull();
        assertThat(run.check()).isEqualTo(check);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "n=" + n + " first: " + Math.sqrt(block)          | 1000                     | 500                     | n=500
            "block=" + block + " sum=" + sum                  | block = 32               | block = (n -= 64) * 0   | block=0
            "max error " + Math.abs(sum - check)              | i <= n                   | i < n                   | max error
            "total " + ones + " in " + time + " ns"           | i++                      | i += 2                  | total 500
            """)
    void aBrokenEditIsShownTheLineThatDiffers(String printed, String from, String to, String line) {
        assertThat(edited(printed, from, to).error()).contains("the edit prints “" + line);
    }

    @Test
    void rewordingALineDoesNotHideItsVerdict() {
        String first = PROGRAM.formatted("time + \" ns\\nPlain sum \" + (ones == n ? \"right\" : \"wrong\")");
        String reworded = first.replace("Plain", "Quick");
        assertThat(edit(program(first), program(reworded)).error()).isNull();
        assertThat(edit(program(first), program(reworded.replace("i++", "i += 2")))
                        .error())
                .contains("the edit prints “Quick sum wrong”");
    }

    private static Run edited(String printed, String from, String to) {
        String first = PROGRAM.formatted(printed);
        return edit(program(first), program(first.replace(from, to)));
    }
}

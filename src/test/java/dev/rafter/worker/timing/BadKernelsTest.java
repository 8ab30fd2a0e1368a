package dev.rafter.worker.timing;

import static dev.rafter.worker.timing.Drafted.picking;
import static dev.rafter.worker.timing.Drafted.program;
import static dev.rafter.worker.timing.Drafted.run;
import static dev.rafter.worker.timing.Drafted.runnable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rafter.lab.child.Heap;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Problem;
import dev.rafter.worker.own.Sources;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadKernelsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ArithmeticException: / by zero. | static int bad = 1 / Integer.parseInt("0"); void go() {}
            NegativeArraySizeException      | int[] bad = new int[-1]; void go() {}
            status 0                        | void go() { System.exit(0); }
            status 3                        | void go() { Runtime.getRuntime().halt(3); }
            recursion                       | void go() { go(); }
            more memory                     | void go() { IO.println(new long[Integer.MAX_VALUE]); }
            prints more than                | void go() { while (true) IO.println("x".repeat(9999)); }
            System.in                       | void go() { new Scanner(System.in).nextInt(); }
            IllegalStateException           | void go() throws Exception { Thread.ofPlatform().start(() -> { throw new IllegalStateException(); }).join(); }
            still working                   | void go() { new Thread(this::linger).start(); }
            """)
    void aFaultIsWordedAtItsLine(String words, String members) {
        Draft draft = runnable("""
                public void run() { try { go(); } catch (Exception e) { throw new Error(e); } }
                %s
                void linger() { try { Thread.sleep(500); } catch (InterruptedException e) {} }""".formatted(members));
        Problem problem = assertThrows(Problem.class, () -> run(draft, 1));
        assertThat(problem.getMessage()).contains(words).doesNotContain("\tat ");
        assertThat(problem.line()).isEqualTo(2);
    }

    @Test
    void aProgramMayEndWithExitAndPrintAnything() {
        Run run = run(program("void main() { IO.print((char) 30 + \"done\"); System.exit(0); }"), 1);
        assertThat(run.version().output()).isEqualTo("done");
    }

    @Test
    void aPickedMethodThatIsNeverCalledIsExplained() {
        assertThatThrownBy(() -> run(picking("idle", program("void idle() {} void main() {}")), 1))
                .hasMessageContaining("without calling idle");
    }

    @Test
    void theTimeoutNamesTheLineOfAnEndlessLoop() {
        Trial trial = Sources.trial(runnable("public void run() {\nwhile (true) {} }"), Map.of(), 1);
        Problem problem = assertThrows(
                Problem.class,
                () -> QuickWorkers.OPTIMISING.run(
                        new Job.Time(trial, 0),
                        JvmOptions.timing(new Heap(0, 1 << 30), trial),
                        Duration.ofSeconds(6),
                        _ -> {}));
        assertThat(problem.getMessage()).contains("stopped after 6 s");
        assertThat(problem.line()).isEqualTo(2);
    }
}

package dev.rafter.worker.timing;

import static dev.rafter.worker.timing.Drafted.program;
import static dev.rafter.worker.timing.Drafted.run;
import static dev.rafter.worker.timing.Drafted.runnable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rafter.model.Draft;
import dev.rafter.worker.ThreadTeam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnThreadsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | work(1);
            2 | team.split(2, (_, _, _) -> work(1));
            2 | IntStream.range(0, 2).parallel().forEach(_ -> work(1));
            2 | Thread t = new Thread(() -> work(1)); t.start(); work(9); t.join();
            2 | Thread t = Thread.ofPlatform().start(() -> work(9)); work(1); t.join();
            1 | for (int i = 0; i < 2; i++) { Thread t = new Thread(() -> work(1)); t.start(); t.join(); }
            2 | Future<?> a = pool.submit(() -> work(9)), b = pool.submit(() -> work(9)); a.get(); b.get();
            1 | pool.submit(() -> work(1)).get(); pool.submit(() -> work(1)).get();
            """)
    void theThreadsAreThoseThatWorkAtOnce(int threads, String body) {
        assumeTrue(ThreadTeam.CPUS >= 2, "needs two processors");
        Draft draft = runnable("""
                Team team; double s; ExecutorService pool = Executors.newFixedThreadPool(2, Thread.ofPlatform().daemon().factory());
                K(Setup setup) { team = setup.team(); }
                void work(int parts) { double t = 0; for (int i = 0; i < parts * 500_000; i++) t += 1.0 / (i + t + 1); s = t; }
                public void run() { try { %s } catch (Exception e) { throw new Error(e); } }""".formatted(body));
        assertThat(run(draft, 2).threads()).isEqualTo(threads);
    }

    @Test
    void theRequestedThreadsAreTheProcessorsThatAKernelSees() {
        assertThat(run(program("void main() { IO.print(Runtime.getRuntime().availableProcessors()); }"), 7)
                        .version()
                        .output())
                .isEqualTo("7");
    }
}

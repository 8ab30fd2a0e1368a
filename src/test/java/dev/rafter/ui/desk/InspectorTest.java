package dev.rafter.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Device;
import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import dev.rafter.ui.Fixtures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectorTest {

    @Test
    void onlyTheLastTextIsCompiledAndAMeasurementInterruptsThatUntilItIsOver(@TempDir Path folder)
            throws InterruptedException {
        var compiled = new CopyOnWriteArrayList<String>();
        var begun = new CountDownLatch(1);
        var interrupted = new CountDownLatch(1);
        try (var seat = new Seat(folder);
                var inspector = new Inspector(
                        (_, source) -> {
                            compiled.add(source.text());
                            if (compiled.size() == 1) {
                                seat.front().execute(begun::countDown);
                                try {
                                    new CountDownLatch(1).await();
                                } finally {
                                    interrupted.countDown();
                                }
                            }
                            throw Problem.badInput("lab.as-said", "refused");
                        },
                        seat.desk.jobs(),
                        seat.front())) {
            Device cpu = Fixtures.lab().inventory();
            List.of("a", "ab", "abc").forEach(text -> inspector.want(cpu, new Source("A.java", text), Duration.ZERO));
            seat.until(() -> begun.getCount() == 0);
            var duringJob = new ArrayList<String>();
            seat.desk
                    .jobs()
                    .submit(
                            () -> {
                                interrupted.await();
                                duringJob.addAll(compiled);
                            },
                            () -> {});
            seat.until(() -> !inspector.pending().getValue());
            assertThat(duringJob).containsExactly("abc");
            assertThat(compiled).containsExactly("abc", "abc");
            assertThat(inspector
                            .known(cpu, new Source("A.java", "abc"))
                            .orElseThrow()
                            .errors())
                    .extracting(Inspection.Diagnostic::message)
                    .containsExactly("refused");
        }
    }
}

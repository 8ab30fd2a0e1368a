package dev.rafter.worker.gpu.own;

import static dev.rafter.worker.gpu.own.CudaInspectorTest.SAXPY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.device.TestTools;
import dev.rafter.explain.Verdict;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Check;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Users' kernels on PoCL. Each test shares one worker among its trials, since a driver is slow to start. */
class OwnRunnerTest {
    private static final Map<String, String> SMALL = Map.of("n", "1000");
    private static final String COUNTED = "// rafter: flops = 2 * n; bytes = 12 * n\n" + SAXPY;

    private final List<Run> runs = new ArrayList<>();

    @Test
    void onlyAnEditThatAgreesWithRoundOneGetsATime() throws InterruptedException {
        String renamedInDouble = SAXPY.replace("float", "double").replaceAll("\\by\\b", "out");
        String oneShort = COUNTED.replace("i < n", "i < n - 1");
        String halved = "// rafter: y[n / 2]\n" + COUNTED.replace("i < n", "i < n / 2");

        run(
                0.02,
                trial(COUNTED, SMALL),
                edit(renamedInDouble, COUNTED),
                edit(oneShort, COUNTED),
                edit(halved, COUNTED));

        Run first = runs.get(0);
        assertThat(first.succeeded()).isTrue();
        assertThat(first.check()).isEqualTo(Check.NONE);
        assertThat(first.operations()).isEqualTo(Map.of(Precision.FP32, 2000.0));
        assertThat(first.bytes().compulsory()).isEqualTo(12000);
        assertThat(first.origins()).isEqualTo(new Origins(Origin.DECLARED, Origin.DECLARED));
        assertThat(first.launch().transfers().toDeviceBytes()).isEqualTo(8000);
        assertThat(first.launch().transfers().toHostBytes()).isEqualTo(4000);

        Run good = runs.get(1);
        assertThat(good.succeeded()).isTrue();
        assertThat(good.check()).isEqualTo(Check.PASSED);
        assertThat(good.version().agreement().compared()).containsExactly("out");
        assertThat(good.version().agreement().values()).isEqualTo(1000);
        assertThat(good.version().agreement().difference()).isStrictlyBetween(0.0, 1e-7);
        assertThat(Verdict.of(ConstructedGpus.card(), good).detail()).contains("// rafter: flops =");

        Run broken = runs.get(2);
        assertThat(broken.check()).isEqualTo(Check.FAILED);
        assertThat(broken.seconds()).isNull();
        assertThat(broken.error()).containsPattern("y\\[999] is 0\\.\\d+, where round 1 has \\d\\.\\d+");

        assertThat(runs.get(3).seconds()).isNull();
        assertThat(runs.get(3).error()).contains("the length of y is 500, where round 1 has 1000");
    }

    @Test
    void aBlockThatChangesTheResultFailsAndAnOverrunEndsTheJob() {
        String assumes256 = SAXPY.replace("blockDim.x", "256");

        assertThatThrownBy(() -> run(
                        0,
                        trial(assumes256, Map.of("n", "1000", "block", "512")),
                        trial(SAXPY.replace("if (i < n)", ""), SMALL)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("y[1000], past the end");
        assertThat(runs.getFirst().error()).startsWith("The result depends on the block");
    }

    @Test
    void aStudentsWholeProgramRunsAndGivesItsKnownAnswer() throws IOException, InterruptedException {
        Trial program = trial(Files.readString(Path.of("src/test/resources/own/student.cu")), Map.of());
        Draft always = program.draft().withRebuild(Draft.Rebuild.ALWAYS);

        run(0.02, new Trial(program.device(), "k.cu", Draft.STEP, Map.of(), 1, always, null));

        // The total is 0 + 1 + ... + 999, and each index is counted once, which shows that they are all within range.
        assertThat(runs.getFirst().results()).containsEntry("checksum", 499_500.0 + 1000);
        assertThat(runs.getFirst().version().rebuilt()).isTrue();
    }

    @Test
    void aCompilersErrorsAreOnTheUsersLines() throws InterruptedException {
        var source = new Source(
                "k.cu",
                "#include <math.h>\nfloat twice(float v) { return 2 * v; }\n"
                        + SAXPY.replace("a * x[i]", "twice(half)"));

        Inspection inspection = QuickWorkers.STANDARD
                .ask(
                        new Job.Inspect(TestTools.pocl(), source),
                        Event.Inspected.class,
                        JvmOptions.gpu(),
                        Duration.ofMinutes(3),
                        _ -> {})
                .inspection();

        assertThat(inspection.errors())
                .anyMatch(error -> error.line() == 2 && error.message().contains("Put __device__"))
                .anyMatch(error -> error.line() == 5 && error.message().contains("'half'"));
    }

    private void run(double budgetSeconds, Trial... trials) throws InterruptedException {
        QuickWorkers.STANDARD.run(
                new Job.TimeOnGpu(List.of(trials), budgetSeconds), JvmOptions.gpu(), Duration.ofMinutes(3), event -> {
                    assertThat(event).isNotInstanceOf(Event.Refused.class);
                    if (event instanceof Event.Timed timed) {
                        runs.add(timed.run());
                    }
                });
    }

    private static Trial trial(String text, Map<String, String> params) {
        return new Trial(
                TestTools.pocl(), "k.cu", Draft.STEP, params, 1, new Draft(CudaInspectorTest.inspect(text)), null);
    }

    private static Trial edit(String text, String first) {
        return trial(text, SMALL)
                .withReference(new Trial.Reference(trial(first, SMALL).draft(), SMALL));
    }
}

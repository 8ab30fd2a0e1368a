package dev.rafter.worker.timing;

import static dev.rafter.worker.timing.Drafted.picking;
import static dev.rafter.worker.timing.Drafted.program;
import static dev.rafter.worker.timing.Drafted.run;
import static dev.rafter.worker.timing.Drafted.runnable;
import static dev.rafter.worker.timing.Drafted.timed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.lab.child.Heap;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.own.Sources;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Blueprints;
import dev.rafter.worker.subject.Subject;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatsTest {
    private static final String DATA =
            "double[] x = new Random().doubles(99).toArray(), y = new double[99]; double s; Deque<Double> q = new ArrayDeque<>(List.of(1.0)); ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | Arrays.sort(x);
            true  | double[] a = x; for (int i = 1; i < 99; i++) for (int j = i; j > 0 && a[j] < a[j - 1]; j--) { double t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }
            true  | double change; do { change = 0; for (int i = 0; i < 99; i++) { change += x[i]; x[i] /= 2; } } while (change > 1e-3);
            true  | q.add(s);
            true  | while (!q.isEmpty()) s += q.poll();
            false | for (int i = 0; i < x.length; i++) y[i] += 2 * x[i];
            false | for (double v : x) if (v > 0.5) s += Math.exp(v);
            false | IntStream.range(1, 98).forEach(i -> y[i] = x[i - 1] + x[i + 1]); double[] t = x; x = y; y = t;
            """)
    void aKernelIsRebuiltOnlyWhenItsRepeatsWouldDiffer(boolean rebuilt, String body) {
        assertThat(run(runnable(DATA + "public void run() { " + body + " }"), 1)
                        .version()
                        .rebuilt())
                .isEqualTo(rebuilt);
    }

    @Test
    void aKernelThatResetsItselfIsNotRebuilt() {
        Draft draft = runnable(
                DATA
                        + "public void reset() { Arrays.fill(y, 0); } public void run() { for (int i = 0; i < 99; i++) if (y[i] == 0) y[i] = x[i]; }");
        assertThat(run(draft, 1).version().rebuilt()).isFalse();
    }

    @Test
    void valuesThatOverflowWhenRepeatedAreRebuilt() {
        Run run = timed(runnable(DATA + "public void run() { for (int i = 0; i < 99; i++) x[i] *= 1e9; }"));
        assertThat(run.version().rebuilt()).isTrue();
        assertThat(run.allocatedBytes()).isZero();
    }

    @Test
    void allocationIsWeighedWithoutTheReset() {
        Run run = timed(
                runnable(
                        "Object kept; public void reset() { kept = new long[9999]; } public void run() { kept = new long[1000]; }"));
        assertThat(run.allocatedBytes()).isBetween(8000.0, 8032.0);
        assertThat(run.samples()).isNotEmpty();
    }

    @Test
    void everyRepeatFindsTheDataAsTheSetUpLeftIt() {
        Draft draft = picking("work", program("""
                static final int[][] COUNTS = new int[2][2];
                static final class Node { Node next; int value = 5; }
                static int calls;
                void work(Node head, MemorySegment memory) {
                    if (calls++ + COUNTS[1][1]++ + memory.get(ValueLayout.JAVA_BYTE, 0) != 0 || head.next != null || head.value-- != 5) throw new Error();
                    head.next = new Node();
                    memory.fill((byte) 1);
                }
                void main() { try (Arena arena = Arena.ofConfined()) { work(new Node(), arena.allocate(8)); } }""")).withRebuild(Draft.Rebuild.ALWAYS);
        Blueprint blueprint = Blueprints.of(Sources.trial(draft, Map.of(), 1));
        try (var team = new ThreadTeam(1)) {
            Subject subject = blueprint.build(blueprint.classes(), new TrialSetup(Map.of(), team));
            for (int repeat = 0; repeat < 3; repeat++) {
                subject.reset();
                subject.run();
            }
            assertThatThrownBy(subject::run).as("without a reset").isInstanceOf(Error.class);
        }
    }

    @Test
    void aProgramFindsItsCollectionsAndGeneratorsAsNewInAWorker() throws InterruptedException {
        Draft draft = program("""
                static final Random RANDOM = new Random(1);
                static final Map<Integer, Double> SEEN = new HashMap<>();
                void main() {
                    if (!SEEN.isEmpty() || RANDOM.nextInt() != new Random(1).nextInt()) throw new Error();
                    SEEN.put(1, ThreadLocalRandom.current().nextDouble());
                }""");
        Trial trial = Sources.trial(draft, Map.of(), 1).withReference(new Trial.Reference(draft, Map.of()));
        Run run = QuickWorkers.OPTIMISING
                .ask(
                        new Job.Time(trial, 0.02),
                        Event.Timed.class,
                        JvmOptions.timing(new Heap(0, 1 << 30), trial),
                        Duration.ofMinutes(1),
                        _ -> {})
                .run();
        assertThat(run.version().rebuilt()).isTrue();
        assertThat(run.version().agreement().compared()).containsExactly("SEEN.keys", "SEEN.values");
        assertThat(run.succeeded()).isTrue();
    }

    @Test
    void aPoolThatTheRunShutsDownIsMadeAgain() {
        Run run = run(
                runnable(
                        "ExecutorService pool = Executors.newFixedThreadPool(1); public void run() { pool.execute(() -> {}); pool.close(); }"),
                1);
        assertThat(run.version().rebuilt()).isTrue();
    }

    @Test
    void aRunThatLeavesNothingBehindIsMarked() {
        String sum = "public void run() { double t = 0; for (double v : y) t += v; }";
        assertThat(run(runnable(DATA + sum), 1).version().resultless()).isTrue();
        assertThat(run(runnable(DATA + sum.replace("; }", "; s = t; }")), 1)
                        .version()
                        .resultless())
                .isFalse();
    }
}

package dev.rafter.worker.timing;

import static dev.rafter.worker.timing.Drafted.edit;
import static dev.rafter.worker.timing.Drafted.picking;
import static dev.rafter.worker.timing.Drafted.program;
import static dev.rafter.worker.timing.Drafted.run;
import static dev.rafter.worker.timing.Drafted.runnable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Check;
import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.own.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AnswersTest {
    private static final String DATA = """
            static double[] data(int n) { return DoubleStream.generate(Math::random).limit(n).toArray(); }
            int n = 100; double[] x = data(n);
            """;

    private static final String SCALE =
            "double[] y = new double[n]; public void run() { for (int i = 0; i < n; i++) y[i] = 2 * x[i]; }";

    private static final String SQUARES = """
            double[] squares = new double[n]; double sum, max;
            public void run() {
                for (int i = 0; i < n; i++) squares[i] = x[i] * x[i];
                for (double s : squares) sum += s;
                for (double v : x) max = Math.max(max, v);
            }""";

    private static final String FUSED =
            "double sum, max; public void run() { for (double v : x) { sum += v * v; max = Math.max(max, v); } }";

    private static final String SMOOTH = """
            double[] next = x.clone();
            public void run() {
                for (int i = 1; i < n - 1; i++) next[i] = (x[i - 1] + x[i + 1]) / 2;
                for (int i = 1; i < n - 1; i++) x[i] = next[i];
            }""";

    private static final String BODIES = """
            static class Body { double at, speed = 1; }
            List<Body> bodies = Stream.generate(Body::new).limit(9).toList();
            public void run() { for (Body b : bodies) { b.at += b.speed; b.speed *= 0.5; } }""";

    private static final String PROGRAM = """
            void main() {
                long start = System.currentTimeMillis();
                double sum = 0;
                for (int i = 1; i <= 1000; i++) sum += 1.0 / i;
                System.out.println("sum " + sum + " in " + (System.currentTimeMillis() - start) + " ms");
            }""";

    private static Run editOf(String first, String edit) {
        return edit(runnable(DATA + first), runnable(DATA + edit));
    }

    static Stream<Arguments> rightEdits() {
        return Stream.of(
                Arguments.of("renamed", SCALE, SCALE.replaceAll("\\by\\b", "out")),
                Arguments.of(
                        "in padded rows",
                        SCALE,
                        "double[][] y = new double[10][12]; public void run() { for (int i = 0; i < n; i++) y[i / 10][i % 10] = 2 * x[i]; }"),
                Arguments.of(
                        "off the heap",
                        SCALE,
                        "MemorySegment y = Arena.ofAuto().allocate(8 * n, 8); public void run() { for (int i = 0; i < n; i++) y.setAtIndex(ValueLayout.JAVA_DOUBLE, i, 2 * x[i]); }"),
                Arguments.of("scratch dropped", SQUARES, FUSED),
                Arguments.of(
                        "buffers swapped",
                        SMOOTH,
                        SMOOTH.replace(
                                "for (int i = 1; i < n - 1; i++) x[i] = next[i];",
                                "double[] t = x; x = next; next = t;")),
                Arguments.of(
                        "objects to arrays",
                        BODIES,
                        "double[] at = new double[9], speed = new double[9]; { Arrays.fill(speed, 1); } public void run() { for (int i = 0; i < 9; i++) { at[i] += speed[i]; speed[i] *= 0.5; } }"),
                Arguments.of(
                        "another map",
                        "Map<Integer, Integer> m = new TreeMap<>(Comparator.reverseOrder()); public void run() { for (int i = 0; i < n; i++) m.merge(i % 7, i, Integer::sum); }",
                        "Map<Integer, AtomicInteger> m = new HashMap<>(); public void run() { for (int i = 0; i < n; i++) m.computeIfAbsent(i % 7, _ -> new AtomicInteger()).addAndGet(i); }"),
                Arguments.of(
                        "result only",
                        "int steps; double s; public void run() { steps = 1; s = x[3]; } public double result() { return s; }",
                        "int steps; double s; public void run() { steps = 2; s = x[3]; } public double result() { return s; }"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rightEdits")
    void aRightEditAgrees(String what, String first, String edit) {
        Run run = editOf(first, edit);
        assertThat(run.error()).isNull();
        assertThat(run.check()).isEqualTo(Check.PASSED);
    }

    static Stream<Arguments> brokenEdits() {
        String turns = """
                double[] b = new double[n];
                public void run() {
                    double[] from = x, to = b;
                    for (int t = 0; t < 5; t++) {
                        for (int i = 1; i < n; i++) to[i] = from[i - 1] + from[i];
                        double[] old = from; from = to; to = old;
                    }
                }""";
        String checksum = SCALE.replace("; }", "; first = y[0]; } double first;");
        return Stream.of(
                Arguments.of("y[99] is 0.0", SCALE, SCALE.replace("i < n", "i < n - 1")),
                Arguments.of("y[0] is NaN", SCALE, SCALE.replace("2 *", "0.0 / 0 *")),
                Arguments.of(
                        "computes y, but the edit leaves it",
                        SCALE,
                        "double[] y = Arrays.stream(x).map(v -> 2 * v).toArray(); public void run() {}"),
                Arguments.of("start again", SCALE, "{ n = 50; } " + SCALE),
                Arguments.of(
                        "computes max", SQUARES, "double sum; public void run() { for (double v : x) sum += v * v; }"),
                Arguments.of("x[98]", SMOOTH, SMOOTH.replace("n - 1; i++) x[i]", "n - 2; i++) x[i]")),
                Arguments.of("bodies.speed", BODIES, BODIES.replace("b.speed *= 0.5;", "")),
                Arguments.of("computes y", checksum, "double first; public void run() { first = 2 * x[0]; }"),
                Arguments.of("remove it", SQUARES, "double[] squares = new double[n]; " + FUSED),
                Arguments.of("b[1]", turns, turns.replace("t < 5", "t < 4")),
                Arguments.of(
                        "must be equal",
                        "long h; public void run() { h = Long.MAX_VALUE; }",
                        "long h; public void run() { h = Long.MAX_VALUE - 1; }"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("brokenEdits")
    void aBrokenEditFailsAndIsToldWhere(String complaint, String first, String edit) {
        Run run = editOf(first, edit);
        assertThat(run.check()).isEqualTo(Check.FAILED);
        assertThat(run.error()).contains(complaint);
        assertThat(run.succeeded()).isFalse();
    }

    @Test
    void copiesOfABuiltInLadderRunUnchangedAndAgree() throws IOException {
        var size = Map.of("n", "37");
        Draft first = Sources.draft(Files.readString(Path.of("src/main/java/dev/rafter/kernels/matmul/Naive.java")));
        String last = Files.readString(Path.of("src/main/java/dev/rafter/kernels/matmul/Threads.java"));
        Run run = Drafted.run(Sources.trial(last, size, 2).withReference(new Trial.Reference(first, size)), 0);
        assertThat(run.check()).isEqualTo(Check.PASSED);
        assertThat(run.version().agreement().values()).isEqualTo(37 * 37);
    }

    @Test
    void aLongSumMayBeReorderedButNotCutShort() {
        String sum = "double s; public void run() { for (int i = 0; i < 10_000_000; i++) s += 0.1; }";
        assertThat(editOf(sum, "double s; public void run() { s = 1e6; }").check())
                .isEqualTo(Check.PASSED);
        Draft shorter = runnable(DATA + sum.replace("= 0;", "= 1;"));
        assertThat(edit(runnable(DATA + sum), shorter).check()).isEqualTo(Check.FAILED);
        assertThat(edit(runnable(DATA + sum), new Draft(shorter.inspection(), null, Draft.Rebuild.AUTO, 1e-6))
                        .check())
                .isEqualTo(Check.PASSED);
    }

    @Test
    void aProgramIsJudgedByItsNumbersAndNotByItsTimesOrWording() {
        Run right = edit(
                program(PROGRAM),
                program(PROGRAM.replace("int i = 1; i <= 1000; i++", "int i = 1000; i > 0; i--")
                        .replace("\"sum \"", "\"backwards \"")
                        .replace("double sum = 0;", "double sum = 0; IO.println(System.nanoTime());")));
        assertThat(right.check()).isEqualTo(Check.PASSED);
        assertThat(right.version().output()).contains("backwards 7.48547");
        assertThat(edit(program(PROGRAM), program(PROGRAM.replace("<=", "<"))).error())
                .contains("7.48447", "7.48547");
    }

    @Test
    void aProgramThatPrintsOnlyItsSizeAndTimeIsNotCalledChecked() {
        Draft timer = program(PROGRAM.replace("+ sum +", "+ 1000 +"));
        Run run = edit(timer, timer);
        assertThat(run.check()).isEqualTo(Check.NONE);
        assertThat(run.version().agreement().obstacle()).contains("no result");
    }

    @Test
    void aPickedMethodIsJudgedByItsReturnValueAndArguments() {
        String source =
                "int fill(int[] a) { Arrays.fill(a, 7); return 3; } void main() { fill(new int[4]); throw new Error(); }";
        Draft first = picking("fill", program(source));
        assertThat(edit(first, first).version().agreement().compared()).containsExactly("a", "the returned value");
        assertThat(edit(first, picking("fill", program(source.replace("return 3", "return 4"))))
                        .error())
                .contains("the returned value is 4");
    }

    @Test
    void aChecksumOfOneFieldDoesNotVouchForAnother() {
        String objects = """
                static class Body { double x = Math.random(), y = Math.random(); }
                static Body[] bodies = new Body[9];
                void main() {
                    for (int i = 0; i < 9; i++) bodies[i] = new Body();
                    double sum = 0;
                    for (Body b : bodies) { b.x *= 2; b.y *= 2; sum += b.x; }
                    IO.println(sum);
                }""";
        assertThat(edit(program(objects), program(objects.replace("b.y *= 2;", "")))
                        .error())
                .contains("bodies.y[0]");
    }

    @Test
    void anotherMethodOfTheSameFileIsHeldAgainstTheOneThatRoundOneTimed() {
        Draft both = program("""
                void plain(int[] a) { for (int i = 0; i < 9; i++) a[i] = 7; }
                void right(int[] a) { Arrays.fill(a, 7); }
                void wrong(int[] a) { a[0] = 7; }
                void main() { plain(new int[9]); right(new int[9]); wrong(new int[9]); }""");
        assertThat(edit(picking("plain", both), picking("right", both)).check()).isEqualTo(Check.PASSED);
        assertThat(edit(picking("plain", both), picking("wrong", both)).error()).contains("a[1] is 0");
    }

    @Test
    void whatDiffersBetweenTwoRunsOfRoundOneIsLeftOutByName() {
        Draft draft = runnable(
                DATA
                        + "long elapsed, id; double s; public void run() { long t = System.nanoTime(); s = x[1]; elapsed = (System.nanoTime() - t) / 1000; id = UUID.randomUUID().getLeastSignificantBits(); }");
        Run run = edit(draft, draft);
        assertThat(run.check()).isEqualTo(Check.PASSED);
        assertThat(run.version().agreement().leftOut()).containsExactlyInAnyOrder("elapsed", "id");
    }

    @Test
    void aFaultOfRoundOneIsNotBlamedOnTheEdit() {
        Run run = editOf("public void run() { x[n] = 1; }", SCALE);
        assertThat(run.error()).isNull();
        assertThat(run.version().errorLine()).isNull();
        assertThat(run.version().agreement().obstacle()).contains("Round 1 failed", "Line 3");
    }
}

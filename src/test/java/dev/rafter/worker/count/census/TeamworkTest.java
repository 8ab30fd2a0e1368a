package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Census;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Row i of a triangle takes i steps, so its second half is three times the work of its first. */
class TeamworkTest {
    private static final String ROWS =
            "##\nvoid rows(int from, int to) { for (int i = from; i < to; i++) { double s = 0;\n"
                    + "for (int j = 0; j < i; j++) s += x[j]; // triangle\ny[i] = s; } }";

    static final List<String> HALVES = Stream.of(
                    "team.split(n, (t, from, to) -> rows(from, to));",
                    "for (int r = 0; r < 3; r++) { var all = List.of(new Thread(() -> rows(0, n / 2)), new Thread(() -> rows(n / 2, n))); all.forEach(Thread::start); for (var t : all) t.join(); }",
                    "IntStream.range(0, 2).parallel().forEach(t -> rows(t * n / 2, (t + 1) * n / 2));",
                    "d = LongStream.range(0, 2).parallel().mapToDouble(t -> { rows((int) t * n / 2, (int) (t + 1) * n / 2); return t; }).sum(); if (d != 1) throw new Error();",
                    "List.of(0, n / 2).parallelStream().forEach(from -> rows(from, from + n / 2));",
                    "try (var pool = new ForkJoinPool(2)) { pool.submit(() -> LongStream.of(0, n / 2).parallel().forEach(from -> rows((int) from, (int) from + n / 2))).get(); }",
                    // The first thread has ended before the second starts, as may happen on a busy machine.
                    "var t = new Thread(() -> rows(0, n / 2)); var u = new Thread(() -> rows(n / 2, n)); t.start(); while (t.isAlive()) Thread.sleep(1); u.start(); t.join(); u.join();",
                    "var t = new Thread() { public void run() { rows(n / 2, n); } }; t.start(); rows(0, n / 2); t.join();",
                    "try (var pool = Executors.newCachedThreadPool()) { var t = pool.submit(() -> rows(0, n / 2)); while (!t.isDone()) Thread.sleep(1); var u = pool.submit(() -> rows(n / 2, n)); t.get(); u.get(); }",
                    "try (var pool = Executors.newFixedThreadPool(2)) { pool.invokeAll(List.of(Executors.callable(() -> rows(0, n / 2)), Executors.callable(() -> rows(n / 2, n)))); }",
                    "try (var pool = Executors.newFixedThreadPool(2)) { CompletableFuture.allOf(CompletableFuture.runAsync(() -> rows(0, n / 2), pool), CompletableFuture.runAsync(() -> rows(n / 2, n), pool)).join(); }")
            .map(body -> body + ROWS)
            .toList();

    static final List<String> BALANCED = Stream.of(
                    "team.split(2, (t, from, to) -> { for (int i = t; i < n; i += 2) rows(i, i + 1); });",
                    "var next = new AtomicInteger(); team.split(2, (t, from, to) -> { for (int i; (i = next.getAndIncrement()) < n; ) rows(i, i + 1); });",
                    "team.split(2, (t, from, to) -> { while (true) { int i; synchronized (this) { i = k++; } if (i >= n) break; rows(i, i + 1); } });",
                    "try (var pool = new ForkJoinPool(2)) { pool.submit(() -> IntStream.range(0, n).parallel().forEach(i -> rows(i, i + 1))).get(); }",
                    "try (var pool = Executors.newFixedThreadPool(2)) { for (int i = 0; i < n; i += 10) { int j = i; pool.execute(() -> rows(j, j + 10)); } }",
                    "class Half extends RecursiveAction { int lo, hi; Half(int lo, int hi) { this.lo = lo; this.hi = hi; } protected void compute() { if (hi - lo < 20) rows(lo, hi); else invokeAll(new Half(lo, (lo + hi) / 2), new Half((lo + hi) / 2, hi)); } } try (var pool = new ForkJoinPool(2)) { pool.invoke(new Half(0, n)); }")
            .map(body -> body + ROWS)
            .toList();

    static final List<String> LONG_STREAMS = Stream.of(
                    "IntStream.range(0, n).parallel().forEach(i -> rows(0, 30));",
                    "IntStream.range(0, 2).parallel().forEach(t -> IntStream.range(0, n * (1 + 2 * t)).parallel().forEach(i -> rows(0, 30)));",
                    "if (IntStream.range(0, n).parallel().peek(i -> rows(0, 30)).boxed().sorted(Comparator.reverseOrder()).limit(3).toList().get(2) != n - 3) throw new Error();",
                    "IntStream.range(0, n).parallel().forEach(i -> rows(i, i + 1));")
            .map(body -> body + ROWS)
            .toList();

    static final List<String> SERIAL = Stream.of(
                    "rows(0, n);",
                    "IntStream.range(0, n).forEach(i -> rows(i, i + 1));",
                    "IntStream.range(0, 1).parallel().forEach(i -> rows(0, n));",
                    "for (int i = 0; i < 2; i++) { var t = new Thread(() -> rows(0, n)); t.start(); t.join(); }",
                    "try (var pool = Executors.newFixedThreadPool(2)) { for (int i = 0; i < 2; i++) pool.submit(() -> rows(0, n)).get(); }",
                    "try (var pool = Executors.newSingleThreadExecutor()) { for (int i = 0; i < 2; i++) pool.submit(() -> rows(0, n)); }")
            .map(body -> body + ROWS)
            .toList();

    private static final String AMDAHL = "team.split(2, (t, from, to) -> rows(0, n));\n"
            + "for (int i = 0; i < n; i++) { double s = 0; for (int j = 0; j < i; j++) s += x[j]; y[i] = s; } // alone\n"
            + ROWS;

    private static final Snippets SNIPPETS =
            new Snippets(Stream.of(HALVES, BALANCED, LONG_STREAMS, SERIAL, List.of(AMDAHL))
                    .flatMap(List::stream)
                    .toList());

    private static Census.Teamwork teamwork(String body) {
        return SNIPPETS.take(body, 2).census().teamwork();
    }

    @ParameterizedTest
    @FieldSource("HALVES")
    void aTriangleCutInHalvesIsSharedThreeToOne(String body) {
        Census.Teamwork team = teamwork(body);
        assertThat(team.threads()).as(body).isEqualTo(2);
        assertThat(team.work().get(0) / team.work().get(1)).as(body).isCloseTo(3, within(0.05));
        assertThat(team.longestPath()).isCloseTo(team.work().getFirst(), withinPercentage(1));
        assertThat(SNIPPETS.line(team.line())).contains("triangle");
    }

    @ParameterizedTest
    @FieldSource("BALANCED")
    void workThatIsDealtOutInSmallPiecesIsBalanced(String body) {
        Taken taken = SNIPPETS.take(body, 2);
        Census.Teamwork team = taken.census().teamwork();
        assertThat(team.threads()).as(body).isGreaterThan(1);
        assertThat(team.longestPath() * team.threads())
                .as(body)
                .isCloseTo(Snippets.sum(taken, Census.Line::instructions), withinPercentage(3));
    }

    /** The common pool's size is the machine's, and five threads with 16 leaves are the worst case. */
    @ParameterizedTest
    @FieldSource("LONG_STREAMS")
    void aStreamOfManyElementsIsNearlyBalanced(String body) {
        Taken taken = SNIPPETS.take(body, 2);
        Census.Teamwork team = taken.census().teamwork();
        assertThat(team.threads()).as(body).isGreaterThan(1);
        assertThat(team.longestPath() * team.threads())
                .as(body)
                .isCloseTo(Snippets.sum(taken, Census.Line::instructions), withinPercentage(26));
    }

    @ParameterizedTest
    @FieldSource("SERIAL")
    void threadsThatOnlyFollowOneAnotherAreNoTeam(String body) {
        assertThat(teamwork(body)).as(body).isNull();
    }

    @Test
    void workOutsideTheParallelPartIsSerial() {
        Census.Teamwork team = teamwork(AMDAHL);
        assertThat(team.serialWork()).isCloseTo(team.work().getLast(), withinPercentage(1));
        assertThat(team.longestPath()).isCloseTo(2 * team.serialWork(), withinPercentage(1));
        assertThat(SNIPPETS.line(team.serialLine())).contains("alone");
    }
}

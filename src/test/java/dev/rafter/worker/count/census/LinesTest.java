package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.model.Census;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What else is known of each line: allocations, mispredictions and the calls that are not counted. */
class LinesTest {
    private static final String OBJECTS =
            "Object o; for (int i = 0; i < n; i++) o = new P(i, i); ## record P(double u, int w) {}";
    private static final String ARRAYS =
            "for (int i = 0; i < 4; i++) y = new double[i]; b = a.clone(); p = Arrays.copyOf(p, 3); c = new double[3][5];";
    private static final String BOXES = "Object o; for (int i = 0; i < n; i++) { o = i; o = x[i]; } o = \"n=\" + n;";
    private static final String LIBRARY = """
            var list = new ArrayList<Double>(); for (int i = 0; i < m; i++) list.add(Math.abs(x[i]));
            Arrays.sort(y); Arrays.fill(y, 1); System.arraycopy(x, 0, y, 0, list.size()); b = a.clone();
            Runnable own = () -> d = DoubleStream.of(x).map(v -> v).sum(); own.run(); new AtomicInteger().incrementAndGet();""";
    private static final String THROWS = "k = a[-n];";

    private static final int LONG = 400_000;
    private static final String TESTS = "for (int v : data) if (v < 50) k++; ## int[] data = ";
    private static final String RANDOM = TESTS + "new Random(1).ints(400_000, 0, 100).toArray();";
    private static final String BIASED = TESTS + "new Random(1).ints(400_000, 0, 1000).toArray();";
    private static final String SORTED = TESTS + "new Random(1).ints(400_000, 0, 100).sorted().toArray();";
    private static final String PERIODIC = TESTS + "IntStream.range(0, 400_000).map(i -> i % 7 * 15).toArray();";
    private static final String SWITCH =
            "for (int v : data) switch (v) { case 0 -> k++; case 1 -> k--; case 2 -> l++; default -> l--; } ## int[] data = new Random(1).ints(400_000, 0, 4).toArray();";
    private static final String SHORT_ROWS =
            "for (int i = 0; i < n; i++) for (int j = 0; j < a[i] % 5; j++) d += x[j];";

    private static final Snippets SNIPPETS = new Snippets(
            List.of(OBJECTS, ARRAYS, BOXES, LIBRARY, THROWS, RANDOM, BIASED, SORTED, PERIODIC, SWITCH, SHORT_ROWS));

    private static void assertAllocates(String body, int objects, int bytes) {
        Taken taken = SNIPPETS.take(body);
        assertThat(Snippets.sum(taken, Census.Line::allocations)).isEqualTo(objects);
        assertThat(Snippets.sum(taken, Census.Line::allocatedBytes)).isEqualTo(bytes);
    }

    private static double missRate(String body) {
        return Snippets.sum(SNIPPETS.take(body), Census.Line::mispredictions) / LONG;
    }

    @Test
    void allocationsHaveTheSizesThatTheJvmGivesThem() {
        assertAllocates(OBJECTS, 1000, 24 * 1000);
        assertAllocates(ARRAYS, 4 + 1 + 1 + 4, (16 + 24 + 32 + 40) + (16 + 4008) + 32 + (32 + 3 * 56));
        // The boxes of 0 to 127 are kept ready. A string is an object and an array of its six characters.
        assertAllocates(BOXES, 872 + 1000 + 1, 872 * 16 + 1000 * 24 + 24 + 24);
    }

    @Test
    void onlyLibraryCallsThatDoUnseenWorkAreNamed() {
        List<Census.Call> calls = SNIPPETS.take(LIBRARY).census().uncounted();
        assertThat(calls)
                .map(call -> call.method() + " " + Math.round(call.calls()))
                .containsExactly("ArrayList.add 10", "Arrays.sort 1", "DoubleStream.of 1", "DoubleStream.sum 1");
        assertThat(SNIPPETS.line(calls.get(1).line())).contains("Arrays.sort");
    }

    @Test
    void aBranchIsMispredictedAsOftenAsItsDataIsRandom() {
        assertThat(missRate(RANDOM)).isCloseTo(0.5, within(0.04));
        assertThat(missRate(SWITCH)).isCloseTo(0.75, within(0.05));
        assertThat(missRate(BIASED)).isBetween(0.04, 0.07);
        assertThat(missRate(SORTED)).isLessThan(0.001);
        assertThat(missRate(PERIODIC)).isLessThan(0.002);
        assertThat(missRate(SHORT_ROWS)).isZero();
    }

    @Test
    void whatTheKernelThrowsComesOutWithItsLine() {
        assertThatThrownBy(() -> SNIPPETS.take(THROWS))
                .rootCause()
                .isInstanceOf(ArrayIndexOutOfBoundsException.class)
                .satisfies(thrown -> assertThat(SNIPPETS.line(thrown.getStackTrace()[0].getLineNumber()))
                        .contains(THROWS));
    }
}

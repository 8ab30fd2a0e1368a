package dev.rafter.worker.count;

import static dev.rafter.model.Level.DRAM;
import static dev.rafter.model.Level.L1;
import static dev.rafter.model.Level.L2;
import static dev.rafter.worker.count.Machines.WHOLE;
import static dev.rafter.worker.count.Machines.count;
import static dev.rafter.worker.count.Machines.effort;
import static dev.rafter.worker.count.Machines.site;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Counts;
import dev.rafter.model.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fields, objects and library calls, in kernels as students write them. */
@Timeout(30)
class ObjectsTest {
    @Test
    void arraysThatTheRunAllocatesAreItsData() {
        Counts counts = count("""
                double sum;
                public void run() {
                    double[] a = new double[100_000], b = new double[100_000];
                    for (int i = 0; i < a.length; i++) a[i] = b[i] + 1;
                }
                """, 1, WHOLE);
        assertThat(counts.touched()).isEqualTo(new Counts.Touched(16e5, 8e5, 1e5));
    }

    @Test
    void fieldsThatALoopOnlyReadsCostNothing() {
        Counts counts = count("""
                static int n = 100_000;
                double a = 2;
                double[] x = new double[n], y = new double[n];
                class Inner { double at(int i) { return x[i]; } }
                Inner inner = new Inner();
                public void run() { for (int i = 0; i < n; i++) y[i] += a * inner.at(i); }
                """, 1, WHOLE);
        assertThat(counts.bytes().get(L1)).isEqualTo(24e5);
        assertThat(counts.bytes().get(DRAM)).isCloseTo(24e5, withinPercentage(0.1));
        assertThat(counts.touched()).isEqualTo(new Counts.Touched(16e5, 8e5, 1e5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e12, 2e5})
    void oneFieldOfEachObjectDragsTheOthersAlong(double effort) {
        Counts counts = count("""
                static class Body { int id; double mass; }
                static class Particle extends Body { double x, y, z; }
                Particle[] all = new Particle[100_000];
                { for (int i = 0; i < all.length; i++) all[i] = new Particle(); }
                public void run() { for (Particle p : all) p.x += 1; }
                """, 1, effort(effort));
        // A header of 12 bytes, an int and four doubles.
        assertThat(site(counts, "x", false).strideBytes()).isEqualTo(48);
        assertThat(site(counts, "all", false).accesses()).isEqualTo(1e5);
        assertThat(site(counts, "x", false).bytesAt(DRAM)).isCloseTo(48e5, withinPercentage(2));
        assertThat(site(counts, "x", false).usedBytes().get(DRAM)).isCloseTo(8e5, withinPercentage(2));
        assertThat(counts.touched().bytes()).isCloseTo(12e5, withinPercentage(1));
        assertThat(counts.touched().writtenBytes()).isCloseTo(8e5, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aListIsIrregularOnlyWhenItIsShuffled(boolean shuffled) {
        Counts counts = count("""
                static class Node { double value; Node next; }
                Node head;
                double total;
                {
                    var nodes = new ArrayList<Node>();
                    for (int i = 0; i < 100_000; i++) nodes.add(new Node());
                    if (%s) Collections.shuffle(nodes, new Random(1));
                    for (Node node : nodes.reversed()) { node.next = head; head = node; }
                }
                public void run() { double s = 0; for (Node at = head; at != null; at = at.next) s += at.value; total = s; }
                """.formatted(shuffled), 1, WHOLE);
        assertThat(site(counts, "value", false).habits().irregularShare()).isCloseTo(shuffled ? 1 : 0, within(0.01));
        // One node in eight has its reference at the end of a line, and its value in the next.
        assertThat(counts.bytes().get(L2)).isCloseTo(shuffled ? 72e5 : 24e5, withinPercentage(2));
    }

    @Test
    void stencilsColumnsAndShortLoopsAreRegularAndAGatherIsNot() {
        Counts counts = count("""
                int n = 200;
                double[] flat = new double[n * n], table = new double[n * n], wide = new double[n * n];
                double[][] grid = new double[n][n];
                int[] index = new Random(1).ints(n * n, 0, n * n).toArray();
                double total;
                double at(int i, int j) { return flat[i * n + j]; }
                public void run() {
                    double s = 0;
                    for (int i = 1; i < n - 1; i++) for (int j = 1; j < n - 1; j++) {
                        s += at(i - 1, j) + at(i + 1, j) + at(i, j - 1) + at(i, j + 1) + grid[j][i] + table[index[i * n + j]];
                        for (int k = 0; k < 3; k++) s += wide[k * 5000 + 3 * j];
                    }
                    total = s;
                }
                """, 1, WHOLE);
        for (Site site : counts.sites()) {
            assertThat(site.habits().irregularShare())
                    .as(site.array())
                    .isCloseTo("table".equals(site.array()) ? 1 : 0, within(0.02));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e12, 3e5})
    void temporariesAreNeitherTrafficNorData(double effort) {
        Counts counts = count("""
                record Pair(double re, double im) { Pair plus(Pair o) { return new Pair(re + o.re, im + o.im); } }
                double[] x = new double[1000];
                public void run() {
                    Pair sum = new Pair(0, 0);
                    for (int i = 0; i < 100_000; i++) {
                        double[] both = {x[i % 1000], 1};
                        sum = sum.plus(new Pair(both[0], both[1]));
                    }
                }
                """, 1, effort(effort));
        assertThat(counts.bytes()).containsEntry(L1, 8e5).containsEntry(DRAM, 0.0);
        assertThat(counts.touched().bytes()).isEqualTo(8000);
    }

    @Test
    void aFreshArrayForEachStepIsTrafficButOnlyTwoAreData() {
        Counts counts = count("""
                double[] now = new double[2000];
                public void run() {
                    double[] a = now;
                    for (int step = 0; step < 200; step++) {
                        double[] b = new double[a.length];
                        for (int i = 0; i < a.length; i++) b[i] = a[i] + 1;
                        a = b;
                    }
                }
                """, 1, WHOLE);
        assertThat(counts.bytes().get(DRAM)).isCloseTo(2 * 200 * 16_000.0, withinPercentage(3));
        assertThat(counts.touched().bytes()).isBetween(2 * 16_000.0, 3.1 * 16_000);
    }

    @Test
    void aListThatTheRunBuildsAndKeepsIsData() {
        Counts counts = count("""
                record Node(double value, Node next) {}
                public void run() {
                    Node head = null;
                    for (int i = 0; i < 50_000; i++) head = new Node(i, head);
                    double s = 0;
                    for (Node at = head; at != null; at = at.next) s += at.value;
                }
                """, 1, WHOLE);
        assertThat(counts.touched().bytes()).isCloseTo(12 * 50_000.0, withinPercentage(1));
    }

    @Test
    void copiesStreamsAndAtomicsAreSeen() {
        Counts counts = count("""
                static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(long[].class);
                static int last;
                double[] cloned = new double[100], cut = new double[100], summed = new double[100], set = new double[100];
                int[] out = new int[30];
                long[] handled = new long[4];
                AtomicLong count = new AtomicLong();
                AtomicIntegerArray bins = new AtomicIntegerArray(4);
                MemorySegment confined = Arena.ofConfined().allocate(400, 8);
                public void run() {
                    double[] twin = cloned.clone();
                    double[] part = Arrays.copyOfRange(cut, 60, 120);
                    last = (int) Arrays.stream(summed, 10, 60).sum();
                    Arrays.setAll(set, i -> i);
                    count.incrementAndGet();
                    bins.get(3);
                    ELEMENT.setVolatile(handled, 1, 5L);
                    MemorySegment.copy(confined, ValueLayout.JAVA_INT, 8, out, 0, 30);
                }
                """, 1, WHOLE);
        assertThat(counts.sites())
                .extracting(
                        site -> "%s %s %.0f".formatted(site.array(), site.store() ? "store" : "load", site.bytesAt(L1)))
                .containsExactlyInAnyOrder(
                        "cloned load 800",
                        "twin store 800",
                        "cut load 320",
                        "part store 320",
                        "summed load 400",
                        "last store 4",
                        "set store 800",
                        "count store 8",
                        "bins load 4",
                        "handled store 8",
                        "confined load 120",
                        "out store 120");
    }

    @Test
    void aKernelWithNoAccessesHasNoTraffic() {
        Counts counts = count("public void run() { double s = 0; for (int i = 0; i < 999; i++) s += i; }", 1, WHOLE);
        assertThat(counts.sites()).isEmpty();
        assertThat(counts.sampledShare()).isEqualTo(1);
        assertThat(counts.touched()).isEqualTo(new Counts.Touched(0, 0, 0));
    }
}

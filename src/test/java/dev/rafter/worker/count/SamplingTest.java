package dev.rafter.worker.count;

import static dev.rafter.model.Level.DRAM;
import static dev.rafter.model.Level.L1;
import static dev.rafter.model.Level.L2;
import static dev.rafter.worker.count.Machines.WHOLE;
import static dev.rafter.worker.count.Machines.count;
import static dev.rafter.worker.count.Machines.effort;
import static dev.rafter.worker.count.Machines.site;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Counts;
import dev.rafter.model.Draft;
import dev.rafter.protocol.Job;
import dev.rafter.text.Problem;
import dev.rafter.worker.own.Sources;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SamplingTest {
    @Test
    void eachPhaseIsSampledForItself() {
        Counts counts = count("""
                int n = 2_000_000;
                double[] a = new double[n], b = new double[n], c = new double[n / 4];
                public void run() {
                    for (int i = 0; i < n; i++) a[i] = i;
                    double s = 0;
                    for (int pass = 0; pass < 4; pass++) for (int i = 0; i < n; i += 16) s += b[i];
                    System.arraycopy(a, 0, c, 0, c.length);
                }
                """, 1, effort(1e6));
        assertThat(counts.sampledShare()).isLessThan(0.3);
        assertThat(site(counts, "a", true).bytesAt(DRAM)).isCloseTo(32e6, withinPercentage(5));
        assertThat(site(counts, "b", false).bytesAt(L1)).isEqualTo(4e6);
        assertThat(site(counts, "b", false).bytesAt(L2)).isCloseTo(32e6, withinPercentage(2));
        assertThat(site(counts, "c", true).bytesAt(L1)).isEqualTo(4e6);
        assertThat(counts.touched().storedElements()).isEqualTo(2.5e6);
    }

    @Test
    void thePartOfAnArrayThatIsUsedIsToldFromTheWhole() {
        Counts counts = count("""
                double[] half = new double[4_000_000], small = new double[100_000], strided = new double[8_000_000];
                public void run() {
                    for (int i = 0; i < 2_000_000; i++) half[i] = small[i % 1000] + strided[4 * i];
                }
                """, 1, effort(5e5));
        assertThat(counts.sampledShare()).isLessThan(0.1);
        assertThat(counts.touched().bytes()).isCloseTo(32e6 + 8000, withinPercentage(1));
        assertThat(counts.touched().writtenBytes()).isCloseTo(16e6, withinPercentage(1));
    }

    @Test
    void tilesThatTheSampleNeverReachesAreStillData() {
        Counts counts = count("""
                double[] x = new double[200_000];
                public void run() {
                    for (int tile = 0; tile < x.length; tile += 5000)
                        for (int pass = 0; pass < 200; pass++) for (int i = tile; i < tile + 5000; i++) x[i] = pass;
                }
                """, 1, effort(1e6));
        assertThat(counts.touched().bytes()).isEqualTo(16e5);
        assertThat(counts.bytes().get(DRAM)).isCloseTo(32e5, withinPercentage(10));
    }

    @Test
    void aLoopWhoseStrideGrowsIsNotJudgedByItsStart() {
        String sieve = """
                boolean[] struck = new boolean[3_000_000];
                public void run() {
                    for (int p = 2; p < 1700; p++)
                        if (!struck[p]) for (int i = p * p; i < struck.length; i += p) struck[i] = true;
                }
                """;
        Counts whole = count(sieve, 1, WHOLE);
        Counts sampled = count(sieve, 1, effort(2e6));
        assertThat(sampled.sampledShare()).isLessThan(0.3);
        for (var level : List.of(L2, DRAM)) {
            assertThat(sampled.bytes().get(level)).isCloseTo(whole.bytes().get(level), withinPercentage(20));
        }
    }

    @Test
    void aMethodPickedFromMainIsCountedAloneOnItsOwnInput() {
        Draft whole = Sources.draft("""
                public class Sort {
                    static void sweep(int[] x) {
                        for (int i = 1; i < x.length; i++) if (x[i] == 0) x[i] = x[i - 1] + 1;
                    }
                    public static void main(String[] args) {
                        int[] x = new int[1001];
                        java.util.Arrays.fill(x, 0);
                        sweep(x);
                    }
                }
                """);
        var draft = new Draft(whole.inspection(), "sweep", Draft.Rebuild.ALWAYS, null);
        Counts counts = Counter.count(
                        new Job.Count(Sources.trial(draft, Map.of(), 1), Machines.THREE_LEVELS, 60, 0), _ -> {})
                .counts();
        assertThat(counts.bytes()).containsEntry(L1, 12_000.0).containsEntry(L2, 0.0);
        assertThat(counts.touched()).isEqualTo(new Counts.Touched(4004, 4000, 1000));
    }

    @Test
    void aRunThatFitsTheLongAllowanceIsModelledWhole() {
        String kernel =
                "double[] x = new double[300_000]; public void run() { for (int i = 0; i < x.length; i++) x[i]++; }";
        assertThat(count(kernel, 1, new Budget(3e5, 5e6, 1e4, 1e4)).sampledShare())
                .isEqualTo(1);
        assertThat(count(kernel, 1, effort(3e5)).sampledShare()).isLessThan(1);
    }

    @Test
    void aCountThatIsLateFromTheStartStillWarmsEveryLevel() {
        String columns = """
                double[][] a = new double[700][700];
                double total;
                public void run() {
                    for (int j = 0; j < 700; j++) for (int i = 0; i < 700; i++) total += a[i][j];
                }
                """;
        Counts inTime = count(columns, 1, effort(1e6));
        Counts late = count(columns, 1, new Budget(1e6, 1e6, 0, 1e4));
        assertThat(late.sampledShare()).isGreaterThan(0.5 * inTime.sampledShare());
        assertThat(late.bytes().get(DRAM)).isCloseTo(700 * 700 * 8, withinPercentage(5));
        assertThat(count(columns, 1, new Budget(1e6, 1e8, 0, 1e4)).sampledShare())
                .isEqualTo(1);
    }

    @Test
    void aRunThatStallsGivesNoFigures() {
        String stalls = """
                double[] x = new double[100_000];
                public void run() {
                    for (int i = 0; i < x.length; i++) x[i] = i;
                    try { Thread.sleep(200); } catch (InterruptedException e) { }
                }
                """;
        assertThatThrownBy(() -> count(stalls, 1, new Budget(1e12, 1e12, 0, 0)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("took far longer");
    }

    @Test
    void theBudgetGrowsWithTheRunAndShrinksWithTheTimeSpent() {
        assertThat(Budget.of(2, 0.001, 1).seconds()).isBetween(1.0, 2.0);
        assertThat(Budget.of(2, 1, 4).seconds()).isBetween(10.0, 11.0);
        assertThat(Budget.of(2, 100, 4).effort())
                .isEqualTo(Budget.of(2, 0.001, 1).effort());
    }
}

package dev.rafter.worker.count;

import static dev.rafter.model.Level.DRAM;
import static dev.rafter.model.Level.L1;
import static dev.rafter.model.Level.L2;
import static dev.rafter.model.Level.L3;
import static dev.rafter.worker.count.Machines.LONG_LINES_NO_L3;
import static dev.rafter.worker.count.Machines.THREE_LEVELS;
import static dev.rafter.worker.count.Machines.WHOLE;
import static dev.rafter.worker.count.Machines.cache;
import static dev.rafter.worker.count.Machines.effort;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.api.Step;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Site;
import dev.rafter.worker.count.steps.Traffic;
import dev.rafter.worker.subject.StepBlueprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class CounterTest {
    private static Counts count(Class<? extends Step> type, int n, int threads, List<Cache> caches, Budget budget) {
        return Machines.count(type, Map.of("n", "" + n), threads, caches, budget);
    }

    private static Counts sweeps(int kibibytes, int sweeps, boolean shared, int threads, Budget budget) {
        var params = Map.of("n", "" + kibibytes * 128, "sweeps", "" + sweeps, "shared", shared ? "1" : "0");
        return Machines.count(Traffic.Sweeps.class, params, threads, THREE_LEVELS, budget);
    }

    @ParameterizedTest
    @CsvSource({"1, 1e12, false", "1, 4e5, true", "3, 1e12, false", "16, 2e6, true"})
    void triadBeyondTheCachesMoves32BytesAnElementAtEveryLevel(int threads, double effort, boolean sampled) {
        int n = 600_000;
        Counts counts = count(Traffic.Triad.class, n, threads, THREE_LEVELS, effort(effort));
        assertThat(counts.sampledShare() < 1).isEqualTo(sampled);
        assertThat(counts.bytes().get(L1)).isCloseTo(24.0 * n, withinPercentage(0.01));
        for (var level : List.of(L2, L3, DRAM)) {
            assertThat(counts.bytes().get(level)).as("%s", level).isCloseTo(32.0 * n, withinPercentage(2));
            assertThat(counts.sites()).allMatch(site -> site.wastedAt(level) < 0.02 * site.bytesAt(level));
        }
    }

    @Test
    void aStoreIsChargedForItsFetchAndItsWriteBack() {
        Counts counts = count(Traffic.Triad.class, 100_000, 2, LONG_LINES_NO_L3, WHOLE);
        assertThat(counts.bytes()).containsOnlyKeys(L1, L2, DRAM);
        assertThat(counts.sites()).extracting(Site::array).containsExactly("b", "c", "a");
        for (Site site : counts.sites()) {
            assertThat(site.strideBytes()).isEqualTo(8);
            assertThat(site.bytesAt(DRAM)).isCloseTo(site.store() ? 16e5 : 8e5, withinPercentage(0.1));
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 0, 0", "56, 1, 0, 0", "440, 1, 1, 0", "600, 1, 1, 1"})
    void dataThatFitsMovesExactlyNothingFurtherOut(int kibibytes, int l2, int l3, int dram) {
        for (int sweeps : new int[] {3, 300}) {
            Map<?, Double> bytes =
                    sweeps(kibibytes, sweeps, false, 1, effort(1e6)).bytes();
            double swept = 1024.0 * kibibytes * sweeps;
            assertThat(bytes.get(L2)).isCloseTo(l2 * swept, withinPercentage(2));
            assertThat(bytes.get(L3)).isCloseTo(l3 * swept, withinPercentage(2));
            assertThat(bytes.get(DRAM)).isCloseTo(dram * swept, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"400, 0", "4000, 1"})
    void aSampleShorterThanOneSweepStillKnowsWhetherTheDataFits(int kibibytes, int dram) {
        assertThat(sweeps(kibibytes, 100, false, 1, effort(4e4)).bytes().get(DRAM))
                .isCloseTo(dram * 102_400.0 * kibibytes, withinPercentage(2));
    }

    @Test
    void membersCompeteForASharedCacheButShareCommonDataInIt() {
        assertThat(sweeps(200, 5, false, 4, WHOLE).bytes().get(DRAM)).isCloseTo(4 * 5 * 204_800.0, withinPercentage(1));
        assertThat(sweeps(200, 5, true, 4, WHOLE).bytes().get(DRAM)).isZero();
        assertThat(sweeps(200, 300, true, 4, effort(1e6)).bytes().get(DRAM)).isZero();
    }

    @Test
    void eachMemberHasItsOwnPrivateCaches() {
        assertThat(sweeps(48, 3, false, 16, WHOLE).bytes().get(L3)).isZero();
        assertThat(sweeps(48, 200, false, 16, effort(2e6)).bytes().get(L3)).isZero();
    }

    @Test
    void aWalkDownColumnsUsesAnEighthOfEachLine() {
        int n = 301;
        List<Site> sites =
                count(Traffic.Columns.class, n, 1, THREE_LEVELS, WHOLE).sites();
        assertThat(sites).extracting(Site::array).containsExactly("grid", "grid");
        assertThat(sites).extracting(Site::accessBytes).containsExactly(4, 8);
        assertThat(sites).extracting(Site::strideBytes).containsExactly(-4L, -(16 + 8L * n));
        Site elements = sites.getLast();
        assertThat(elements.bytesAt(L2)).isEqualTo(64.0 * n * n);
        assertThat(elements.usedBytes().get(L2)).isCloseTo(8.0 * n * n, withinPercentage(0.1));
        assertThat(elements.wastedAt(L3)).isLessThan(0.05 * elements.bytesAt(L3));
    }

    @Test
    void aHugeLastLevelIsModelledFromSomeOfItsSets() {
        var gigabyte = List.of(cache(L1, 32, 64, 8, 1), cache(L3, 1 << 20, 64, 16, 1));
        assertThat(count(Traffic.Triad.class, 100_000, 1, gigabyte, WHOLE).bytes())
                .containsEntry(DRAM, 0.0);
        var large = List.of(cache(L1, 32, 64, 8, 1), cache(L3, 66 << 10, 64, 16, 1));
        assertThat(count(Traffic.Triad.class, 4_000_000, 1, large, effort(2e6))
                        .bytes()
                        .get(DRAM))
                .isCloseTo(32 * 4e6, withinPercentage(5));
    }

    @Test
    void setUpThatOutlastsTheBudgetIsNotScaledUpWithTheWork() {
        int n = 800_000;
        List<Site> sites =
                count(Traffic.PacksFirst.class, n, 1, THREE_LEVELS, effort(2e6)).sites();
        assertThat(sites.get(0).accesses()).isCloseTo(n, withinPercentage(1));
        assertThat(sites.get(1).bytesAt(DRAM)).isCloseTo(16.0 * n, withinPercentage(5));
        assertThat(sites.get(2).bytesAt(DRAM)).isCloseTo(800.0 * n, withinPercentage(5));
    }

    @Test
    void scratchSpaceAllocatedInEachRunFitsLikeOtherData() {
        assertThat(count(Traffic.Scratch.class, 1, 1, THREE_LEVELS, WHOLE).bytes())
                .isEqualTo(Map.of(L1, 8000.0, L2, 0.0, L3, 0.0, DRAM, 0.0));
    }

    @Test
    void membersMayWaitForEachOther() {
        assertThat(count(Traffic.Synchronised.class, 300_000, 3, THREE_LEVELS, WHOLE)
                        .bytes())
                .containsEntry(L1, 3 * 8 * 300_000.0);
    }

    @Test
    void aSampleIsTheSameEachTime() {
        assertThat(sweeps(200, 500, false, 1, effort(1e6))).isEqualTo(sweeps(200, 500, false, 1, effort(1e6)));
    }

    @Test
    void aStepsOwnExceptionsArrive() {
        assertThatThrownBy(() -> count(Traffic.OutOfBounds.class, 9, 1, THREE_LEVELS, WHOLE))
                .hasRootCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
        assertThatThrownBy(() -> count(Traffic.OutOfBounds.class, -1, 1, THREE_LEVELS, WHOLE))
                .isInstanceOf(NegativeArraySizeException.class);
    }

    @Test
    void progressRisesToOne() {
        var shares = new ArrayList<Double>();
        Counter.count(
                new StepBlueprint(Traffic.Triad.class),
                Map.of("n", "200000"),
                1,
                THREE_LEVELS,
                () -> effort(5e5),
                shares::add);
        assertThat(shares).isSorted().hasSizeGreaterThan(5).endsWith(1.0);
    }
}

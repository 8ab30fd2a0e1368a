package dev.rafter.advice;

import static dev.rafter.model.ConstructedGpus.access;
import static dev.rafter.model.ConstructedGpus.launch;
import static dev.rafter.model.ConstructedGpus.warps;
import static dev.rafter.model.Warps.Space.GLOBAL;
import static dev.rafter.model.Warps.Space.SHARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.explain.Advice;
import dev.rafter.explain.Rounds;
import dev.rafter.explain.Verdict;
import dev.rafter.model.Bound;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Finding;
import dev.rafter.model.Launch;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Warps;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The streaming kernels here move 800 MB in 6.25 million requests, which takes the card's DRAM one millisecond. */
class GpuAdvisorTest {
    private static final Machine CARD = ConstructedGpus.card();
    private static final double REQUESTS = 6.25e6;
    private static final Warps COALESCED = warps(REQUESTS / 3, access(GLOBAL, REQUESTS, 4, 4));

    @Test
    void eachRoundOfAProductNamesTheNextIdeaAndBoundsItsGain() {
        Study study = ConstructedGpus.ladder(CARD);
        assertThat(study.runs())
                .extracting(run -> run.findings().getFirst().id())
                .containsExactly("uncoalesced-access", "low-reuse", "low-register-reuse", "narrow-access");
        // Two requests of one cycle each remain for every warp's multiply-add.
        assertThat(study.runs().getFirst().findings().getFirst().gainUpTo())
                .isCloseTo(0.45 / (2 * Math.pow(4096, 3) / 32 * 128 / 16e12), withinPercentage(0.1));
        assertThat(study.runs().stream().flatMap(run -> study.comparison(run).stream()))
                .hasSize(3)
                .allMatch(round -> round.speedUp() <= round.addressed().gainUpTo());
    }

    @Test
    void passesThatWorkInPlaceInSharedMemoryHaveNothingToReuseOrWiden() {
        Warps.Access global = access(GLOBAL, REQUESTS, 4, 4), read = access(SHARED, 20 * REQUESTS, 1, 1);
        var written = new Warps.Access(
                SHARED,
                4,
                "a",
                true,
                read.requests(),
                read.threadBytes(),
                read.distinctBytes(),
                read.transactions(),
                read.fewestTransactions());
        assertThat(ids(CARD, stream(4e-3, full(warps(0, global, read, read))))).contains("low-register-reuse");
        assertThat(ids(CARD, stream(4e-3, full(warps(0, global, read, written)))))
                .doesNotContain("low-register-reuse", "narrow-access");
    }

    @Test
    void aCoalescedStreamNearDramIsAtTheRoofWhateverItsOccupancy() {
        assertThat(ids(CARD, stream(1.1e-3, launch(CARD, 64, 1_000_000, 128, 0, COALESCED))))
                .containsExactly("at-roof");
    }

    @Test
    void stridedWritesAreUncoalescedButARowThatStartsOffASectorIsNot() {
        Run strided =
                stream(4e-3, full(warps(0, access(GLOBAL, REQUESTS / 2, 4, 4), access(GLOBAL, REQUESTS / 2, 32, 4))));
        Finding finding = Advisor.findings(CARD, strided).getFirst();
        assertThat(finding.gainUpTo()).isCloseTo(4, withinPercentage(0.1));
        assertThat(Advice.of(finding).evidence())
                .contains("line 3", "32 sectors of “a” where 4 would do", "3.6 GB instead of 800 MB");
        assertThat(ids(CARD, stream(2e-3, full(warps(0, access(GLOBAL, REQUESTS, 5, 4))))))
                .containsExactly("unexplained");
    }

    @Test
    void bankConflictsAreNamedOnlyWhileTheyCostTime() {
        Launch turned = full(warps(
                0,
                access(GLOBAL, REQUESTS, 4, 4),
                access(SHARED, REQUESTS / 2, 1, 1),
                access(SHARED, REQUESTS / 2, 32, 1)));
        assertThat(ids(CARD, stream(1.6e-3, turned))).containsExactly("bank-conflicts");
        assertThat(ids(CARD, stream(1.2e-3, turned))).containsExactly("at-roof");
    }

    @Test
    void scatteredTakersDivergeButPackedOnesOnlyHaveLittleWork() {
        assertThat(ids(CARD, stream(6e-3, tree(47, 12)))).containsExactly("divergence");
        assertThat(ids(CARD, stream(3e-3, tree(12, 12)))).containsExactly("little-work");
    }

    @Test
    void smallBlocksMeetTheLimitOnBlocksAndABetterSizeIsOffered() {
        Run run = stream(3e-3, launch(CARD, 32, 2_000_000, 16, 0, COALESCED));
        Finding finding = Advisor.findings(CARD, run).getFirst();
        assertThat(finding.remedied(run.params()).orElseThrow()).containsEntry("block", "256");
        assertThat(Advice.of(finding).evidence()).contains("at most 16 blocks", "16 of its 48 warps");
        assertThat(Advice.of(finding).remedy()).endsWith("Try 256 threads per block.");
    }

    @Test
    void aBlockJustPastAWarpWastesLanesButALargeOddOneHardlyDoes() {
        Finding finding = Advisor.findings(CARD, stream(3e-3, launch(CARD, 33, 2_000_000, 16, 0, COALESCED)))
                .getFirst();
        assertThat(Advice.of(finding).evidence()).contains("With 33, its last warp is partly empty");
        assertThat(ids(CARD, stream(3e-3, launch(CARD, 250, 2_000_000, 16, 0, COALESCED))))
                .containsExactly("unexplained");
    }

    @Test
    void sharedMemoryThatLeavesRoomForFewWarpsIsNamed() {
        Finding finding = Advisor.findings(CARD, stream(4e-3, launch(CARD, 128, 1_000_000, 32, 60_000, COALESCED)))
                .getFirst();
        assertThat(Advice.of(finding).evidence()).contains("58.6 KiB of shared memory", "4 of its 48 warps");
        assertThat(finding.remedied(Map.of())).isEmpty();
    }

    @Test
    void aGridOfFewerBlocksThanMultiprocessorsIsSmall() {
        Run run = stream(20e-3, launch(CARD, 1024, 8, 32, 0, COALESCED));
        assertThat(Advisor.findings(CARD, run)).singleElement().satisfies(finding -> {
            assertThat(finding.id()).isEqualTo("small-grid");
            assertThat(finding.gainUpTo()).isCloseTo(10, withinPercentage(0.1));
        });
    }

    @Test
    void blocksThatSpreadOverSeveralComputeUnitsAreNoSmallGrid() {
        Machine laptop = ConstructedGpus.laptop();
        assertThat(ids(laptop, stream(laptop, 0.05, launch(laptop, 256, 60, 0, 0, COALESCED))))
                .containsExactly("unexplained");
        assertThat(ids(laptop, stream(laptop, 0.05, launch(laptop, 256, 6, 0, 0, COALESCED))))
                .containsExactly("small-grid");
        assertThat(ids(CARD, stream(0.05, new Launch(256, 60, 1, null, 0, null, null, null, COALESCED))))
                .containsExactly("small-grid");
    }

    @Test
    void aLaunchOfMicrosecondsIsTooSmallWhateverItsWarpsDo() {
        Run run = ConstructedGpus.run(
                CARD,
                "s",
                3e-6,
                Precision.FP32,
                2000,
                12_000,
                launch(CARD, 256, 4, 16, 0, warps(32, access(GLOBAL, 96, 32, 4))));
        assertThat(ids(CARD, run)).containsExactlyInAnyOrder("too-small", "small-grid");
    }

    @Test
    void spillsInABlockThatTakesEveryRegisterAskForASmallerOne() {
        Launch plain = launch(CARD, 1024, 100_000, 64, 0, COALESCED);
        Run run = stream(3e-3, new Launch(1024, 100_000, 1, 64, 0, 240L, plain.occupancy(), null, COALESCED));
        assertThat(Advisor.findings(CARD, run))
                .filteredOn(finding -> finding.id().equals("register-spills"))
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.remedied(run.params()).orElseThrow()).containsEntry("block", "512"));
    }

    @Test
    void fp64IsSlowOnlyWhereItsUnitsTakeTheTime() {
        Run heavy = ConstructedGpus.run(CARD, "s", 0.022, Precision.FP64, 1e10, 8e8, full(COALESCED));
        Finding finding = Advisor.findings(CARD, heavy).getFirst();
        assertThat(finding.id()).isEqualTo("slow-fp64");
        // In FP32 half the bytes take 0.5 ms, which is more than the operations then do.
        assertThat(finding.gainUpTo()).isCloseTo(44, withinPercentage(0.1));
        assertThat(finding.remedied(heavy.params()).orElseThrow()).containsEntry("precision", "fp32");
        assertThat(ids(CARD, ConstructedGpus.run(CARD, "s", 1.1e-3, Precision.FP64, 1e8, 8e8, full(COALESCED))))
                .containsExactly("at-roof");
    }

    @Test
    void transfersComeLastAndNeverOnAGpuThatSharesTheHostsMemory() {
        var launch = new Launch(256, 100_000, 1, null, 0, null, null, new Launch.Transfers(5e8, 3e8, 0.066), COALESCED);
        assertThat(Advisor.findings(CARD, stream(1.1e-3, launch)))
                .satisfiesExactly(
                        first -> assertThat(first.id()).isEqualTo("at-roof"),
                        last -> assertThat(Advice.of(last).gain())
                                .isEqualTo("could give up to ×61, counting the transfers"));
        Machine laptop = ConstructedGpus.laptop();
        assertThat(ids(laptop, stream(laptop, 0.018, launch))).containsExactly("at-roof");
    }

    @Test
    void onACpuWhatTheWarpsWouldDoIsShownButNeverBlamed() {
        Study study = ConstructedGpus.ladder(ConstructedGpus.cpu());
        Run naive = study.runs().getFirst();
        assertThat(naive.findings()).extracting(Finding::id).containsExactly("uncoalesced-access", "unexplained");
        assertThat(Advice.of(naive.findings().getFirst()).gain()).doesNotContain("×");
        assertThat(Verdict.of(study.machineOf(naive), naive).limitedBy()).isEqualTo("Unexplained");
        assertThat(Rounds.outcome(study.comparison(study.runs().get(1)).orElseThrow()))
                .doesNotContain("allowed");
    }

    @Property(seed = "1", tries = 300)
    void everyFindingIsWordedInFullAndNoneOffersMoreThanTheRoofsAllow(@ForAll long seed) {
        var random = new Random(seed);
        Machine machine =
                List.of(CARD, ConstructedGpus.laptop(), ConstructedGpus.cpu()).get(random.nextInt(3));
        double requests = Math.pow(10, random.nextDouble(2, 9));
        Warps warps = warps(
                requests * random.nextInt(9),
                access(GLOBAL, requests, 4 << random.nextInt(4), 4),
                access(SHARED, requests * random.nextInt(1, 9), 1 << random.nextInt(3), 1));
        Launch launch = launch(
                machine,
                8 << random.nextInt(8),
                1L << random.nextInt(20),
                random.nextInt(8, 65),
                random.nextInt(60_000),
                warps);
        Run run = ConstructedGpus.run(
                machine,
                "s",
                Math.pow(10, random.nextDouble(-6, 1)),
                Precision.FP32,
                64 * requests,
                128 * requests / random.nextInt(1, 99),
                launch);
        List<Finding> findings = Advisor.findings(machine, run);
        assertThat(findings).isNotEmpty().allSatisfy(finding -> {
            Advice advice = Advice.of(finding);
            assertThat(List.of(advice.title(), advice.evidence(), advice.remedy()))
                    .allSatisfy(text -> assertThat(text).isNotBlank().doesNotContain("–", "null", "{"));
            assertThat(finding.gainUpTo())
                    .isLessThanOrEqualTo(1.0001
                            * Math.max(
                                    1,
                                    1 / Bound.ideal(machine, run).orElseThrow().share()));
        });
    }

    /** A sum in shared memory by blocks of eight warps, whose rounds take so many warps in all. */
    private static Launch tree(int warpsTaking, int fewest) {
        double blocks = REQUESTS / 8;
        Warps plain = warps(
                blocks * warpsTaking,
                access(GLOBAL, REQUESTS, 4, 4),
                access(SHARED, blocks * (8 + 3 * warpsTaking), 1, 1));
        var branch =
                new Warps.Branch(3, 64 * blocks, warpsTaking * blocks, 4 * warpsTaking * blocks, 4 * fewest * blocks);
        return launch(
                CARD,
                256,
                (long) blocks,
                16,
                1024,
                new Warps(1, plain.instructions(), plain.activeLanes() / 4, plain.accesses(), List.of(branch)));
    }

    @Test
    void functionsAreBlamedWhenTheyKeepTheFp64UnitsBusy() {
        // At 0.5 TFLOP/s the card issues 7.8 billion FP64 instructions of a warp in a second, so these take 4 ms.
        var logarithms = new Warps.Evaluation(3, "log", 1.25e6, 31.25e6);
        var warps = new Warps(1, 40e6, 32 * 40e6, COALESCED.accesses(), List.of(), List.of(logarithms));
        Finding top = Advisor.findings(CARD, stream(16e-3, full(warps))).getFirst();

        assertThat(top.id()).isEqualTo("expensive-math");
        assertThat(top.gainUpTo()).isCloseTo(16.0 / (16 - 3 * 4), withinPercentage(0.1));
        assertThat(Advice.of(top).evidence()).contains("25%", "log at line 3", "about 25 instructions");
        assertThat(Advisor.findings(CARD, stream(40e-3, full(warps))))
                .extracting(Finding::id)
                .containsExactly("unexplained");
    }

    private static Launch full(Warps warps) {
        return launch(CARD, 256, 100_000, 32, 0, warps);
    }

    private static Run stream(double seconds, Launch launch) {
        return stream(CARD, seconds, launch);
    }

    private static Run stream(Machine machine, double seconds, Launch launch) {
        return ConstructedGpus.run(machine, "s", seconds, Precision.FP32, 1e8, 8e8, launch);
    }

    private static List<String> ids(Machine machine, Run run) {
        return Advisor.findings(machine, run).stream().map(Finding::id).toList();
    }
}

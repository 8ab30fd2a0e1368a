package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.advice.Advisor;
import dev.rafter.kernels.bigmul.Bigmul;
import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Finding;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Warps;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the rules against the warps of bigmul's kernels, on a constructed card that takes twice what it must. */
class BigmulAdviceTest {
    private static final Machine CARD = ConstructedGpus.card();
    private static final Bigmul BIGMUL = new Bigmul();
    private static final Operands OPERANDS = Operands.generated(1 << 24, "ones");

    @Test
    void theSchoolbookColumnsFetchTheirOperandsAgainAndAgain() {
        assertThat(causes("columns")).containsExactly("low-reuse");
    }

    @Test
    void noKernelOfTheTransformsWastesSectorsOrBanks() {
        assertThat(causes("ntt")).isEmpty();
        assertThat(causes("ntt-shared")).isEmpty();
    }

    @Test
    void sharedMemorySavesMostOfTheBytesAndNoOperation() {
        Work single = declared("ntt").work(), joined = declared("ntt-shared").work();
        assertThat(joined.ints()).isEqualTo(single.ints());
        assertThat(joined.bytes()).isLessThan(single.bytes() / 4);
    }

    private static Declared declared(String step) {
        return new Declared(BIGMUL.gpuRung(step).solver().apply(OPERANDS).calls(_ -> 256));
    }

    private static List<String> causes(String step) {
        String source = WorkloadCatalogue.program(BIGMUL, BIGMUL.gpuRung(step)).text();
        return BIGMUL.gpuRung(step).kernels().stream()
                .map(declared(step)::of)
                .flatMap(calls -> Advisor.findings(CARD, run(calls, calls.warps(source))).stream())
                .filter(Finding::actionable)
                .map(Finding::id)
                .filter(id -> !List.of("too-small", Finding.TRANSFER_BOUND).contains(id))
                .toList();
    }

    /** The card has no INT roof, so the operations stand against that of FP32. */
    private static Run run(Declared calls, Warps warps) {
        Work work = calls.work();
        double passes = warps.total(Warps.Space.GLOBAL, Warps.Access::requests)
                + warps.total(Warps.Space.SHARED, Warps.Access::transactions);
        double seconds = 2 * Math.max(128 * passes / 16e12, Math.max(work.ints() / 32e12, work.bytes() / 800e9));
        return ConstructedGpus.run(
                CARD,
                "step",
                seconds,
                Precision.FP32,
                work.ints(),
                work.bytes(),
                ConstructedGpus.launch(CARD, 256, calls.calls().getFirst().blocks(), 32, 0, warps));
    }
}

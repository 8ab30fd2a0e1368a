package dev.rafter.worker.gpu;

import static dev.rafter.model.Precision.FP32;
import static dev.rafter.model.Precision.FP64;
import static dev.rafter.model.Warps.Space.GLOBAL;
import static dev.rafter.model.Warps.Space.SHARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.kernels.Kernels;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Precision;
import dev.rafter.model.Warps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The ladders' estimates, against figures worked out from their sources. */
class LadderWarpsTest {
    @ParameterizedTest
    @CsvSource({
        "triad:naive, FP32, b, false, 32, 4",
        "triad:coalesced, FP32, b, false, 4, 4",
        "triad:coalesced, FP64, a, true, 8, 8",
        "triad:wide-loads, FP64, c, false, 16, 16",
        "matmul:naive, FP32, a, false, 32, 4",
        "matmul:naive, FP32, b, false, 1, 1",
        "matmul:coalesced, FP32, a, false, 1, 1",
        "matmul:coalesced, FP64, b, false, 8, 8",
        "matmul:register-tiles, FP32, a, false, 4, 4",
        "matmul:wide-loads, FP32, a, false, 16, 16",
        "jacobi:naive, FP64, next, true, 32, 8",
        "jacobi:coalesced, FP32, next, true, 5, 4",
        "transpose:naive, FP32, t, true, 32, 4",
        "transpose:shared-tile, FP32, t, true, 4, 4"
    })
    void sectorsForEachRequest(
            String step, Precision precision, String array, boolean store, double sectors, double fewest) {
        Warps.Access access = access(warps(step, 4096, 256, precision), array, store);
        assertThat(access.transactions() / access.requests()).isCloseTo(sectors, within(1e-9));
        assertThat(access.fewestTransactions() / access.requests()).isCloseTo(fewest, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"shared-tile, FP32, 32, 1", "shared-tile, FP64, 32, 2", "padded, FP32, 1, 1", "padded, FP64, 2, 2"})
    void passesForAColumnOfTheTile(String step, Precision precision, double passes, double fewest) {
        Warps.Access access = access(warps("transpose:" + step, 64, 256, precision), "tile", false);
        assertThat(access.requests()).isEqualTo(64 * 64 / 32);
        assertThat(access.transactions()).isEqualTo(passes * access.requests());
        assertThat(access.fewestTransactions()).isEqualTo(fewest * access.requests());
        assertThat(GpuCatalogue.source("transpose", step)
                        .text()
                        .lines()
                        .toList()
                        .get(access.line() - 1))
                .endsWith("= tile[x][y];");
    }

    /** Its eight levels keep 8, 8, 8, 8, 8, 4, 2 and 1 warps busy, where 4, 2, 1, 1, 1, 1, 1 and 1 would do. */
    @Test
    void theFirstTreeDiverges() {
        Warps warps = warps("reduce:naive", 256, 256, FP32);
        assertThat(warps.branches())
                .filteredOn(branch -> branch.excess() > 0)
                .singleElement()
                .usingRecursiveComparison()
                .ignoringFields("line")
                .isEqualTo(new Warps.Branch(0, 64, 47, 4 * 47, 4 * 12));
        assertThat(warps.total(SHARED, Warps.Access::excess)).isZero();
    }

    /** Its levels take 8, 8, 8, 8, 8, 4, 2 and 1 passes for each of three accesses. */
    @Test
    void theSecondTreeTradesDivergenceForConflictsAndTheThirdHasNeither() {
        Warps strided = warps("reduce:strided-index", 256, 256, FP32);
        assertThat(strided.total(SHARED, Warps.Access::excess)).isEqualTo(3 * (47 - 12));
        assertThat(strided.branches()).allMatch(branch -> branch.excess() == 0);
        assertThat(warps("reduce:sequential", 256, 256, FP32).branches()).allMatch(branch -> branch.excess() == 0);
    }

    @ParameterizedTest
    @MethodSource("dev.rafter.worker.gpu.Trials#steps")
    void onlyTheStepsThatTeachAFaultHaveItWhateverTheBlock(Trials.Step step) {
        boolean conflicts = step.toString().matches("transpose:shared-tile|reduce:strided-index");
        boolean uncoalesced = step.toString().matches("(?!reduce|nbody).*:naive");
        int n = Kernels.named(step.kernel()).footprint().power() == 1
                        && !step.kernel().equals("nbody")
                ? 1 << 24
                : 4096;
        for (int block = 64; block <= step.blocks().most(); block *= 4) {
            Warps warps = warps(step.toString(), n, block, block == 256 ? FP64 : FP32);
            // In FP64 a body is two wide stores, which conflict once for each tile.
            double slight = step.kernel().equals("nbody") ? 0.02 * warps.total(SHARED, Warps.Access::transactions) : 0;
            assertThat(warps.total(SHARED, Warps.Access::excess) > slight)
                    .as("conflicts at %d", block)
                    .isEqualTo(conflicts);
            assertThat(warps.total(GLOBAL, Warps.Access::excess)
                            > 0.3 * warps.total(GLOBAL, Warps.Access::transactions))
                    .as("uncoalesced at %d", block)
                    .isEqualTo(uncoalesced);
            assertThat(warps.branches().stream()
                                    .mapToDouble(Warps.Branch::excess)
                                    .sum()
                            > 0.05 * warps.instructions())
                    .as("divergent at %d", block)
                    .isEqualTo(step.toString().equals("reduce:naive"));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.rafter.worker.gpu.Trials#steps")
    void atTheLargestAwkwardSizeTheSampleStillStoresEachResultOnce(Trials.Step step) {
        int n = Kernels.named(step.kernel())
                        .onGpu()
                        .orElseThrow()
                        .size(ConstructedGpus.card().gpu())
                        .most()
                - 1;
        GpuTrial trial = GpuTrial.of(step.trial("cuda:0", n, 256, FP32));
        double results = switch (step.kernel()) {
            case "triad" -> n;
            case "nbody" -> 3.0 * n;
            case "reduce" ->
                trial.passes().stream().mapToDouble(pass -> pass.grid().x()).sum();
            default -> (double) n * n;
        };
        Warps warps = trial.warps();
        assertThat(warps.total(GLOBAL, access -> access.store() ? access.threadBytes() : 0))
                .isCloseTo(4 * results, withinPercentage(1e-7));
        assertThat(warps.sampledShare()).isStrictlyBetween(0.0, 5e-3);
    }

    private static Warps warps(String step, int n, int block, Precision precision) {
        return GpuTrial.of(Trials.of("cuda:0", step, n, block, precision)).warps();
    }

    private static Warps.Access access(Warps warps, String array, boolean store) {
        return warps.accesses().stream()
                .filter(access -> access.array().equals(array) && access.store() == store)
                .findFirst()
                .orElseThrow();
    }
}

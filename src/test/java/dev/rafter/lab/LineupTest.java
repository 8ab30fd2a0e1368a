package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Accelerator;
import dev.rafter.model.Build;
import dev.rafter.model.Constructed;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Discovery;
import dev.rafter.model.Entrant;
import dev.rafter.model.Hardware;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Machine;
import dev.rafter.model.Source;
import dev.rafter.model.Variant;
import dev.rafter.worker.Catalogue;
import dev.rafter.worker.gpu.GpuCatalogue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LineupTest {
    private static final Hardware HARDWARE = Constructed.desktop(4).hardware();

    /** The compiler has no OpenMP. */
    private static final Inventory CPU = new Inventory(
            HARDWARE,
            1L << 40,
            Catalogue.kernels(HARDWARE).stream()
                    .map(kernel -> kernel.likeness() == null
                            ? kernel
                            : kernel.withVariants(List.of(
                                    variant("c-serial", Build.Model.SERIAL, null),
                                    variant("openmp", Build.Model.OPENMP, "Install gcc."))))
                    .toList());

    @Test
    void likeStepsGetFp64AndEachSettingGoesWhereItHasAMeaning() {
        Lineup lineup = of("matmul", ConstructedGpus.card(), Map.of("cflags", "-O1", "block", "128"), "200", "1e2");
        assertThat(lineup.starters())
                .extracting(starter -> starter.plans().getFirst())
                .extracting(plan -> plan.step().id() + " " + plan.threads() + " " + plan.params())
                .containsExactly(
                        "loop-order 1 {n=100}",
                        "java-threads 4 {n=100}",
                        "c-serial 1 {cflags=-O1, n=100}",
                        "threads 4 {n=100}",
                        "coalesced 1 {block=128, n=100, precision=fp64}",
                        "wide-loads 1 {block=128, n=100, precision=fp64}");
        assertThat(lineup.absent()).containsExactly(new Entrant.Absence("OpenMP", "Install gcc."));
    }

    @Test
    void aGpuWithoutFp64RunsOnlyItsTunedStep() {
        Lineup lineup = of("matmul", ConstructedGpus.laptop(), Map.of(), "100");
        assertThat(lineup.starters())
                .filteredOn(starter -> starter.model() == Entrant.Model.OPENCL)
                .extracting(Lineup.Starter::code)
                .containsExactly(Entrant.Code.TUNED);
        assertThat(lineup.absent().getLast().reason()).contains("no FP64");
    }

    @Test
    void aSizeThatIsTooLargeForAGpuEndsOnlyItsRange() {
        Lineup lineup = of("matmul", ConstructedGpus.card(), Map.of(), "100", "40000");
        assertThat(lineup.starters())
                .extracting(starter -> starter.plans().size())
                .containsExactly(2, 2, 2, 2, 1, 1);
        assertThat(lineup.absent()).extracting(Entrant.Absence::what).contains("CUDA (cuda:0), from n=40000");
    }

    @Test
    void withoutCThereAreFirstAndBestStepsOrARefusal() {
        assertThat(of("nbody", ConstructedGpus.card(), Map.of(), "256").starters())
                .extracting(starter -> starter.model() + " " + starter.code())
                .containsExactly("JAVA FIRST", "JAVA TUNED", "CUDA FIRST", "CUDA TUNED");
        assertThatThrownBy(() -> of("c45", ConstructedGpus.card(), Map.of(), "1000"))
                .hasMessageContaining("nothing to compare");
    }

    private static Lineup of(String kernel, Machine card, Map<String, String> params, String... sizes) {
        var device = new Accelerator(card.device(), card.gpu(), GpuCatalogue.ladders(card.gpu()));
        return Lineup.of(
                CPU,
                List.of(new Discovery(card.gpu().api(), List.of(device), List.of())),
                new Request(kernel, null, params, null, null),
                Plan.kernel(CPU, kernel).footprint().parameter(),
                List.of(sizes));
    }

    private static Variant variant(String id, Build.Model model, String unavailable) {
        var step = new KernelInfo.StepInfo(id, null, false, new Source(id + ".c", ""), null, unavailable);
        return new Variant(step, model, false, "loop-order", "coalesced", null);
    }
}

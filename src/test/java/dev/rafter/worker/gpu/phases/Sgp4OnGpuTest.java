package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.advice.Advisor;
import dev.rafter.device.Drivers;
import dev.rafter.device.GpuDevice;
import dev.rafter.device.StandIns;
import dev.rafter.device.TestTools;
import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.sgp4.Catalogue;
import dev.rafter.kernels.sgp4.Ephemeris;
import dev.rafter.kernels.sgp4.Sgp4;
import dev.rafter.kernels.sgp4.Vallado;
import dev.rafter.model.Census;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Finding;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Warps;
import dev.rafter.worker.count.census.CensusTaker;
import dev.rafter.worker.gpu.Watchdog;
import dev.rafter.worker.phases.SolverBlueprint;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class Sgp4OnGpuTest {
    private static final Sgp4 SGP4 = new Sgp4();

    /** The child. Without the corpus it has only the generated catalogue. */
    static final class Answers {
        public static void main(String[] args) {
            try (GpuDevice device = Drivers.open(args[0])) {
                MemorySegment staging = device.pinned(1 << 16);
                Catalogue mix = SGP4.problem(Map.of("n", "37", "times", "5", "hours", "60"), null);
                List<Vallado> cases = System.getenv("RAFTER_CORPUS") == null ? List.of() : Vallado.cases();
                for (GpuRung<Catalogue, Ephemeris> rung : SGP4.gpuLadder()) {
                    assertThat(SGP4.check(mix, solve(device, staging, rung, mix))
                                    .mismatch())
                            .as(rung.id())
                            .isEmpty();
                    double worst = cases.stream()
                            .mapToDouble(each -> each.holds(rung.id(), solve(device, staging, rung, each.catalogue())))
                            .max()
                            .orElse(0);
                    System.out.println(rung.id() + " agrees within " + worst);
                }
            }
        }

        private static Ephemeris solve(
                GpuDevice device, MemorySegment staging, GpuRung<Catalogue, Ephemeris> rung, Catalogue catalogue) {
            GpuSolver<Ephemeris> solver = rung.solver().apply(catalogue);
            try (var buffers = new Buffers(device, staging, solver.arrays())) {
                solver.upload(buffers);
                buffers.spoil(Role.RESULT);
                new Schedule(new LoadedSource(device, SGP4, rung), buffers, Watchdog.STANDARD, solver.calls(_ -> 16))
                        .seconds();
                return solver.result(buffers);
            }
        }
    }

    @Test
    void everyStepIsRightThroughOpenCl() {
        assertRight(TestTools.inChild(Answers.class, Map.of("POCL_WORK_GROUP_SPECIALIZATION", "0"), TestTools.pocl()));
    }

    @Test
    void everyStepIsRightAsPtx() {
        assertRight(TestTools.inChild(Answers.class, StandIns.cuda(), "cuda:0"));
    }

    @Test
    void eachStepIsToldWhatTheNextDoesAndTheLastIsLeftWithItsFunctions() {
        Catalogue catalogue = SGP4.problem(Map.of("n", "4096", "times", "48", "hours", "24"), null);
        assertThat(SGP4.gpuLadder())
                .extracting(rung -> cause(rung, catalogue))
                .containsExactly(
                        SGP4.gpuRung("columns").answers(),
                        SGP4.gpuRung("grouped").answers(),
                        "expensive-math");
    }

    @Test
    void theDeclaredOperationsAreThoseCountedOnTheCpu() {
        Catalogue catalogue = SGP4.problem(Map.of("n", "20", "times", "500", "hours", "24"), null);
        Census census = CensusTaker.take(new SolverBlueprint(SGP4.rung("hoisted"), catalogue), Map.of(), 1, _ -> {})
                .census();
        Work declared =
                new Declared(SGP4.gpuRung("grouped").solver().apply(catalogue).calls(_ -> 128)).work();
        assertThat(declared.fp64()).isCloseTo(census.operations().get(Precision.FP64), withinPercentage(3));
        assertThat(census.uncounted()).isEmpty();
    }

    private static void assertRight(TestTools.Child child) {
        assertThat(child.status()).as(child.output()).isZero();
        assertThat(child.output()).contains("grouped agrees");
    }

    /** The time is assumed: a fifth more than the card's FP64 units need for the declared instructions, or its DRAM for the sectors. */
    private static String cause(GpuRung<Catalogue, Ephemeris> rung, Catalogue catalogue) {
        Machine card = ConstructedGpus.card();
        var declared = new Declared(rung.solver().apply(catalogue).calls(_ -> 128));
        Warps warps = declared.warps(WorkloadCatalogue.program(SGP4, rung).text());
        Work work = declared.work();
        double seconds = 1.2 * Math.max(warps.instructions() * 64 / 0.5e12, warps.requestedBytes() / 800e9);
        List<Finding> findings = Advisor.findings(
                card,
                ConstructedGpus.run(
                        card,
                        rung.id(),
                        seconds,
                        Precision.FP64,
                        work.fp64(),
                        work.bytes(),
                        ConstructedGpus.launch(card, 128, 1024, 97, 0, warps)));
        return findings.getFirst().id();
    }
}

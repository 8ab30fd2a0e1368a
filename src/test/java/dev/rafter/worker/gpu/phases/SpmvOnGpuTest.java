package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.advice.Advisor;
import dev.rafter.device.Drivers;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.device.StandIns;
import dev.rafter.device.TestTools;
import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.spmv.Matrices;
import dev.rafter.kernels.spmv.Product;
import dev.rafter.kernels.spmv.Spmv;
import dev.rafter.kernels.spmv.matrix.Generated;
import dev.rafter.kernels.spmv.matrix.Triplets;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Finding;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Warps;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sparse product's sources in Oclgrind, their PTX in the stand-in driver, and their advice on a constructed card. */
class SpmvOnGpuTest {
    private static final Spmv SPMV = new Spmv();
    private static final int THREADS = 96;
    private static final String PASSED = "passed";

    /** Between them they have teams of 2, 16 and 32, empty rows, a last slice of one row, and rests beyond their slices. */
    private static List<Product> problems() {
        return Stream.of(
                        Generated.MESH.matrix(161),
                        Matrices.withDenseRow(70, 60, 40, 1),
                        Matrices.withDenseRow(5, 50, 200, 2),
                        new Triplets.Builder(2, 3, 0, 0).build())
                .map(Product::new)
                .toList();
    }

    private record Case(GpuRung<Product, double[]> rung, Product problem, GpuSolver<double[]> solver) {
        static List<Case> all(List<Product> problems) {
            return SPMV.gpuLadder().stream()
                    .flatMap(rung -> problems.stream()
                            .map(problem ->
                                    new Case(rung, problem, rung.solver().apply(problem))))
                    .toList();
        }

        Call call(int threads) {
            return solver.calls(_ -> threads).getFirst();
        }

        Warps warps(int threads) {
            return new Declared(List.of(call(threads)))
                    .warps(WorkloadCatalogue.program(SPMV, rung).text());
        }
    }

    /** The child, which prints a line for each case. */
    static final class Launcher {
        private Launcher() {}

        public static void main(String[] args) {
            try (GpuDevice device = Drivers.open(args[0])) {
                MemorySegment staging = device.pinned(1024);
                for (Case each : Case.all(problems())) {
                    try (var buffers = new Buffers(device, staging, each.solver.arrays())) {
                        buffers.spoil(Role.RESULT);
                        each.solver.upload(buffers);
                        Call call = each.call(THREADS);
                        new LoadedSource(device, SPMV, each.rung)
                                .function(call.kernel())
                                .launch(
                                        Extent.of(call.blocks()),
                                        Extent.of(THREADS),
                                        call.sharedBytes(),
                                        buffers.bind(call, 0));
                        System.out.println(SPMV.check(each.problem, each.solver.result(buffers))
                                .mismatch()
                                .map(mismatch -> each.rung.id() + " " + mismatch)
                                .orElse(PASSED));
                    }
                }
            }
        }
    }

    @Test
    void theSourcesAreRightWithNoRaceAndDoTheDeclaredOperations() {
        var environment = new HashMap<>(TestTools.oclgrind());
        environment.putAll(Map.of("OCLGRIND_DATA_RACES", "1", "OCLGRIND_INST_COUNTS", "1", "LC_ALL", "C.UTF-8"));
        var counted = new ArrayList<Double>();
        double operations = 0;
        for (String line : launch(environment, "opencl:0")) {
            String[] count = line.strip().split(" - ", -1);
            if (line.equals(PASSED)) {
                counted.add(operations);
                operations = 0;
            } else if (count.length == 2 && count[1].matches("fadd|fmul|call llvm.fmuladd.*")) {
                operations += Double.parseDouble(count[0]) * (count[1].startsWith("call") ? 2 : 1);
            } else {
                assertThat(line).matches("Instructions executed .*|\\s*\\d+ - .*");
            }
        }
        assertThat(counted)
                .isEqualTo(Case.all(problems()).stream()
                        .map(each -> each.call(THREADS).work().fp64())
                        .toList());
    }

    @Test
    void thePtxIsRightAndAsksForTheDeclaredSectors(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("traffic");
        List<Case> cases = Case.all(problems());
        assertThat(launch(StandIns.cuda("STAND_IN_TRAFFIC=" + log), "cuda:0"))
                .hasSameSizeAs(cases)
                .containsOnly(PASSED);
        List<String> launches = Files.readAllLines(log);
        for (int i = 0; i < cases.size(); i++) {
            assertThat(cases.get(i).warps(THREADS).total(Warps.Space.GLOBAL, Warps.Access::transactions))
                    .as("case %d, %s", i, cases.get(i).rung.id())
                    .isCloseTo(Double.parseDouble(launches.get(i).split(" ", -1)[0]), withinPercentage(12));
        }
    }

    /** The times are assumed: twice what the busiest resource needs, so that there is always something to explain. */
    @Test
    void theTopPatternIsTheOneThatTheNextStepAnswersAndTheLastStepHasNone() {
        Machine card = ConstructedGpus.card();
        List<Case> steps = Case.all(List.of(new Product(Generated.MESH.matrix(125_000))));
        for (int block : List.of(128, 256, 512)) {
            for (int i = 0; i < steps.size(); i++) {
                Call call = steps.get(i).call(block);
                Warps warps = steps.get(i).warps(block);
                double seconds =
                        2 * Math.max(warps.requestedBytes() / 16e12, call.work().bytes() / 800e9);
                Run run = ConstructedGpus.run(
                        card,
                        "step",
                        seconds,
                        Precision.FP64,
                        call.work().fp64(),
                        call.work().bytes(),
                        ConstructedGpus.launch(card, block, call.blocks(), 32, call.sharedBytes(), warps));
                assertThat(Advisor.findings(card, run).getFirst().id())
                        .as("%s, %d threads: %s", steps.get(i).rung.id(), block, Advisor.findings(card, run))
                        .isEqualTo(i + 1 < steps.size() ? steps.get(i + 1).rung.answers() : Finding.UNEXPLAINED);
            }
        }
    }

    @Test
    void aDenseRowDoesNotPadItsSlice() {
        var problem = new Product(Matrices.withDenseRow(64, 10_000, 100, 1));
        List<Double> bytes = Case.all(List.of(problem)).stream()
                .map(each -> WorkloadCatalogue.dataBytes(each.solver))
                .toList();
        assertThat(bytes.getLast()).isLessThan(3 * bytes.getFirst());
    }

    private static List<String> launch(Map<String, String> environment, String device) {
        TestTools.Child child = TestTools.inChild(Launcher.class, environment, device);
        assertThat(child.status()).as(child.output()).isZero();
        return child.output()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING: Using incubator"))
                .toList();
    }
}

package dev.rafter.worker.gpu.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.device.StandIns;
import dev.rafter.device.TestTools;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.model.Warps;
import dev.rafter.worker.gpu.phases.Miniatures.Miniature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds what the benchmarks declare against two interpreters: Oclgrind for the source, and the stand-in for the PTX. */
class MiniaturesTest {
    private static final Pattern KERNEL = Pattern.compile("Instructions executed for kernel '(\\w+)':");
    private static final Pattern COUNT = Pattern.compile("\\s*(\\d+) - (.*?)(?: \\((\\d+) bytes\\))?");
    private static final List<Miniature<?>> ALL = Miniatures.all();

    /** One line of Oclgrind's counts. */
    private record Count(Miniature<?> miniature, String function, String instruction, double times, double bytes) {}

    private static final List<Count> COUNTS = new ArrayList<>();
    private static final List<String> COMPLAINTS = new ArrayList<>();
    private static final List<double[]> RESULTS = new ArrayList<>();

    @BeforeAll
    static void runInOclgrind() {
        var environment = new HashMap<>(TestTools.oclgrind());
        List.of("DATA_RACES", "UNIFORM_WRITES", "INST_COUNTS")
                .forEach(check -> environment.put("OCLGRIND_" + check, "1"));
        environment.put("LC_ALL", "C.UTF-8");
        String function = "";
        for (String line : run(environment, "opencl:0")) {
            Matcher kernel = KERNEL.matcher(line), count = COUNT.matcher(line);
            if (line.startsWith(Miniatures.RESULT)) {
                RESULTS.add(figures(line));
            } else if (kernel.matches()) {
                function = kernel.group(1);
            } else if (count.matches()) {
                COUNTS.add(new Count(
                        ALL.get(RESULTS.size()),
                        function,
                        count.group(2),
                        Double.parseDouble(count.group(1)),
                        count.group(3) == null ? 0 : Double.parseDouble(count.group(3))));
            } else {
                COMPLAINTS.add(line);
            }
        }
    }

    @Test
    void noKernelHasARaceOrAStrayAccess() {
        assertThat(RESULTS).hasSameSizeAs(ALL);
        assertThat(COMPLAINTS.stream().limit(20)).isEmpty();
    }

    @Test
    void theDeclaredOperationsAreThoseThatRun() {
        for (Miniature<?> miniature : ALL) {
            for (PhaseKernel kernel : miniature.solver().kernels()) {
                double counted =
                        counts(miniature, kernel, "fadd|fsub|fmul|fdiv|call _Z\\d(sqrt|log|exp|sinpi|cospi)d.*")
                                        .stream()
                                        .mapToDouble(Count::times)
                                        .sum()
                                + counts(miniature, kernel, "call llvm.fmuladd.*").stream()
                                        .mapToDouble(count -> 2 * count.times())
                                        .sum();
                assertThat(declared(miniature).of(kernel).work().fp64())
                        .as("%s %s", miniature, kernel.id())
                        .isEqualTo(counted);
            }
        }
    }

    @Test
    void theDeclaredAccessesAreThoseThatRun() {
        for (Miniature<?> miniature : ALL) {
            for (PhaseKernel kernel : miniature.solver().kernels()) {
                Warps warps = declared(miniature).of(kernel).warps(text(miniature));
                for (Warps.Space space : Warps.Space.values()) {
                    // Oclgrind splits the store of a complex number in two, and counts each part at the size of the
                    // whole.
                    for (boolean store : miniature.id().equals("npb-ft") ? List.of(false) : List.of(false, true)) {
                        String kind = (store ? "store " : "load ") + (space == Warps.Space.GLOBAL ? "global" : "local");
                        double counted = counts(miniature, kernel, kind).stream()
                                .mapToDouble(Count::bytes)
                                .sum();
                        if (store && space == Warps.Space.GLOBAL) {
                            counted += counts(miniature, kernel, "call .*atomic_add.*").stream()
                                    .mapToDouble(count -> Integer.BYTES * count.times())
                                    .sum();
                        }
                        assertThat(warps.total(space, access -> access.store() == store ? access.threadBytes() : 0))
                                .as("%s %s: %s", miniature, kernel.id(), kind)
                                .isCloseTo(counted, withinPercentage(0.1));
                    }
                }
            }
        }
    }

    @Test
    void thePtxComputesWhatTheSourceDoesAndAsksForTheDeclaredSectors(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("traffic");
        List<String> output = run(StandIns.cuda("STAND_IN_TRAFFIC=" + log), "cuda:0");
        assertThat(output).hasSameSizeAs(ALL);
        var launches = new ArrayDeque<>(Files.readAllLines(log));
        for (int i = 0; i < ALL.size(); i++) {
            Miniature<?> miniature = ALL.get(i);
            double[] expected = RESULTS.get(i);
            double largest = Arrays.stream(expected).map(Math::abs).max().orElseThrow();
            assertThat(largest).isFinite().isPositive();
            assertThat(figures(output.get(i))).as(miniature.id()).containsExactly(expected, within(1e-12 * largest));

            var sectors = new HashMap<PhaseKernel, Double>();
            miniature
                    .calls(Miniatures.THREADS)
                    .forEach(call -> sectors.merge(
                            call.kernel(), Double.valueOf(launches.remove().split(" ", -1)[0]), Double::sum));
            sectors.forEach((kernel, counted) -> assertThat(declared(miniature)
                            .of(kernel)
                            .warps(text(miniature))
                            .total(Warps.Space.GLOBAL, Warps.Access::transactions))
                    .as("%s %s", miniature, kernel.id())
                    .isCloseTo(counted, withinPercentage(12)));
        }
    }

    private static Declared declared(Miniature<?> miniature) {
        return new Declared(miniature.calls(Miniatures.THREADS));
    }

    private static String text(Miniature<?> miniature) {
        return WorkloadCatalogue.program(
                        miniature.workload(), miniature.workload().gpuRung(miniature.step()))
                .text();
    }

    private static List<Count> counts(Miniature<?> miniature, PhaseKernel kernel, String instruction) {
        return COUNTS.stream()
                .filter(count ->
                        count.miniature().equals(miniature) && count.function().equals(kernel.function()))
                .filter(count -> count.instruction().matches(instruction))
                .toList();
    }

    private static double[] figures(String line) {
        return Arrays.stream(line.split(" ", -1))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static List<String> run(Map<String, String> environment, String device) {
        TestTools.Child child = TestTools.inChild(Miniatures.class, environment, device);
        assertThat(child.status()).as(child.output()).isZero();
        return child.output()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING: Using incubator"))
                .toList();
    }
}

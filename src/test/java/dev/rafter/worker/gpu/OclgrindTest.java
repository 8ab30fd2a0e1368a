package dev.rafter.worker.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.device.Drivers;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.device.Program;
import dev.rafter.device.TestTools;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Check;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Warps;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Oclgrind interprets a kernel: it sees races, stray accesses and unset values, and counts every instruction. */
class OclgrindTest {
    private static final String DEVICE = "opencl:0";

    /** A line of its counts: how often, what, and for a load or store the bytes in all. */
    private static final Pattern COUNT = Pattern.compile("\\s*(\\d+) - (.*?)(?: \\((\\d+) bytes\\))?");

    /** What Oclgrind printed during a trial, and the run. */
    private record Outcome(List<String> log, Run run) {}

    private static final Map<String, List<Outcome>> OUTCOMES = new HashMap<>();

    /** The child. */
    static final class Steps {
        private Steps() {}

        public static void main(String[] args) {
            var trials = new ArrayList<Trial>();
            for (Trials.Step step : Trials.portable()) {
                if (step.kernel().equals("nbody")) {
                    // Several blocks and tiles, the last of each partly empty; and then only whole ones.
                    trials.add(step.trial(DEVICE, 23, 5, Precision.FP32));
                    trials.add(step.trial(DEVICE, 16, 4, Precision.FP64));
                    continue;
                }
                boolean vector = Kernels.named(step.kernel()).footprint().power() == 1;
                // A wide tile costs the same however little of it is inside the matrix. 19 is past one of 16 rows.
                trials.add(
                        hasWideTiles(step)
                                ? step.trial(DEVICE, 19, 32, Precision.FP32)
                                : step.trial(
                                        DEVICE,
                                        vector ? 2003 : 35,
                                        step.blocks().allow(96) ? 96 : 64,
                                        Precision.FP32));
                trials.add(step.trial(DEVICE, vector ? 2048 : 32, hasWideTiles(step) ? 32 : 128, Precision.FP64));
                if (step.toString().equals("matmul:wide-loads")) {
                    trials.add(step.trial(DEVICE, 12, 256, Precision.FP32));
                }
                if (hasWideTiles(step)) {
                    trials.add(step.trial(DEVICE, 7, 512, Precision.FP64));
                }
            }
            GpuRunner.run(new Job.TimeOnGpu(trials, 0), Trials::print);
        }
    }

    /** The child for the control. */
    static final class Faulty {
        private Faulty() {}

        public static void main(String[] args) {
            try (GpuDevice device = Drivers.open(DEVICE)) {
                device.load(new Program("oclgrind/faulty.cu", Precision.FP32), "faulty")
                        .launch(Extent.of(1), Extent.of(4), 0, device.allocate(16));
                device.finish();
            }
        }
    }

    @BeforeAll
    static void runEveryStep() {
        var log = new ArrayList<String>();
        for (String line : inOclgrind(Steps.class)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING: Using incubator"))
                .toList()) {
            Trials.parse(line)
                    .ifPresentOrElse(
                            event -> {
                                Run run = ((Event.Timed) event).run();
                                OUTCOMES.computeIfAbsent(run.kernel() + ":" + run.step(), _ -> new ArrayList<>())
                                        .add(new Outcome(List.copyOf(log), run));
                                log.clear();
                            },
                            () -> log.add(line));
        }
    }

    @Test
    void theControlsFaultsAreAllNoticed() {
        assertThat(inOclgrind(Faulty.class)).contains("data race", "Invalid write", "Uninitialized value");
    }

    @ParameterizedTest
    @MethodSource("dev.rafter.worker.gpu.Trials#portable")
    void aStepIsRightWithNoRaceNoStrayAccessAndNoUnsetValue(Trials.Step step) {
        assertThat(OUTCOMES.get(step.toString())).isNotEmpty().allSatisfy(outcome -> {
            assertThat(outcome.run().check()).isEqualTo(Check.PASSED);
            assertThat(outcome.log().stream()
                            .filter(line -> !COUNT.matcher(line).matches() && !line.startsWith("Instructions executed"))
                            .limit(20))
                    .isEmpty();
        });
    }

    @ParameterizedTest
    @MethodSource("dev.rafter.worker.gpu.Trials#portable")
    void theDeclaredAccessesAreThoseThatRun(Trials.Step step) {
        for (Outcome outcome : OUTCOMES.get(step.toString())) {
            Warps warps = outcome.run().launch().warps();
            for (Warps.Space space : Warps.Space.values()) {
                for (boolean store : List.of(false, true)) {
                    if (store && space == Warps.Space.SHARED && step.kernel().equals("nbody")) {
                        // Oclgrind's compiler writes a part of the vector again for each field that is set.
                        continue;
                    }
                    String kind = (store ? "store " : "load ") + (space == Warps.Space.GLOBAL ? "global" : "local");
                    assertThat(warps.total(space, access -> access.store() == store ? access.threadBytes() : 0))
                            .as("%s at %s", kind, outcome.run().params())
                            .isCloseTo(
                                    counted(outcome, kind, 3) + copied(outcome, space, store), withinPercentage(0.1));
                }
            }
        }
    }

    /** Arithmetic on the zeros that fill up a tile is no part of the problem, and is not declared. */
    @ParameterizedTest
    @MethodSource("dev.rafter.worker.gpu.Trials#portable")
    void theDeclaredOperationsAreThoseThatRun(Trials.Step step) {
        Outcome aligned = OUTCOMES.get(step.toString()).get(1);
        double declared = aligned.run().operations().getOrDefault(Precision.FP64, 0.0);
        double counted =
                counted(aligned, "fadd|fsub|fmul|call .*rsqrt.*", 1) + 2 * counted(aligned, "call llvm.fmuladd.*", 1);
        if (step.kernel().equals("reduce")) {
            // The last block's tree is mostly zeros.
            assertThat(counted).isBetween(declared, declared + 128);
        } else if (step.kernel().equals("nbody")) {
            // The reciprocal root needs one more multiplication than the root and the division.
            assertThat(counted).isEqualTo(declared * 19 / 18);
        } else {
            assertThat(counted).isEqualTo(hasWideTiles(step) ? declared * 128 / 32 : declared);
        }
    }

    /** Whether a block computes 128 columns. */
    private static boolean hasWideTiles(Trials.Step step) {
        return step.toString().matches("matmul:(register-tiles|wide-loads)");
    }

    /** A wide piece may be moved by a call, whose name holds LLVM's numbers for the spaces that it copies to and from. */
    private static double copied(Outcome outcome, Warps.Space space, boolean store) {
        String pointer = space == Warps.Space.GLOBAL ? "p1" : "p3";
        return 16 * counted(outcome, "call llvm.memcpy." + (store ? "" : "\\w+\\.") + pointer + ".*", 1);
    }

    private static double counted(Outcome outcome, String kind, int group) {
        return outcome.log().stream()
                .map(COUNT::matcher)
                .filter(line -> line.matches() && line.group(2).matches(kind))
                .mapToDouble(line -> Double.parseDouble(line.group(group)))
                .sum();
    }

    private static String inOclgrind(Class<?> main) {
        var environment = new HashMap<>(TestTools.oclgrind());
        List.of("DATA_RACES", "UNIFORM_WRITES", "UNINITIALIZED", "INST_COUNTS")
                .forEach(check -> environment.put("OCLGRIND_" + check, "1"));
        // Its counts would be grouped in thousands.
        environment.put("LC_ALL", "C.UTF-8");
        TestTools.Child child = TestTools.inChild(main, environment);
        assertThat(child.status()).as(child.output()).isZero();
        return child.output();
    }
}

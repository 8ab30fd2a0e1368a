package dev.rafter.worker.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.device.Drivers;
import dev.rafter.device.Extent;
import dev.rafter.device.GpuDevice;
import dev.rafter.device.StandIns;
import dev.rafter.device.TestTools;
import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.BlockLimits;
import dev.rafter.model.Check;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Gpu;
import dev.rafter.model.Launch;
import dev.rafter.model.Phase;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.gpu.phases.PhasedRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The official verification on PoCL, which is also altered to behave as devices that are not at hand. */
class BenchmarksOnGpuTest {
    private static final List<String> BENCHMARKS = List.of("npb-ep", "npb-cg", "npb-mg", "npb-ft", "npb-is");

    /** The sizes that a benchmark's kernels take in turn. */
    private static final List<List<Integer>> SIZES = List.of(List.of(33), List.of(256, 1, 1000, 7));

    private static final double LONGEST_SECONDS = 0.1;
    private static final Map<String, Event> OUTCOMES = new HashMap<>();
    private static String output;

    /** The child. It prints each case's name, and then its event. */
    static final class Cases {
        private final String id;
        private final AlteredDevice device;
        private final GpuRunner runner;

        private Cases(String id) {
            this.id = id;
            device = new AlteredDevice(Drivers.open(id));
            runner = new GpuRunner(device, new Watchdog(LONGEST_SECONDS));
        }

        public static void main(String[] args) {
            new Cases(args[0]).all();
        }

        private void all() {
            Gpu pocl = device.gpu;
            device.needs = _ -> new GpuDevice.Needs(192, 0, null, null);
            run("driver", "npb-cg", List.of(64, 256));
            device.needs = _ -> new GpuDevice.Needs(224, 0, 255, 0L);
            run("registers", "npb-mg", List.of(256));
            device.needs = needs -> needs;
            device.gpu = Trials.limited(pocl, 1 << 20, false, 1024, 2 << 10);
            run("buffer", "npb-ft", List.of(32));
            run("shared", "npb-cg", List.of(1024));
            run("hopeless", "npb-is", List.of(32));
            System.out.println("buffers when refused " + device.buffers + ".");

            // Under a watchdog, every launch of over 100 blocks is cut.
            device.gpu = Trials.limited(pocl, 1 << 30, true, 1024, 32 << 10);
            run("uncuttable", "npb-cg", List.of(1));
            BENCHMARKS.forEach(benchmark -> run(benchmark + SIZES.getFirst(), benchmark, SIZES.getFirst()));
            System.out.println("longest " + device.longestSeconds);

            device.gpu = pocl;
            int before = device.buffers;
            device.grid = grid -> Extent.of(Math.max(1, grid.x() - 1));
            run("one short", "npb-is", List.of(33));
            device.grid = grid -> grid;
            System.out.println("buffers for the same class " + (device.buffers - before) + ".");
            BENCHMARKS.forEach(benchmark -> run(benchmark + SIZES.getLast(), benchmark, SIZES.getLast()));
            print("ladder", runner.run(Trials.of(id, "triad:coalesced", 100, 32, Precision.FP64), 0, _ -> {}));

            try (GpuDevice plain = Drivers.open(id)) {
                print(
                        "timed",
                        new GpuRunner(plain, Watchdog.STANDARD)
                                .run(trial(id, "npb-mg", List.of(64, 128)), 0.05, _ -> {}));
            }
            device.gpu = Trials.limited(ConstructedGpus.laptop().gpu(), 1 << 30, true, 256, 32 << 10);
            print("laptop", PhasedRunner.limits(device, trial(id, "npb-mg", List.of(1))));
            device.gpu = ConstructedGpus.card().gpu();
            device.needs = needs -> new GpuDevice.Needs(896, needs.sharedBytes(), 72, 0L);
            print("card", PhasedRunner.limits(device, new Trial(id, "npb-cg", "gpu", Map.of("class", "A"), 1)));
        }

        private void run(String name, String benchmark, List<Integer> sizes) {
            print(name, runner.run(trial(id, benchmark, sizes), 0, _ -> {}));
        }

        private static void print(String name, Event event) {
            System.out.println(name);
            Trials.print(event);
        }
    }

    @BeforeAll
    static void runTheCases() {
        TestTools.Child child = TestTools.inChild(Cases.class, Map.of(), TestTools.pocl());
        output = child.output();
        assertThat(child.status()).as(output).isZero();
        List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
        for (int i = 1; i < lines.size(); i++) {
            String name = lines.get(i - 1);
            Trials.parse(lines.get(i)).ifPresent(event -> OUTCOMES.put(name, event));
        }
    }

    @ParameterizedTest
    @FieldSource("BENCHMARKS")
    void classSIsVerifiedWithOddAndMixedBlocks(String benchmark) {
        for (List<Integer> sizes : SIZES) {
            Run run = run(benchmark + sizes);
            assertThat(run.check()).as("%s: %s", sizes, run.error()).isEqualTo(Check.PASSED);
            assertThat(run.results()).doesNotContainKey("mops");
        }
    }

    @Test
    void aBlockLeftOutFailsEvenWhereTheTrialBeforeWroteItsPart() {
        assertThat(output).contains("buffers for the same class 0.");
        assertThat(run("one short").check()).isEqualTo(Check.FAILED);
        assertThat(run("ladder").check()).isEqualTo(Check.PASSED);
    }

    @Test
    void aRefusalComesBeforeAnyDataAndNamesTheNeedAndTheParameter() {
        assertThat(refusal("driver")).contains("block.multiply=256", "192 threads", "Set block.multiply=192");
        assertThat(refusal("registers")).contains("block.residual=256", "255 registers", "Set block.residual=224");
        assertThat(refusal("buffer")).contains("smaller problem", "4 MiB", "1 MiB");
        assertThat(refusal("shared")).contains("block.multiply=1024", "8.5 KiB", "2 KiB", "Set block.multiply=255");
        assertThat(refusal("hopeless")).contains("scan", "2 KiB");
        assertThat(output).contains("buffers when refused 0.");
    }

    @Test
    void underAWatchdogNoPacketOfLaunchesIsLong() {
        assertThat(Double.parseDouble(output.replaceAll("(?s).*longest (\\S+).*", "$1")))
                .isBetween(0.05, LONGEST_SECONDS);
        assertThat(refusal("uncuttable")).contains("block.start=1", "1.4 s");
    }

    @Test
    void aTimedRunIsTheSumOfItsPhases() {
        Run run = run("timed");
        assertThat(run.succeeded()).as(run.error()).isTrue();
        assertThat(run.results().get("mops")).isCloseTo(58e-6 * 4 * 32 * 32 * 32 / run.time(), withinPercentage(1e-6));
        assertThat(run.phases())
                .extracting(Phase::id)
                .containsExactly("residual", "smooth", "restrict", "prolong", "clear", "norm", "total");
        assertThat(run.phases())
                .extracting(phase -> phase.launch().block())
                .containsExactly(64, 128, 64, 128, 64, 128, 64);
        // Four cycles through five levels. Clearing the finest before a run is no part of it.
        assertThat(run.phases())
                .extracting(phase -> phase.launch().launches())
                .containsExactly(21, 20, 16, 16, 16, 2, 2);
        assertThat(run.launch().launches()).isEqualTo(93);
        assertThat(run.phases())
                .allMatch(phase -> phase.seconds() > 0 && !phase.samples().isEmpty());
        assertThat(run.phases().stream().mapToDouble(Phase::seconds).sum()).isLessThanOrEqualTo(run.time());
        assertThat(run.phases().stream()
                        .mapToDouble(phase -> phase.operations().getOrDefault(Precision.FP64, 0.0))
                        .sum())
                .isEqualTo(run.operations().get(Precision.FP64));
        assertThat(run.phases().stream()
                        .mapToDouble(phase -> phase.bytes().compulsory())
                        .sum())
                .isEqualTo(run.bytes().compulsory());
        assertThat(run.phase("clear").orElseThrow().elements()).isEqualTo(4.0 * (8 + 64 + 512 + 4096));
        assertThat(run.phase("norm").orElseThrow().bytes().requested()).isEqualTo(2 * (8.0 * 32 * 32 * 32 + 8 * 32));
        assertThat(run.launch().transfers().toDeviceBytes()).isEqualTo(8.0 * 32 * 32 * 32);
    }

    @Test
    void theBestOccupancyAllowsForRegistersAndForASmallGrid() {
        Map<String, BlockLimits> card = limits(OUTCOMES.get("card"));
        assertThat(card.values()).allMatch(limits -> limits.blocks().most() == 896);
        // 72 registers leave room for 28 warps, which one block of 896 fills.
        assertThat(card.get("multiply").occupancy()).isEqualTo(896);
        // 14,000 threads reach all 80 multiprocessors only in blocks of up to 177.
        assertThat(card.get("update").occupancy()).isEqualTo(160);
        // 16,384 columns reach 96 compute units in blocks of up to 172.
        assertThat(limits(OUTCOMES.get("laptop")).get("residual").occupancy()).isEqualTo(128);
    }

    @Test
    void throughCudaEventsDivideTheTimeAndEachKernelHasItsOccupancy() throws InterruptedException {
        Trial trial = trial("cuda:0", "npb-is", List.of(96, 256));
        var events = new ArrayList<Event>();
        Workers workers = QuickWorkers.STANDARD.withEnvironment(StandIns.cuda());
        for (Job job : List.of(new Job.TimeOnGpu(List.of(trial), 0.01), new Job.LimitBlocks(trial))) {
            workers.run(job, JvmOptions.gpu(), Duration.ofMinutes(3), events::add);
        }
        Run run = Trials.runs(events).getFirst();
        assertThat(run.succeeded()).as(run.error()).isTrue();
        assertThat(run.operations()).containsOnlyKeys(Precision.INT);
        // The stand-in's clock follows the instructions, and leaves no gaps.
        assertThat(run.phases().stream().mapToDouble(Phase::seconds).sum())
                .isCloseTo(run.time(), withinPercentage(0.1));
        assertThat(run.phase("count").orElseThrow().shareOf(run)).isGreaterThan(0.5);
        assertThat(run.launch().block()).isEqualTo(256);
        assertThat(run.phases()).allMatch(phase -> phase.launch().occupancy().blocks() > 0);
        assertThat(limits(events.stream()
                        .filter(Event.Limited.class::isInstance)
                        .findFirst()
                        .orElseThrow()))
                .containsOnlyKeys("clear", "count", "total", "scan", "note");
    }

    private static Trial trial(String device, String benchmark, List<Integer> sizes) {
        var params = new HashMap<>(Map.of(ProblemClass.PARAMETER, "S"));
        List<PhaseKernel> kernels =
                Kernels.workload(benchmark).orElseThrow().gpuRung("gpu").kernels();
        for (int i = 0; i < kernels.size(); i++) {
            params.put(
                    Launch.blockOf(kernels.get(i).id()),
                    sizes.get(i % sizes.size()).toString());
        }
        return new Trial(device, benchmark, "gpu", params, 1);
    }

    private static Map<String, BlockLimits> limits(Event event) {
        return ((Event.Limited) event)
                .kernels().stream().collect(Collectors.toMap(BlockLimits::phase, limits -> limits));
    }

    private static Run run(String name) {
        assertThat(OUTCOMES.get(name)).isInstanceOf(Event.Timed.class);
        return ((Event.Timed) OUTCOMES.get(name)).run();
    }

    private static String refusal(String name) {
        return ((Event.Refused) OUTCOMES.get(name)).message();
    }
}

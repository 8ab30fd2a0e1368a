package dev.rafter.worker.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.device.TestTools;
import dev.rafter.kernels.Kernels;
import dev.rafter.model.Check;
import dev.rafter.model.Launch;
import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.timing.TrialRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each build takes PoCL seconds, so there are few of those, and many sizes. OclgrindTest has every step in both precisions. */
class LaddersOnPoclTest {
    /** One, primes, just past a tile, and rows that are aligned for wide loads in FP64 alone, or in both precisions. */
    private static final List<Integer> SIDES = List.of(1, 2, 31, 33, 129, 130, 132, 257);

    private static final List<Integer> LENGTHS = List.of(1, 2, 31, 257, 4096, 4097, 70_001);

    private static final List<String> KERNELS = List.of("triad", "matmul", "jacobi", "transpose", "reduce", "nbody");

    /** Whose extreme blocks run in FP32: for its rounding, or since each block is a build of its own anyway. */
    private static final String IN_FP32 =
            "triad:wide-loads|matmul:shared-tiles|jacobi:strips|transpose:(shared-tile|padded)|reduce:many-per-thread";

    /** In one worker, since PoCL takes seconds to load its library for a first build. */
    @Test
    void everyPortableStepIsRightAtAwkwardSizesAndItsExtremeBlocks() throws InterruptedException {
        String device = TestTools.pocl();
        var trials = new ArrayList<Trial>();
        for (Trials.Step step : Trials.portable()) {
            if (KERNELS.contains(step.kernel())) {
                Precision extremes = step.toString().matches(IN_FP32) ? Precision.FP32 : Precision.FP64;
                boolean linear = Kernels.named(step.kernel()).footprint().power() == 1
                        && !step.kernel().equals("nbody");
                for (int n : linear ? LENGTHS : SIDES) {
                    trials.add(step.trial(device, n, step.blocks().byDefault(), Precision.FP64));
                    // Each build of these takes PoCL seconds. OclgrindTest and CudaLabTest run their other blocks.
                    if (!step.toString().matches("matmul:(register-tiles|wide-loads)|nbody:.*")) {
                        trials.add(step.trial(device, n, step.blocks().least(), extremes));
                        trials.add(step.trial(device, n, step.blocks().most(), extremes));
                    }
                }
            }
        }

        List<Event> events = Trials.run(trials, 0);
        assertThat(events).noneMatch(Event.Progress.class::isInstance);
        assertThat(Trials.runs(events)).isNotEmpty().hasSameSizeAs(trials).allSatisfy(run -> {
            assertThat(run.check())
                    .as("%s:%s %s: %s", run.kernel(), run.step(), run.params(), run.error())
                    .isEqualTo(Check.PASSED);
            GpuTrial trial = GpuTrial.of(new Trial(device, run.kernel(), run.step(), run.params(), 1));
            assertThat(run.launch().sharedBytes())
                    .as(run.step())
                    .isEqualTo(trial.step().sharedBytes(trial.setting()));
        });
    }

    @Test
    void aTimedRunCarriesItsCountsItsLaunchAndItsTransfers() throws InterruptedException {
        List<Event> events =
                Trials.run(List.of(Trials.of(TestTools.pocl(), "matmul:shared-tiles", 64, 256, Precision.FP64)), 0.05);
        Run run = Trials.runs(events).getFirst();
        assertThat(events).contains(new Event.Progress(Event.Stage.MEASURE, 0));
        assertThat(events).anyMatch(event -> event instanceof Event.Timed timed && timed.probePerSecond() > 0);
        assertThat(run.succeeded()).isTrue();
        assertThat(run.samples()).isNotEmpty();
        assertThat(run.threads()).isNull();
        assertThat(run.operations()).isEqualTo(Map.of(Precision.FP64, 2.0 * 64 * 64 * 64));
        double matrix = 8 * 64 * 64;
        assertThat(run.bytes().compulsory()).isEqualTo(3 * matrix);
        // Two columns of blocks read A, eight rows of them read B, and C is written once.
        assertThat(run.bytes().requested()).isEqualTo((2 + 8 + 1) * matrix);
        assertThat(run.bytes().levels()).containsOnlyKeys(Level.SHARED);
        Launch launch = run.launch();
        assertThat(launch.blocks()).isEqualTo(16);
        assertThat(launch.launches()).isEqualTo(1);
        assertThat(launch.occupancy()).isNull();
        assertThat(launch.transfers().toDeviceBytes()).isEqualTo(2 * matrix);
        assertThat(launch.transfers().toHostBytes()).isEqualTo(matrix);
        assertThat(launch.transfers().seconds()).isPositive();
    }

    @Test
    void arraysLargerThanTheStagingMemoryGiveTheChecksumOfTheCpu() throws Exception {
        int n = 4_500_001;
        Run onCpu = TrialRunner.run(new Trial("triad", "naive", Map.of("n", "" + n), 1), 0, _ -> {})
                .run();
        Run run = Trials.runs(
                        Trials.run(List.of(Trials.of(TestTools.pocl(), "triad:coalesced", n, 256, Precision.FP64)), 0))
                .getFirst();
        assertThat(run.check()).isEqualTo(Check.PASSED);
        assertThat(run.results().get("checksum")).isCloseTo(onCpu.results().get("checksum"), within(1e-8));
    }
}

package dev.rafter.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.explain.Names;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.lab.Request;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Check;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Occupancy;
import dev.rafter.model.Origin;
import dev.rafter.model.Precision;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Warps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lab, its worker, JCuda and the PTX that ships, on the stand-in for NVIDIA's driver. */
class CudaLabTest {
    private static final Map<String, String> SIZES =
            Map.of("triad", "1103", "reduce", "1103", "matmul", "5", "jacobi", "35", "transpose", "35", "nbody", "9");

    /** Each is also a size at which the wide steps use their wide loads. */
    private static final Map<String, String> PAST_A_TILE = Map.of(
            "triad", "4100", "reduce", "8200", "matmul", "36", "jacobi", "66", "transpose", "68", "nbody", "132");

    @TempDir
    Path home;

    private final Notebook notebook = new Notebook(Study.EMPTY);

    @Test
    void aRunMeasuresTheRoofsAndHasItsOccupancy() throws InterruptedException {
        Run run = lab().run(request("triad", "coalesced", "20000").withParam("block", "128"), notebook, Observer.NONE);

        assertThat(run.succeeded()).as("%s", run).isTrue();
        assertThat(run.params()).containsEntry("precision", "fp32");
        assertThat(run.launch().blocks()).isEqualTo(157);
        assertThat(run.launch().registers()).isEqualTo(48);
        // A partition's 16384 registers hold 10 warps of 1536, so 40 of the 48 warps fit.
        assertThat(run.launch().occupancy().blocks()).isEqualTo(10);
        assertThat(run.launch().occupancy().limiter()).isEqualTo(Occupancy.Limiter.REGISTERS);

        Machine machine = notebook.study().machineOf(run);
        assertThat(machine.device()).isEqualTo("cuda:0");
        assertThat(machine.slope(Level.DRAM, 1)).isPresent();
        assertThat(Precision.values())
                .allMatch(precision -> machine.peak(precision, 1).isPresent());
        assertThat(machine.roofs())
                .filteredOn(roof -> roof.origin() == Origin.THEORETICAL)
                .extracting(Roof::perSecond)
                .containsExactlyInAnyOrder(2 * 2 * 1.5e9, 128 * 2 * 1.5e9, 360e9);
    }

    @Test
    void everyBuildThatAStepCanAskForShipsAndGivesTheRightAnswer() throws InterruptedException {
        Lab lab = lab();
        var requests = new ArrayList<Request>();
        for (KernelInfo kernel : ladders(lab)) {
            assertThat(kernel.runnable()).isEqualTo(kernel.steps());
            for (KernelInfo.StepInfo step : kernel.steps()) {
                Request request = request(kernel.id(), step.id(), SIZES.get(kernel.id()));
                List<Integer> blocks = step.blocks().candidates(32);
                // No other test can run the shuffles, so they too get every size.
                boolean everySize =
                        Stream.of("// builds:", "__shfl").anyMatch(step.source().text()::contains);
                for (int block : everySize ? blocks : List.of(blocks.getLast())) {
                    requests.add(request.withParam("block", Integer.toString(block)));
                }
            }
        }
        assertThat(lab.verify(requests, notebook, Observer.NONE))
                .hasSize(2 * requests.size())
                .filteredOn(run -> run.check() != Check.PASSED)
                .extracting(run -> run.kernel() + ":" + run.step() + run.params() + " " + run.error())
                .isEmpty();
    }

    @Test
    void theWarpsEstimatesAreThoseOfTheAddressesThatThePtxUses() throws InterruptedException, IOException {
        Path log = home.resolve("traffic");
        Lab lab = lab("STAND_IN_TRAFFIC=" + log);
        List<Request> requests = ladders(lab).stream()
                .flatMap(kernel -> kernel.steps().stream()
                        .map(step -> request(kernel.id(), step.id(), PAST_A_TILE.get(kernel.id()))))
                .flatMap(request -> Stream.of(
                        request.withParam("precision", "fp32"),
                        request.withParam("precision", "fp64").withParam("block", "64")))
                .toList();
        List<Run> runs = lab.verify(requests, notebook, Observer.NONE);
        var launches = new ArrayDeque<>(Files.readAllLines(log));
        for (Run run : runs) {
            double sectors = 0;
            double extraPasses = 0;
            for (int i = 0; i < run.launch().launches(); i++) {
                String[] figures = launches.remove().split(" ", -1);
                sectors += Double.parseDouble(figures[0]);
                extraPasses += Double.parseDouble(figures[1]);
            }
            Warps warps = run.launch().warps();
            // Doubles are served by half-warps, which the stand-in's plain count of banks leaves out.
            double slack = run.params().containsValue("fp32") ? 0.05 : 0.25;
            assertThat(run.check()).isEqualTo(Check.PASSED);
            assertThat(warps.total(Warps.Space.GLOBAL, Warps.Access::transactions))
                    .as(Names.run(run))
                    .isCloseTo(sectors, withinPercentage(10));
            assertThat(warps.total(Warps.Space.SHARED, Warps.Access::excess))
                    .as(Names.run(run))
                    .isCloseTo(
                            extraPasses, within(slack * warps.total(Warps.Space.SHARED, Warps.Access::transactions)));
        }
        assertThat(launches).isEmpty();
    }

    @Test
    void aKernelThatDoesNothingGivesAWrongAnswerAndNoTime() throws InterruptedException {
        List<Run> runs = verifyTransposeThenTriad("STAND_IN_KERNEL=transpose:0");
        assertThat(runs).extracting(Run::check).containsExactly(Check.FAILED, Check.PASSED);
        assertThat(runs.getFirst().seconds()).isNull();
    }

    @Test
    void aLaunchThatTheWatchdogStopsIsExplainedAndTheRestGoOn() throws InterruptedException {
        List<Run> runs = verifyTransposeThenTriad("STAND_IN_KERNEL=transpose:702");
        assertThat(runs).extracting(Run::check).containsExactly(Check.NONE, Check.PASSED);
        assertThat(runs.getFirst().error()).contains("drives a display", "smaller size", "CUDA_ERROR_LAUNCH_TIMEOUT");
    }

    @Test
    void aDriverThatCrashesCostsOneRun() throws InterruptedException {
        List<Run> runs = verifyTransposeThenTriad("STAND_IN_KERNEL=transpose:-1");
        assertThat(runs).extracting(Run::check).containsExactly(Check.NONE, Check.PASSED);
        assertThat(runs.getFirst().error()).contains("crashed");
    }

    private List<Run> verifyTransposeThenTriad(String scenario) throws InterruptedException {
        return lab(scenario)
                .verify(
                        List.of(
                                request("transpose", "naive", "9").withParam("precision", "fp32"),
                                request("triad", "naive", "9").withParam("precision", "fp32")),
                        notebook,
                        Observer.NONE);
    }

    private static List<KernelInfo> ladders(Lab lab) throws InterruptedException {
        return lab.device("cuda:0").kernels().stream()
                .filter(KernelInfo::standalone)
                .toList();
    }

    private Lab lab(String... scenario) {
        return new Lab(home, home, QuickWorkers.STANDARD.withEnvironment(StandIns.cuda(scenario)), Effort.BRIEF);
    }

    private static Request request(String kernel, String step, String n) {
        return Request.of(kernel).withDevice("cuda:0").withStep(step).withParam("n", n);
    }
}

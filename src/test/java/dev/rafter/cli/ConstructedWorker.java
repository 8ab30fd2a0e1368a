package dev.rafter.cli;

import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Accelerator;
import dev.rafter.model.Blocks;
import dev.rafter.model.Check;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Discovery;
import dev.rafter.model.Gpu;
import dev.rafter.model.Inventory;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Tuning;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.Link;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A worker with constructed devices, so that the tests hold whatever GPUs the machine has. The card's fastest block is
 * 128, its answer with 64 is wrong, and the step {@code crash} dies. The laptop has no FP64 and no shuffles.
 */
public final class ConstructedWorker {
    static final Workers WITH_GPUS = workers("some");
    static final Workers WITHOUT_GPUS = workers("none");

    private ConstructedWorker() {}

    public static void main(String[] args) throws IOException {
        Link.serve((job, events) -> {
            switch (job) {
                case Job.Describe _ ->
                    events.accept(new Event.Described(new Inventory(Examples.HARDWARE, 1L << 32, List.of())));
                case Job.Discover(Gpu.Api api) -> events.accept(new Event.Discovered(discover(api)));
                case Job.MeasureGpuRoofs roofs ->
                    events.accept(new Event.RoofsSoFar(
                            machine(roofs.device()).roofs().stream()
                                    .filter(roof -> !roof.theoretical())
                                    .toList(),
                            null,
                            1));
                case Job.TimeOnGpu(List<Trial> trials, double _) ->
                    trials.forEach(trial -> events.accept(new Event.Timed(run(trial), null)));
                default -> throw new IllegalArgumentException("Not a GPU's job");
            }
        });
    }

    private static Workers workers(String gpus) {
        return QuickWorkers.of(ConstructedWorker.class.getName(), "-Dgpus=" + gpus);
    }

    private static Discovery discover(Gpu.Api api) {
        if (System.getProperty("gpus").equals("none")) {
            return new Discovery(
                    api,
                    List.of(),
                    List.of(
                            api == Gpu.Api.CUDA
                                    ? new Discovery.Obstacle("The driver is too old.", "Update it.", true)
                                    : new Discovery.Obstacle("There is no platform.", "Install one.", false)));
        }
        Gpu gpu = machine(api.device(0)).gpu();
        var blocks = new Blocks(256, 32, gpu.mostThreadsPerBlock(), true);
        var source = new Source("step.cu", "one\ntwo\nc[i] = a[i];\n");
        var kernel = new KernelInfo(
                "matmul",
                "",
                List.of(new KernelInfo.Parameter("n", 4096, 1, 100_000)),
                List.of(new KernelInfo.Choice(
                        Precision.PARAMETER,
                        "fp32",
                        List.of("fp32", "fp64"),
                        gpu.fp64() ? Map.of() : Map.of("fp64", "It has no FP64."))),
                new KernelInfo.Footprint(24, "n", 2),
                List.of(
                        new KernelInfo.StepInfo("naive", null, false, source, blocks, null),
                        new KernelInfo.StepInfo("coalesced", "uncoalesced-access", false, source, blocks, null),
                        new KernelInfo.StepInfo(
                                "crash", null, false, source, blocks, api == Gpu.Api.CUDA ? null : "It needs CUDA.")));
        return new Discovery(api, List.of(new Accelerator(api.device(0), gpu, List.of(kernel))), List.of());
    }

    private static Run run(Trial trial) {
        if (trial.step().equals("crash")
                && trial.params().get(Precision.PARAMETER).equals("fp32")) {
            Runtime.getRuntime().halt(3);
        }
        Machine machine = machine(trial.device());
        String block = trial.params().get(Launch.BLOCK);
        Run run = trial.step().equals("naive")
                ? ConstructedGpus.ladder(machine).runs().getFirst()
                : Tuning.at(ConstructedGpus.tuned(machine).runs(), Integer.parseInt(block))
                        .orElseThrow();
        return Run.builder(trial.kernel(), trial.step())
                .params(trial.params())
                .seconds(run.seconds())
                .samples(run.samples())
                .operations(run.operations())
                .bytes(run.bytes())
                .dataBytes(run.dataBytes())
                .origins(run.origins())
                .launch(run.launch())
                .check(trial.device().equals("cuda:0") && block.equals("64") ? Check.FAILED : Check.PASSED)
                .build();
    }

    private static Machine machine(String device) {
        return device.equals("cuda:0") ? ConstructedGpus.card() : ConstructedGpus.laptop();
    }
}

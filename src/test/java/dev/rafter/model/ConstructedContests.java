package dev.rafter.model;

import dev.rafter.model.Entrant.Code;
import dev.rafter.model.Entrant.Model;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Comparisons of a matrix product with made-up times, in milliseconds at n=100, 200, 400 and so on. */
public final class ConstructedContests {
    private Study study = Study.EMPTY;

    public ConstructedContests onCpu(Model model, Code code, double... millis) {
        return lane(Constructed.desktop(4), model, code, (run, _) -> run.threads(1), millis);
    }

    public ConstructedContests openAcc(Model model, Mark place, double... millis) {
        return lane(
                Constructed.desktop(4),
                model,
                Code.LIKE,
                (run, _) -> place == Mark.OFFLOADED
                        ? run.threads(1).mark(place).operations(Map.of()).bytes(Bytes.UNKNOWN)
                        : run.threads(1).mark(place),
                millis);
    }

    /** Its transfers take as long at every size. It works in FP32 only if it must. */
    public ConstructedContests onDevice(Machine machine, Code code, double transferMillis, double... millis) {
        var transfers = new Launch.Transfers(2, 1, transferMillis / 1000);
        return lane(
                machine,
                machine.gpu().api() == Gpu.Api.CUDA ? Model.CUDA : Model.OPENCL,
                code,
                (run, n) -> run.params(Map.of(
                                "n", n, Precision.PARAMETER, machine.gpu().fp64() ? "fp64" : "fp32"))
                        .launch(new Launch(256, 64, 1, null, 0, null, null, transfers, null)),
                millis);
    }

    public Study study() {
        return study;
    }

    public Contest contest() {
        return Contest.in(study).getFirst();
    }

    private ConstructedContests lane(
            Machine machine,
            Model model,
            Code code,
            BiFunction<RunBuilder, String, RunBuilder> finish,
            double[] millis) {
        var sweep = new Sweep(study.nextSweepId(), "n", List.of(), null, new Entrant("once", model, code, List.of()));
        study = study.with(machine);
        for (int i = 0; i < millis.length; i++) {
            double n = 100 << i;
            double seconds = millis[i] / 1000;
            String size = Integer.toString(100 << i);
            Run run = finish.apply(
                            Run.builder("matmul", "step")
                                    .id(study.nextRunId())
                                    .machine(study.idFor(machine))
                                    .params(Map.of("n", size))
                                    .seconds(seconds)
                                    .samples(List.of(0.99 * seconds, seconds, 1.01 * seconds))
                                    .operations(Map.of(Precision.FP64, 2 * n * n * n))
                                    .bytes(new Bytes(Map.of(), 32 * n * n))
                                    .dataBytes(24 * n * n)
                                    .check(Check.PASSED),
                            size)
                    .build();
            study = study.with(run).withRunIn(sweep, run);
        }
        return this;
    }
}

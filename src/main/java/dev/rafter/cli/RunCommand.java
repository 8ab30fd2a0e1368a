package dev.rafter.cli;

import dev.rafter.lab.Edits;
import dev.rafter.lab.Lab;
import dev.rafter.model.Run;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rafter run KERNEL[:STEP]} or {@code rafter run FILE}. */
@Command(name = "run")
final class RunCommand implements Action {
    private final Context context;

    @Parameters(paramLabel = "KERNEL[:STEP]|FILE", descriptionKey = "cli.help.target")
    String target = "";

    @Mixin
    MeasuringOptions options = new MeasuringOptions();

    @Mixin
    DraftOptions drafts = new DraftOptions();

    @Mixin
    RoundOptions rounds = new RoundOptions();

    RunCommand(Context context) {
        this.context = context;
    }

    @Override
    public int run() throws InterruptedException {
        Lab lab = options.lab(context);
        var recording = new Recording(context, options);
        return recording.record(() -> {
            Workload workload = new Workloads(lab, context.terminal(), options, drafts, rounds).of(target);
            Optional<Run> parent = Optional.empty();
            if (workload.file() != null) {
                recording.resume();
                parent = Edits.latest(
                                recording.study(),
                                workload.device(),
                                workload.kernel().id())
                        .filter(_ -> !rounds.restart);
            }
            Run run = lab.run(workload.following(parent), recording.notebook(), recording.observer());
            if (run.succeeded()) {
                recording.show(RunReport.of(recording.study(), workload, run));
            }
        });
    }
}

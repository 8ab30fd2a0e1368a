package dev.rafter.cli;

import dev.rafter.explain.Names;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Request;
import dev.rafter.model.Check;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rafter verify [KERNEL[:STEP]...]}. */
@Command(name = "verify")
final class VerifyCommand implements Action {
    private final Context context;

    @Parameters(paramLabel = "KERNEL[:STEP]", descriptionKey = "cli.help.targets")
    List<String> targets = new ArrayList<>();

    @Mixin
    MeasuringOptions options = new MeasuringOptions();

    VerifyCommand(Context context) {
        this.context = context;
    }

    @Override
    public int run() throws InterruptedException {
        Lab lab = options.lab(context);
        var recording = new Recording(context, options);
        return recording.record(() -> {
            var requests = new LinkedHashSet<Request>();
            for (String target : targets.isEmpty()
                    ? lab.inventory().kernels().stream().map(KernelInfo::id).toList()
                    : targets) {
                requests.add(options.request(target, lab));
            }
            recording.show(report(lab.verify(List.copyOf(requests), recording.notebook(), recording.observer())));
        });
    }

    static Text report(List<Run> runs) {
        var table = new Table("<><").headings("step", "threads", "answer");
        runs.stream()
                .collect(Collectors.groupingBy(
                        run -> run.kernel() + ":" + run.step(), LinkedHashMap::new, Collectors.toList()))
                .forEach((step, checks) -> table.row(
                        step,
                        Integer.toString(checks.getFirst().threadCount()),
                        checks.stream().map(VerifyCommand::answer).collect(Collectors.joining(", "))));
        long failed = runs.stream().filter(Recording::failed).count();
        long passed = runs.stream().filter(run -> run.check() == Check.PASSED).count();
        return table.text()
                .blank()
                .paragraph(Messages.get(
                        failed == 0 ? "cli.verify.passed" : "cli.verify.failed", runs.size(), passed, failed));
    }

    private static String answer(Run run) {
        String size = run.params().entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
        return Messages.get("cli.verify.at", Names.answer(run), size);
    }
}

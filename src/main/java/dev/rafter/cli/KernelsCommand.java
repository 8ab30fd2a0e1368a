package dev.rafter.cli;

import dev.rafter.explain.Names;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code rafter kernels}. */
@Command(name = "kernels")
final class KernelsCommand implements Action {
    /** These three are the JSON: their components keep their names. */
    public record KernelEntry(
            String id, String name, String about, List<ParameterEntry> parameters, List<StepEntry> steps) {}

    public record ParameterEntry(String name, int byDefault, int least, int most) {}

    public record StepEntry(
            String id,
            String name,
            String about,
            boolean threaded,
            @Nullable String answers) {}

    private final Context context;

    @Mixin
    CommonOptions options = new CommonOptions();

    KernelsCommand(Context context) {
        this.context = context;
    }

    @Override
    public int run() throws InterruptedException {
        List<KernelEntry> kernels = options.lab(context).inventory().kernels().stream()
                .map(KernelsCommand::entry)
                .toList();
        if (options.json) {
            context.terminal().printJson(Listing.json("kernels", kernels));
        } else {
            var text = new Text();
            kernels.forEach(kernel -> text.add(report(kernel)).blank());
            context.terminal().print(text.paragraph(Messages.get("cli.kernels.next")));
        }
        return Cli.DONE;
    }

    private static KernelEntry entry(KernelInfo kernel) {
        String id = kernel.id();
        return new KernelEntry(
                id,
                Names.kernel(id),
                Names.aboutKernel(id),
                kernel.parameters().stream()
                        .map(each -> new ParameterEntry(each.name(), each.byDefault(), each.least(), each.most()))
                        .toList(),
                kernel.steps().stream()
                        .map(step -> new StepEntry(
                                step.id(),
                                Names.step(id, step.id()),
                                Names.aboutStep(id, step.id()),
                                step.threaded(),
                                step.answers()))
                        .toList());
    }

    private static Text report(KernelEntry kernel) {
        String defaults = kernel.parameters().stream()
                .map(each -> each.name() + "=" + each.byDefault())
                .collect(Collectors.joining(" "));
        var steps = new Table("><<");
        int number = 0;
        for (StepEntry step : kernel.steps()) {
            steps.row(Integer.toString(++number), step.id(), step.about());
        }
        return new Text()
                .paragraph(Messages.get("cli.kernels.title", kernel.id(), kernel.name(), defaults))
                .paragraph("  ", kernel.about())
                .add(steps.text());
    }
}

package dev.rafter.cli;

import dev.rafter.chart.ChartExport;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.ImageFormat;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Palette;
import dev.rafter.files.AtomicFile;
import dev.rafter.files.RunsCsv;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rafter export STUDY -o FILE}. */
@Command(name = "export")
final class ExportCommand implements Action {
    private enum Chart {
        ROOFLINE,
        SWEEP,
        SCALING,
        TRAJECTORY,
        TUNING
    }

    private final Context context;

    @Parameters(paramLabel = "STUDY", descriptionKey = "cli.help.export")
    Path input = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            order = 1,
            descriptionKey = "cli.help.output")
    Path output = Path.of("");

    @Option(names = "--chart", paramLabel = "CHART", order = 2, descriptionKey = "cli.help.chart")
    @Nullable
    String chart;

    @Option(names = "--level", paramLabel = "LEVEL", order = 3, descriptionKey = "cli.help.level")
    @Nullable
    String level;

    @Option(names = "--device", paramLabel = "DEVICE", order = 4, descriptionKey = "cli.help.export-device")
    @Nullable
    String device;

    @Option(names = "--dark", order = 5, descriptionKey = "cli.help.dark")
    boolean dark;

    ExportCommand(Context context) {
        this.context = context;
    }

    @Override
    public int run() {
        Chart kind = Usage.choice("--chart", chart, Chart.values());
        LevelChoice choice = Usage.choice("--level", level, LevelChoice.values());
        Study study = StudyFile.read(input);
        if (sameFile()) {
            throw Problem.badInput("cli.export.itself", output);
        }
        if (endsWith("csv")) {
            if (chart != null || level != null || device != null || dark) {
                context.terminal().say(Messages.get("cli.export.csv-whole"));
            }
            AtomicFile.write(output, RunsCsv.of(study).getBytes(StandardCharsets.UTF_8));
        } else {
            ImageFormat format = Stream.of(ImageFormat.values())
                    .filter(each -> endsWith(each.name()))
                    .findFirst()
                    .orElseThrow(() -> Problem.badInput("cli.export.ending", output));
            if (level != null && (kind == Chart.SWEEP || kind == Chart.SCALING || kind == Chart.TUNING)) {
                context.terminal().say(Messages.get("cli.export.no-level", Usage.spelling(kind)));
            }
            AtomicFile.write(output, render(study, kind, choice, format));
        }
        context.terminal().say(Messages.get("cli.export.written", output));
        return Cli.DONE;
    }

    private byte[] render(Study study, Chart kind, LevelChoice choice, ImageFormat format) {
        if (study.runs().stream().noneMatch(Run::succeeded)
                && study.machines().stream().allMatch(machine -> machine.roofs().isEmpty())) {
            throw Problem.badInput("cli.export.nothing", input);
        }
        try {
            Figure figure = switch (kind) {
                case ROOFLINE ->
                    device == null
                            ? Figures.roofline(
                                    study,
                                    study.machines().getLast(),
                                    study.machines().getLast().allThreads(),
                                    null,
                                    choice)
                            : Figures.roofline(study, deviceIn(study, device), choice)
                                    .orElseThrow();
                case TUNING -> Figures.tuning(study, latest(study, Sweep::variesBlock, "cli.export.no-tuning"), null);
                case SWEEP -> Figures.sweep(study, latest(study, _ -> true, "cli.export.no-sweep"), null);
                case SCALING ->
                    Figures.scaling(study, latest(study, Sweep::variesThreads, "cli.export.no-scaling"), null);
                case TRAJECTORY ->
                    Figures.trajectory(study, latest(study, _ -> true, "cli.export.no-sweep"), null, choice);
            };
            return ChartExport.render(figure, format, dark ? Palette.DARK : Palette.LIGHT);
        } catch (LinkageError | InternalError noFonts) {
            throw Problem.failed("cli.export.no-fonts", noFonts);
        }
    }

    private Sweep latest(Study study, Predicate<Sweep> wanted, String keyIfNone) {
        String id = device == null ? null : deviceIn(study, device);
        return study.sweeps().reversed().stream()
                .filter(wanted)
                .filter(sweep -> id == null
                        || study.runsOf(sweep).stream()
                                .anyMatch(run -> study.machineOf(run).device().equals(id)))
                .findFirst()
                .orElseThrow(() ->
                        Problem.badInput(keyIfNone, id == null ? input : Messages.get("cli.export.part", input, id)));
    }

    /** The study's devices count, and not this computer's. As elsewhere, {@code cuda} stands for {@code cuda:0}. */
    private String deviceIn(Study study, String typed) {
        String wanted = typed.replace(" ", "").toLowerCase(Locale.ROOT);
        List<String> ids =
                study.machines().stream().map(Machine::device).distinct().toList();
        return ids.stream()
                .filter(id -> id.equals(wanted) || id.equals(wanted + ":0"))
                .findFirst()
                .orElseThrow(() -> Problem.badInput("cli.export.no-device", input, typed, String.join(", ", ids)));
    }

    private boolean sameFile() {
        try {
            return Files.isSameFile(input, output);
        } catch (IOException notThereYet) {
            return false;
        }
    }

    private boolean endsWith(String ending) {
        return output.toString().toLowerCase(Locale.ROOT).endsWith("." + ending.toLowerCase(Locale.ROOT));
    }
}

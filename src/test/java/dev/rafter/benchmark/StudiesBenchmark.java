package dev.rafter.benchmark;

import static dev.rafter.benchmark.Tables.header;
import static dev.rafter.benchmark.Tables.row;

import dev.rafter.chart.Drawing;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Look;
import dev.rafter.chart.Palette;
import dev.rafter.files.RunsCsv;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Samples;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.text.Units;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Time and memory against the number of runs. The studies stay in {@code target/benchmark}, to be opened in the window. */
final class StudiesBenchmark {
    private static final List<Integer> SIZES = List.of(200, 2000, 20_000);
    private static final int REPEATS = 3;

    private StudiesBenchmark() {}

    static void run(Path root, Path folder) throws IOException {
        Files.createDirectories(folder);
        Study samples = StudyFile.read(root.resolve("samples/findings-zen3.rafter"))
                .plus(StudyFile.read(root.resolve("samples/matmul-zen3.rafter")));
        // The first pass only warms the JIT up.
        measure(repeated(samples, 1000), folder.resolve("runs-200.rafter"));
        var columns = new ArrayList<Map<String, String>>();
        for (int size : SIZES) {
            columns.add(measure(repeated(samples, size), folder.resolve("runs-" + size + ".rafter")));
        }
        header(Stream.concat(Stream.of("Runs"), SIZES.stream().map("%,d"::formatted))
                .toArray());
        for (String name : columns.getFirst().keySet()) {
            row(Stream.concat(Stream.of(name), columns.stream().map(column -> column.get(name)))
                    .toArray());
        }
    }

    /**
     * The samples' runs over and over, each with a slightly other time. In the first half every other ten are a
     * sweep, and the second half is one chain of rounds.
     */
    private static Study repeated(Study samples, int size) {
        var random = new Random(1);
        List<Run> ladder = samples.runs().stream()
                .filter(run -> run.kernel().equals("matmul"))
                .toList();
        var runs = new ArrayList<Run>();
        var sweeps = new ArrayList<Sweep>();
        for (int i = 1; i <= size; i++) {
            boolean chained = i > size / 2;
            List<Run> from = chained ? ladder : samples.runs();
            Run real = from.get(i % from.size());
            double slower = 1 + random.nextDouble() / 2;
            runs.add(real.toBuilder()
                    .id("r" + i)
                    .parent(i > size / 2 + 1 ? "r" + (i - 1) : null)
                    .seconds(real.time() * slower)
                    .samples(real.samples().stream()
                            .map(seconds -> seconds * slower)
                            .toList())
                    .build());
            if (!chained && i % 20 == 0) {
                sweeps.add(new Sweep(
                        "s" + i / 20,
                        Sweep.THREADS,
                        runs.subList(i - 10, i).stream().map(Run::id).toList()));
            }
        }
        return samples.withRuns(runs, sweeps).withBaseline("r" + (size / 2 + 1));
    }

    private static Map<String, String> measure(Study made, Path file) throws IOException {
        var results = new LinkedHashMap<String, String>();
        results.put("Save", time(() -> {
            StudyFile.write(file, made);
            return file;
        }));
        results.put("File", Units.size((double) Files.size(file)));
        results.put("Read and check", time(() -> StudyFile.read(file)));
        long empty = heap();
        Study study = StudyFile.read(file);
        long read = heap();
        results.put("Heap: the study", Units.size((double) Math.max(0, read - empty)));
        Run last = study.runs().getLast();
        Figure figure = figure(study, last);
        results.put("Heap: its figure", Units.size((double) Math.max(0, heap() - read)));
        results.put("Make the figure", time(() -> figure(study, last)));
        results.put("Draw it, 1200×700", time(() -> draw(figure)));
        Run other = study.runs().get(study.runs().size() - 2);
        results.put(
                "Select a run: its rounds, figure and drawing",
                time(() -> List.of(study.rounds(other), draw(figure(study, other)))));
        results.put(
                "Add a run",
                time(() -> study.with(last.toBuilder().id(study.nextRunId()).build())
                        .numberOf(last)));
        results.put("Remove a run", time(() -> study.without(other).numberOf(last)));
        Study changed = study.change(last.id(), run -> run.mark(Mark.ABANDONED));
        results.put("Tell whether it is unsaved", time(() -> changed.equals(study)));
        results.put("CSV", time(() -> RunsCsv.of(study)));
        return results;
    }

    private static Figure figure(Study study, Run selected) {
        return Figures.roofline(study, null, 1, selected.id(), LevelChoice.AUTO);
    }

    private static BufferedImage draw(Figure figure) {
        var image = new BufferedImage(1200, 700, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        new Drawing(figure, figure.home(), new Look(Palette.LIGHT, false))
                .chart()
                .draw(graphics, new Rectangle2D.Double(0, 0, 1200, 700));
        graphics.dispose();
        return image;
    }

    /** The median. */
    private static String time(Supplier<?> work) {
        var seconds = new ArrayList<Double>();
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            long start = System.nanoTime();
            Objects.requireNonNull(work.get());
            seconds.add((System.nanoTime() - start) * 1e-9);
        }
        return Units.seconds(Samples.median(seconds));
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

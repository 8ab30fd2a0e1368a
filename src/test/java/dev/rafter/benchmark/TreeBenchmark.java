package dev.rafter.benchmark;

import static dev.rafter.benchmark.Tables.header;
import static dev.rafter.benchmark.Tables.ratio;
import static dev.rafter.benchmark.Tables.row;

import dev.rafter.kernels.trees.Attribute;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Generator;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.lab.Request;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Units;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Times {@code c45:best} beside Weka's J48. Weka is GPL, so it is no dependency: {@code WEKA_JAR} names its jars. */
final class TreeBenchmark {
    private static final int ROWS = 100_000;

    /** J48 takes long over each. */
    private static final int TURNS = 2;

    private TreeBenchmark() {}

    static void run(Lab lab) throws IOException, InterruptedException, ReflectiveOperationException {
        var jars = new ArrayList<URL>();
        for (String name : System.getenv()
                .getOrDefault("WEKA_JAR", "/usr/share/java/weka.jar")
                .split(File.pathSeparator, -1)) {
            if (!Files.isRegularFile(Path.of(name))) {
                System.err.println(
                        "Left out trees: there is no " + name + ". Set WEKA_JAR, or on Debian: apt install weka");
                return;
            }
            jars.add(Path.of(name).toUri().toURL());
        }
        try (var weka = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            compare(lab, weka);
        }
    }

    private static void compare(Lab lab, ClassLoader weka) throws InterruptedException, ReflectiveOperationException {
        Object few = instances(weka, Generator.rows(ROWS / 10));
        for (int warming = 0; warming < 3; warming++) {
            train(weka, few);
        }
        Object data = instances(weka, Generator.rows(ROWS));
        double peer = Double.POSITIVE_INFINITY;
        Object tree = null;
        var own = new TreeMap<Integer, Run>();
        for (int turn = 0; turn < TURNS; turn++) {
            for (int threads : IntStream.of(1, Runtime.getRuntime().availableProcessors())
                    .distinct()
                    .toArray()) {
                Run run = lab.run(
                        new Request("c45", KernelInfo.BEST, Map.of("n", Integer.toString(ROWS)), threads, null),
                        new Notebook(Study.EMPTY),
                        Observer.NONE);
                if (!run.succeeded()) {
                    throw new IllegalStateException(run.error());
                }
                own.merge(threads, run, (first, second) -> first.time() <= second.time() ? first : second);
            }
            long start = System.nanoTime();
            tree = train(weka, data);
            peer = Math.min(peer, (System.nanoTime() - start) * 1e-9);
        }
        header("Training on 100,000 rows", "Threads", "Time", "Leaves", "Nodes", "Speed-up");
        Object version = weka.loadClass("weka.core.Version").getField("VERSION").get(null);
        row(
                "Weka " + version + " J48",
                1,
                Units.seconds(peer),
                size(tree, "measureNumLeaves"),
                size(tree, "measureTreeSize"),
                ratio(1));
        for (Run run : own.values()) {
            row(
                    "`c45:best`",
                    run.threadCount(),
                    Units.seconds(run.time()),
                    run.results().get("leaves").intValue(),
                    run.results().get("nodes").intValue(),
                    ratio(peer / run.time()));
        }
    }

    private static Object train(ClassLoader weka, Object data) throws ReflectiveOperationException {
        Object tree =
                weka.loadClass("weka.classifiers.trees.J48").getConstructor().newInstance();
        tree.getClass().getMethod("buildClassifier", data.getClass()).invoke(tree, data);
        return tree;
    }

    private static int size(Object tree, String measure) throws ReflectiveOperationException {
        return ((Number) tree.getClass().getMethod(measure).invoke(tree)).intValue();
    }

    private static Object instances(ClassLoader weka, Dataset data) throws ReflectiveOperationException {
        Class<?> type = weka.loadClass("weka.core.Instances");
        Object instances = type.getConstructor(Reader.class).newInstance(new StringReader(arff(data)));
        type.getMethod("setClassIndex", int.class)
                .invoke(instances, data.attributes().size());
        return instances;
    }

    private static String arff(Dataset data) {
        List<Attribute> columns = new ArrayList<>(data.attributes());
        columns.add(data.target());
        var text = new StringJoiner("\n").add("@relation generated");
        for (Attribute column : columns) {
            String type = column.numeric() ? "numeric" : "{" + String.join(",", column.values()) + "}";
            text.add("@attribute " + column.name() + " " + type);
        }
        text.add("@data");
        for (int row = 0; row < data.rows(); row++) {
            var line = new StringJoiner(",");
            for (Attribute column : columns) {
                double cell = column.at(row);
                line.add(
                        Double.isNaN(cell)
                                ? "?"
                                : column.numeric()
                                        ? Double.toString(cell)
                                        : column.values().get((int) cell));
            }
            text.add(line.toString());
        }
        return text.toString();
    }
}

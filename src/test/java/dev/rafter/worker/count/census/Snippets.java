package dev.rafter.worker.count.census;

import dev.rafter.api.Setup;
import dev.rafter.api.Work;
import dev.rafter.model.Census;
import dev.rafter.worker.own.Sources;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.lang.classfile.ClassFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Many small kernels in one class, so that the compiler runs once for a whole test class. Each is a nested class with
 * the same data, so that what one does with a field says nothing about another's.
 */
final class Snippets {
    static final int N = 1000;

    private static final String DATA = "int n = 1000, m = 10; double d; float f; int k; long l; Team team;"
            + " double[] x = new Random(1).doubles(n + 2).toArray(), y = new double[n + 2];"
            + " float[] p = new float[n + 2]; int[] a = new Random(2).ints(n + 2, 0, n).toArray(), b = new int[n + 2];"
            + " double[][] c = new double[m + 2][m + 2];"
            + " static final VectorSpecies<Double> S = DoubleVector.SPECIES_128;";

    private final List<String> bodies;
    private final String source;
    private final Blueprint blueprint;

    /** @param bodies each the statements of a run, and then after a {@code ##} any further members */
    Snippets(List<String> bodies) {
        this.bodies = bodies;
        var text = new StringBuilder("import java.util.*; import java.util.concurrent.*; import java.util.function.*;"
                + " import java.util.concurrent.atomic.*; import java.util.stream.*; import jdk.incubator.vector.*;"
                + " import dev.rafter.api.*;\n");
        var cases = new StringBuilder();
        for (int i = 0; i < bodies.size(); i++) {
            String[] parts = (bodies.get(i) + "##").split("##", -1);
            text.append(
                    "class K%d { %s\nvoid go() throws Exception { %s\n} %s }\n".formatted(i, DATA, parts[0], parts[1]));
            cases.append("case %d -> { var k = new K%d(); k.team = s.team(); yield () -> { k.go(); return 0; }; }"
                    .formatted(i, i));
        }
        source = text
                + "public class Kernel implements Runnable { final Callable<?> body;"
                + " public Kernel(Setup s) { body = switch (s.integer(\"case\", 0)) { " + cases
                + " default -> null; }; }"
                + " public void run() { try { body.call(); } catch (Exception e) { throw new IllegalStateException(e); } } }";
        blueprint = Sources.blueprint(source);
    }

    Taken take(String body) {
        return take(body, 1);
    }

    Taken take(String body, int threads) {
        int index = bodies.indexOf(body);
        return CensusTaker.take(only(index), Map.of("case", "" + index), threads, _ -> {});
    }

    String line(int number) {
        return source.lines().skip(number - 1L).findFirst().orElseThrow();
    }

    static double sum(Taken taken, ToDoubleFunction<Census.Line> figure) {
        return taken.census().lines().stream().mapToDouble(figure).sum();
    }

    /** Such as {@code FP64=2000 INT=5}. */
    static String operations(Taken taken) {
        return text(taken.census().operations());
    }

    static String functions(Taken taken) {
        var all = new TreeMap<String, Double>();
        taken.census()
                .lines()
                .forEach(line -> line.functions().forEach((name, calls) -> all.merge(name, calls, Double::sum)));
        return text(all);
    }

    private static String text(Map<?, Double> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getKey() + "=" + Math.round(count.getValue()))
                .collect(Collectors.joining(" "));
    }

    /** The other snippets' classes are passed on as they are, as if they were a library. */
    private Blueprint only(int index) {
        return new Blueprint() {
            @Override
            public Map<String, byte[]> classes() {
                var own = new TreeMap<>(blueprint.classes());
                own.keySet().removeIf(name -> !name.matches("Kernel|K" + index + "(\\$.*)?"));
                return own;
            }

            @Override
            public Subject build(Map<String, byte[]> classFiles, Setup setup) {
                var all = new TreeMap<>(blueprint.classes());
                all.putAll(classFiles);
                return blueprint.build(all, setup);
            }

            @Override
            public Optional<Work> declared(Subject subject) {
                return Optional.empty();
            }

            @Override
            public ClassFile classFile() {
                return blueprint.classFile();
            }
        };
    }
}

package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Attribute;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Question;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * C4.5 as a book would give it, for the check: recursive, with the library's sort and true logarithms. It shares no
 * code with the steps, but rounds a row's fractions as they do, to 2⁻³².
 */
final class Reference {
    private static final double UNIT = 0x1p32;
    private static final double TIE = 1e-6;

    private final Dataset data;
    private final int[] labels;
    private final double[][] distinct;
    private final int[][] ranks;

    private record Case(int row, long weight) {}

    private record Option(Question question, double gain, double ratio) {}

    private record Subtree(List<Double> counts, @Nullable Question question, List<Subtree> children) {
        Subtree asLeaf() {
            return new Subtree(counts, null, List.of());
        }

        double rows() {
            return counts.stream().mapToDouble(Double::doubleValue).sum();
        }

        double wrong() {
            return rows() - Collections.max(counts);
        }
    }

    private Reference(Dataset data) {
        this.data = data;
        labels = data.labels();
        distinct = data.attributes().stream().map(Attribute::distinct).toArray(double[][]::new);
        ranks = new int[distinct.length][data.rows()];
        for (int column = 0; column < ranks.length; column++) {
            for (int row = 0; row < labels.length; row++) {
                ranks[column][row] = Arrays.binarySearch(distinct[column], value(row, column));
            }
        }
    }

    /** Each test parts at least two rows from the rest, so a stack in proportion to the rows cannot overflow. */
    static Tree learn(Dataset data) {
        long stackBytes = Math.min(1L << 30, (1L << 20) + 512L * data.rows());
        return CompletableFuture.supplyAsync(
                        () -> new Reference(data).tree(),
                        task -> Thread.ofPlatform()
                                .daemon()
                                .stackSize(stackBytes)
                                .start(task))
                .join();
    }

    private Tree tree() {
        List<Case> all = IntStream.range(0, labels.length)
                .mapToObj(row -> new Case(row, (long) UNIT))
                .toList();
        return Tree.of(
                prune(collapse(grow(all)), all),
                Subtree::children,
                node -> node.question() == null
                        ? Tree.Node.leaf(node.counts())
                        : new Tree.Node(node.counts(), List.of(node.question()), Question.UNKNOWN));
    }

    private Subtree grow(List<Case> cases) {
        Subtree leaf = leaf(cases);
        Question question = leaf.rows() < 4 - TIE || leaf.wrong() <= TIE ? null : choose(cases, leaf.rows());
        if (question == null) {
            return leaf;
        }
        var children = new ArrayList<Subtree>();
        for (List<Case> part : divide(cases, question)) {
            children.add(grow(part));
        }
        return new Subtree(leaf.counts(), question, children);
    }

    private @Nullable Question choose(List<Case> cases, double rows) {
        var options = new ArrayList<Option>();
        for (int column = 0; column < ranks.length; column++) {
            (data.attributes().get(column).numeric() ? threshold(cases, column, rows) : values(cases, column, rows))
                    .ifPresent(options::add);
        }
        boolean allMany = IntStream.range(0, ranks.length).allMatch(this::manyValued);
        double average = options.stream()
                .filter(option -> allMany || !manyValued(option.question().column()))
                .mapToDouble(Option::gain)
                .average()
                .orElse(Double.POSITIVE_INFINITY);
        Question best = null;
        double bestRatio = 0;
        for (Option option : options) {
            if (option.gain() >= average - 1e-3 && option.ratio() > bestRatio + TIE) {
                best = option.question();
                bestRatio = option.ratio();
            }
        }
        return best;
    }

    private boolean manyValued(int column) {
        return data.attributes().get(column).values().size() >= 0.3 * labels.length;
    }

    private Optional<Option> values(List<Case> cases, int column, double rows) {
        long[][] table = new long[data.attributes().get(column).values().size()][data.classes()];
        long[] known = new long[data.classes()];
        for (Case each : cases) {
            if (ranks[column][each.row()] >= 0) {
                table[(int) value(each.row(), column)][labels[each.row()]] += each.weight();
                known[labels[each.row()]] += each.weight();
            }
        }
        double[] sizes = Arrays.stream(table).mapToDouble(Reference::rows).toArray();
        if (Arrays.stream(sizes).filter(size -> size >= 2 - TIE).count() < 2) {
            return Optional.empty();
        }
        double gain =
                (bits(known) - Arrays.stream(table).mapToDouble(Reference::bits).sum()) / rows;
        return Optional.of(option(new Question.EachValue(column, table.length), gain, sizes, rows));
    }

    private Optional<Option> threshold(List<Case> cases, int column, double rows) {
        long[] left = new long[data.classes()];
        long[] right = new long[data.classes()];
        long[] order = new long[cases.size()];
        int known = 0;
        for (int i = 0; i < order.length; i++) {
            Case each = cases.get(i);
            if (ranks[column][each.row()] >= 0) {
                order[known++] = (long) ranks[column][each.row()] << 32 | i;
                right[labels[each.row()]] += each.weight();
            }
        }
        Arrays.sort(order, 0, known);
        double before = bits(right);
        double least = Math.clamp(0.1 * rows(right) / data.classes(), 2, 25) - TIE;
        double best = 0;
        double midpoint = Double.NaN;
        double[] sizes = {};
        int tried = 0;
        for (int place = 0; place + 1 < known; place++) {
            Case each = cases.get((int) order[place]);
            left[labels[each.row()]] += each.weight();
            right[labels[each.row()]] -= each.weight();
            double low = distinct[column][(int) (order[place] >> 32)];
            double high = distinct[column][(int) (order[place + 1] >> 32)];
            if (low + 1e-5 < high && rows(left) >= least && rows(right) >= least) {
                tried++;
                double gain = (before - bits(left) - bits(right)) / rows;
                if (gain > best + TIE) {
                    best = gain;
                    midpoint = low / 2 + high / 2 == high ? low : low / 2 + high / 2;
                    sizes = new double[] {rows(left), rows(right)};
                }
            }
        }
        double gain = tried == 0 ? 0 : best - log2(tried) / rows;
        if (gain < TIE) {
            return Optional.empty();
        }
        int found = Arrays.binarySearch(distinct[column], midpoint + TIE);
        double threshold = distinct[column][found >= 0 ? found : -found - 2];
        return Optional.of(option(new Question.AtMost(column, threshold), gain, sizes, rows));
    }

    private static Option option(Question question, double gain, double[] sizes, double rows) {
        double missing = rows - Arrays.stream(sizes).sum();
        double split = missing > 0 ? missing * log2(rows / missing) : 0;
        for (double size : sizes) {
            split += size > 0 ? size * log2(rows / size) : 0;
        }
        return new Option(question, gain, split < TIE ? 0 : gain * rows / split);
    }

    private List<List<Case>> divide(List<Case> cases, Question question) {
        var parts = new ArrayList<List<Case>>();
        for (int branch = 0; branch < question.branches(); branch++) {
            parts.add(new ArrayList<>());
        }
        var missing = new ArrayList<Case>();
        long[] known = new long[question.branches()];
        for (Case each : cases) {
            double value = value(each.row(), question.column());
            if (Double.isNaN(value)) {
                missing.add(each);
            } else {
                parts.get(question.branch(value)).add(each);
                known[question.branch(value)] += each.weight();
            }
        }
        double rows = rows(known);
        for (int branch = 0; branch < known.length; branch++) {
            double share = rows > TIE ? known[branch] / UNIT / rows : 1.0 / known.length;
            for (Case each : share > TIE ? missing : List.<Case>of()) {
                parts.get(branch).add(new Case(each.row(), (long) (each.weight() * share + 0.5)));
            }
        }
        return parts;
    }

    private static Subtree collapse(Subtree node) {
        if (trainingErrors(node) >= node.wrong() - 1e-3) {
            return node.asLeaf();
        }
        var children = new ArrayList<Subtree>();
        for (Subtree child : node.children()) {
            children.add(collapse(child));
        }
        return new Subtree(node.counts(), node.question(), children);
    }

    private static double trainingErrors(Subtree node) {
        double errors = node.children().isEmpty() ? node.wrong() : 0;
        for (Subtree child : node.children()) {
            errors += trainingErrors(child);
        }
        return errors;
    }

    /** The subtree, counted anew on these cases and pruned. */
    private Subtree prune(Subtree node, List<Case> cases) {
        Subtree leaf = leaf(cases);
        if (node.question() == null) {
            return leaf;
        }
        var children = new ArrayList<Subtree>();
        for (List<Case> part : divide(cases, node.question())) {
            children.add(prune(node.children().get(children.size()), part));
        }
        var kept = new Subtree(leaf.counts(), node.question(), children);
        Subtree largest = children.stream()
                .reduce((best, child) -> child.rows() >= best.rows() - TIE ? child : best)
                .orElseThrow();
        double asLeaf = predictedErrors(leaf);
        double asTree = predictedErrors(kept);
        double asBranch = predictedErrors(largest, cases);
        if (asLeaf <= asTree + 0.1 && asLeaf <= asBranch + 0.1) {
            return leaf;
        }
        return asBranch <= asTree + 0.1 ? prune(largest, cases) : kept;
    }

    private double predictedErrors(Subtree node, List<Case> cases) {
        if (node.question() == null) {
            return predictedErrors(leaf(cases));
        }
        List<List<Case>> parts = divide(cases, node.question());
        double errors = 0;
        for (int branch = 0; branch < parts.size(); branch++) {
            errors += predictedErrors(node.children().get(branch), parts.set(branch, List.of()));
        }
        return errors;
    }

    private static double predictedErrors(Subtree node) {
        double errors = node.children().isEmpty() && node.rows() > TIE ? limit(node.rows(), node.wrong()) : 0;
        for (Subtree child : node.children()) {
            errors += predictedErrors(child);
        }
        return errors;
    }

    /** The errors among n rows that would give as few as e only a quarter of the time. */
    private static double limit(double n, double e) {
        if (e < 1) {
            return (1 - e) * n * (1 - Math.pow(0.25, 1 / n)) + e * limit(n, 1);
        }
        double f = (e + 0.5) / n;
        double z = 0.6744897501960817;
        double spread = z * z / n;
        return f >= 1
                ? Math.max(n, e)
                : n * (f + spread / 2 + Math.sqrt(spread * (f - f * f + spread / 4))) / (1 + spread);
    }

    private Subtree leaf(List<Case> cases) {
        long[] counts = new long[data.classes()];
        for (Case each : cases) {
            counts[labels[each.row()]] += each.weight();
        }
        return new Subtree(Arrays.stream(counts).mapToObj(count -> count / UNIT).toList(), null, List.of());
    }

    private double value(int row, int column) {
        return data.attributes().get(column).at(row);
    }

    private static double rows(long[] weights) {
        long sum = 0;
        for (long weight : weights) {
            sum += weight;
        }
        return sum / UNIT;
    }

    /** The entropy of the classes, times the rows. */
    private static double bits(long[] weights) {
        double rows = rows(weights);
        double bits = 0;
        for (long weight : weights) {
            bits += weight > 0 ? weight / UNIT * log2(rows * UNIT / weight) : 0;
        }
        return bits;
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}

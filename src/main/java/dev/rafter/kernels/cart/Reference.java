package dev.rafter.kernels.cart;

import dev.rafter.kernels.trees.Attribute;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Question;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** CART as a book would give it, for the check. It counts each test's impurity afresh, and shares no code with the steps. */
final class Reference {
    private final Dataset data;
    private final int[] labels;
    private final double[][] distinct;
    private final int[][] ranks;
    private final double price;

    private record Subtree(Tree.Node node, List<Subtree> children, double errors, int splits) {}

    /** A question with the improvement that it brings, or the rows on which it agrees. */
    private record Option(Question question, double merit) {}

    /** The rows that have one value in a column, counted by class or by side. */
    @SuppressWarnings("ArrayRecordComponent") // Groups are never compared.
    private record Group(double value, int[] counts) {}

    Reference(Dataset data) {
        this.data = data;
        labels = data.labels();
        distinct = data.attributes().stream().map(Attribute::distinct).toArray(double[][]::new);
        ranks = new int[distinct.length][data.rows()];
        for (int column = 0; column < ranks.length; column++) {
            for (int row = 0; row < labels.length; row++) {
                ranks[column][row] = Arrays.binarySearch(distinct[column], value(row, column));
            }
        }
        price = leaf(IntStream.range(0, labels.length).toArray()).errors() / 100;
    }

    Tree tree() {
        return Tree.of(grow(IntStream.range(0, labels.length).toArray(), 0), Subtree::children, Subtree::node);
    }

    /** Grows and prunes in one. */
    private Subtree grow(int[] rows, int depth) {
        Subtree leaf = leaf(rows);
        if (rows.length < 20 || depth == 30 || leaf.errors() <= price) {
            return leaf;
        }
        double tie = 1e-12 * rows.length;
        var options = new ArrayList<Option>();
        for (int column = 0; column < ranks.length; column++) {
            best(tests(column, groups(rows, column, data.classes(), row -> labels[row])), tie)
                    .ifPresent(options::add);
        }
        Optional<Option> chosen = best(options, tie);
        if (chosen.isEmpty()) {
            return leaf;
        }
        var questions = new ArrayList<>(List.of(chosen.get().question()));
        IntUnaryOperator own = row -> side(row, List.of(chosen.get().question()), Question.UNKNOWN);
        long[] sent = IntStream.of(0, 1)
                .mapToLong(side -> Arrays.stream(rows)
                        .map(own)
                        .filter(each -> each == side)
                        .count())
                .toArray();
        int larger = sent[0] >= sent[1] ? 0 : 1;
        if (sent[0] + sent[1] < rows.length) {
            IntStream.range(0, ranks.length)
                    .filter(column -> column != chosen.get().question().column())
                    .mapToObj(column -> best(surrogates(column, groups(rows, column, 2, own), larger), 0))
                    .flatMap(Optional::stream)
                    .filter(option -> option.merit() > sent[larger])
                    .sorted(Comparator.comparingDouble(option -> -option.merit()))
                    .limit(5)
                    .forEachOrdered(option -> questions.add(option.question()));
        }
        List<Subtree> children = IntStream.of(0, 1)
                .mapToObj(side -> Arrays.stream(rows)
                        .filter(row -> side(row, questions, larger) == side)
                        .toArray())
                .map(part -> grow(part, depth + 1))
                .toList();
        double errors = children.stream().mapToDouble(Subtree::errors).sum();
        int splits = 1 + children.stream().mapToInt(Subtree::splits).sum();
        return (leaf.errors() - errors) / splits > price
                ? new Subtree(new Tree.Node(leaf.node().counts(), questions, larger), children, errors, splits)
                : leaf;
    }

    /** An option must beat all before it by more than {@code tie}. */
    private static Optional<Option> best(List<Option> options, double tie) {
        Option best = null;
        for (Option option : options) {
            if (option.merit() > (best == null ? 0 : best.merit()) + tie) {
                best = option;
            }
        }
        return Optional.ofNullable(best);
    }

    private List<Option> tests(int column, List<Group> groups) {
        int[] all = sum(groups, data.classes());
        var options = new ArrayList<Option>();
        if (data.attributes().get(column).numeric()) {
            int[] left = new int[all.length];
            for (int at = 0; at + 1 < groups.size(); at++) {
                add(left, groups.get(at));
                options.add(new Option(new Question.Below(column, between(groups, at), 0), improvement(all, left)));
            }
        } else if (all.length == 2 || groups.size() > 16) {
            int most = Arrays.stream(all).max().orElseThrow();
            int commonest = Arrays.stream(all).boxed().toList().indexOf(most);
            List<Group> order = groups.stream()
                    .sorted(Comparator.comparingDouble(
                            group -> (double) group.counts()[commonest] / size(group.counts())))
                    .toList();
            int[] left = new int[all.length];
            double gain = 0;
            int length = 0;
            for (int at = 0; at < order.size(); at++) {
                add(left, order.get(at));
                if (improvement(all, left) > gain + 1e-12 * size(all)) {
                    gain = improvement(all, left);
                    length = at + 1;
                }
            }
            options.add(subset(column, groups, order.subList(0, length), all));
        } else {
            for (int step = 1; 2 * step < 1 << groups.size(); step++) {
                int gray = step ^ (step / 2);
                List<Group> left = IntStream.range(0, groups.size())
                        .filter(at -> (gray & (1 << at)) != 0)
                        .mapToObj(groups::get)
                        .toList();
                options.add(subset(column, groups, left, all));
            }
        }
        return options;
    }

    private Option subset(int column, List<Group> groups, List<Group> left, int[] all) {
        List<Integer> sides = unknownSides(column);
        groups.forEach(group -> sides.set((int) group.value(), 1));
        left.forEach(group -> sides.set((int) group.value(), 0));
        return new Option(new Question.Among(column, sides), improvement(all, sum(left, all.length)));
    }

    /** Nothing, if a side would have fewer than seven rows. */
    private static double improvement(int[] all, int[] left) {
        int[] right = new int[all.length];
        Arrays.setAll(right, label -> all[label] - left[label]);
        return size(left) < 7 || size(right) < 7 ? 0 : impurity(all) - impurity(left) - impurity(right);
    }

    private static double impurity(int[] counts) {
        double rows = size(counts);
        double impurity = 0;
        for (int count : counts) {
            impurity += count * (1 - count / rows);
        }
        return impurity;
    }

    private List<Option> surrogates(int column, List<Group> groups, int larger) {
        int[] all = sum(groups, 2);
        var options = new ArrayList<Option>();
        if (data.attributes().get(column).numeric()) {
            int[] low = new int[2];
            for (int at = 0; at + 1 < groups.size(); at++) {
                add(low, groups.get(at));
                for (int side = 0; side < 2 && size(low) >= 2 && size(all) - size(low) >= 2; side++) {
                    int agreeing = low[side] + all[1 - side] - low[1 - side];
                    options.add(new Option(new Question.Below(column, between(groups, at), side), agreeing));
                }
            }
            return options;
        }
        List<Integer> sides = unknownSides(column);
        int agreeing = 0;
        int second = 0;
        for (Group group : groups) {
            int side = group.counts()[larger] >= group.counts()[1 - larger] ? larger : 1 - larger;
            sides.set((int) group.value(), size(group.counts()) == 0 ? Question.UNKNOWN : side);
            agreeing += group.counts()[side];
            second += side * size(group.counts());
        }
        return second < 2 || size(all) - second < 2
                ? options
                : List.of(new Option(new Question.Among(column, sides), agreeing));
    }

    /** In rising order of value. A row of unknown kind makes its group, but is not counted in it. */
    private List<Group> groups(int[] rows, int column, int kinds, IntUnaryOperator kind) {
        long[] order = Arrays.stream(rows)
                .filter(row -> ranks[column][row] >= 0)
                .mapToLong(row -> (long) ranks[column][row] << 32 | row)
                .sorted()
                .toArray();
        var groups = new ArrayList<Group>();
        for (long key : order) {
            double value = distinct[column][(int) (key >> 32)];
            if (groups.isEmpty() || groups.getLast().value() != value) {
                groups.add(new Group(value, new int[kinds]));
            }
            int each = kind.applyAsInt((int) key);
            if (each != Question.UNKNOWN) {
                groups.getLast().counts()[each]++;
            }
        }
        return groups;
    }

    private static double between(List<Group> groups, int at) {
        double low = groups.get(at).value();
        double high = groups.get(at + 1).value();
        return low / 2 + high / 2 <= low ? high : low / 2 + high / 2;
    }

    private int side(int row, List<Question> questions, int otherwise) {
        for (Question question : questions) {
            double value = value(row, question.column());
            if (!Double.isNaN(value) && question.branch(value) != Question.UNKNOWN) {
                return question.branch(value);
            }
        }
        return otherwise;
    }

    private Subtree leaf(int[] rows) {
        double[] counts = new double[data.classes()];
        for (int row : rows) {
            counts[labels[row]]++;
        }
        List<Double> boxed = Arrays.stream(counts).boxed().toList();
        return new Subtree(Tree.Node.leaf(boxed), List.of(), rows.length - Collections.max(boxed), 0);
    }

    private List<Integer> unknownSides(int column) {
        return new ArrayList<>(
                Collections.nCopies(data.attributes().get(column).values().size(), Question.UNKNOWN));
    }

    private double value(int row, int column) {
        return data.attributes().get(column).at(row);
    }

    private static int[] sum(List<Group> groups, int kinds) {
        int[] sum = new int[kinds];
        groups.forEach(group -> add(sum, group));
        return sum;
    }

    private static void add(int[] sum, Group group) {
        Arrays.setAll(sum, kind -> sum[kind] + group.counts()[kind]);
    }

    private static int size(int[] counts) {
        int size = 0;
        for (int count : counts) {
            size += count;
        }
        return size;
    }
}

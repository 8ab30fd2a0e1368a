package dev.rafter.kernels.c45;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.c45.GainRatio.Candidate;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Each numeric column is sorted once. A split deals each order out to the branches, where it is still in order. A scan
 * now jumps from row to row, and uses one number of each.
 */
public final class Presorted implements Solver<Tree> {
    private final double[][] table;
    private final int[] labels;
    private final int[] arities;
    private final int classes;
    private final Cells cells;
    private final GainRatio criterion;
    private final ThresholdScan scan;
    private final RadixSort sorter;

    /** Each numeric column's values in order. Thresholds are taken from these. */
    private final double[][] values;

    private Node root = new Node();

    /** A node to grow. For each numeric column it has the places of its cases by rising value, the missing ones last. */
    private static final class Task {
        final Node node;
        final Cases cases;
        final int[][] orders;

        Task(Node node, Cases cases, int columns) {
            this.node = node;
            this.cases = cases;
            orders = new int[columns][];
            node.counts = cases.counts;
        }
    }

    public Presorted(Dataset data, Team team) {
        table = data.byRow();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> table[row][column];
        criterion = new GainRatio(arities, labels.length);
        scan = new ThresholdScan(classes);
        sorter = new RadixSort(labels.length);
        values = new double[arities.length][];
        for (int column = 0; column < arities.length; column++) {
            values[column] = new double[arities[column] == 0 ? labels.length : 0];
        }
    }

    @Override
    public void run() {
        root = new Node();
        Cases all = Cases.all(labels, classes);
        var pending = new ArrayDeque<Task>();
        pending.push(presorted(all));
        while (!pending.isEmpty()) {
            Task task = pending.pop();
            if (GainRatio.worthTrying(task.node.counts) && criterion.split(task.node, candidates(task), values)) {
                for (Task child : divide(task)) {
                    pending.push(child);
                }
            }
        }
        Pruning.collapse(root);
        Pruning.prune(root, all, cells);
    }

    private Task presorted(Cases all) {
        var task = new Task(root, all, arities.length);
        for (int column = 0; column < arities.length; column++) {
            if (arities[column] == 0) {
                sorter.sort(cells, column);
                task.orders[column] = new int[labels.length];
                for (int place = 0; place < labels.length; place++) {
                    task.orders[column][place] = sorter.row(place);
                    values[column][place] = sorter.value(place);
                }
            }
        }
        return task;
    }

    private @Nullable Candidate[] candidates(Task task) {
        @Nullable Candidate[] candidates = new Candidate[arities.length];
        for (int column = 0; column < arities.length; column++) {
            candidates[column] = arities[column] > 0
                    ? criterion.nominal(task.cases, cells, column)
                    : numeric(task.cases, task.orders[column], column);
        }
        return candidates;
    }

    private @Nullable Candidate numeric(Cases cases, int[] order, int column) {
        scan.start(cases.counts);
        int known = order.length;
        while (known > 0 && Double.isNaN(table[cases.rows[order[known - 1]]][column])) {
            int i = order[--known];
            scan.leaveOut(cases.labels[i], cases.weights[i]);
        }
        scan.open();
        for (int place = 0; place < known; place++) {
            int i = order[place];
            scan.next(table[cases.rows[i]][column], cases.labels[i], cases.weights[i]);
        }
        return scan.best();
    }

    private Task[] divide(Task task) {
        Cases.Division division = task.cases.divide(task.node, cells);
        Task[] children = new Task[division.parts.length];
        for (int b = 0; b < children.length; b++) {
            children[b] = new Task(task.node.children[b], division.parts[b], arities.length);
        }
        for (int column = 0; column < arities.length; column++) {
            if (arities[column] == 0) {
                int[][] orders = deal(task.orders[column], division);
                for (int b = 0; b < children.length; b++) {
                    children[b].orders[column] = orders[b];
                }
            }
        }
        return children;
    }

    private static int[][] deal(int[] order, Cases.Division division) {
        int[][] orders = new int[division.parts.length][];
        int[] filled = new int[orders.length];
        for (int b = 0; b < orders.length; b++) {
            orders[b] = new int[division.parts[b].size()];
        }
        for (int i : order) {
            int branch = division.branch[i];
            if (branch != Cases.MISSING) {
                orders[branch][filled[branch]++] = division.place[i];
            } else {
                for (int b : division.sharing) {
                    orders[b][filled[b]++] = orders[b].length + division.place[i];
                }
            }
        }
        return orders;
    }

    @Override
    public Tree result() {
        return root.tree();
    }
}

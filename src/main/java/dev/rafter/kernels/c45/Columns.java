package dev.rafter.kernels.c45;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.c45.GainRatio.Candidate;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Entries;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The data is an array of columns, and each sorted list carries its own values and classes. A scan walks along one list,
 * and no longer fetches a row for each number.
 */
public final class Columns implements Solver<Tree> {
    final int[] labels;
    final int[] arities;
    final int classes;
    final Cells cells;
    private final GainRatio criterion;

    /** For each numeric column, the value of each rank. */
    private final double[][] values;

    private Node root = new Node();

    /**
     * A node to grow. For each column it has {@link Entries}, whose rows are places in its cases. A numeric column's are by
     * rising value. A nominal value is its own rank, and a missing one has the rank after the last.
     */
    static final class Task {
        final Node node;
        final Cases cases;
        final long[][] lists;
        final @Nullable Candidate[] candidates;

        Task(Node node, Cases cases, int columns) {
            this.node = node;
            this.cases = cases;
            lists = new long[columns][];
            candidates = new Candidate[columns];
            node.counts = cases.counts;
        }
    }

    public Columns(Dataset data, Team team) {
        double[][] columns = data.byColumn();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> columns[column][row];
        criterion = new GainRatio(arities, labels.length);
        values = new double[arities.length][];
        for (int column = 0; column < arities.length; column++) {
            values[column] = new double[arities[column] == 0 ? labels.length : 0];
            Arrays.fill(values[column], Double.NaN);
        }
    }

    @Override
    public void run() {
        root = new Node();
        var all = new Task(root, Cases.all(labels, classes), arities.length);
        var sorter = new RadixSort(labels.length);
        for (int column = 0; column < arities.length; column++) {
            presort(all, column, sorter);
        }
        grow(all);
        Pruning.collapse(root);
        Pruning.prune(root, all.cases, cells);
    }

    void presort(Task all, int column, RadixSort sorter) {
        long[] list = new long[labels.length];
        all.lists[column] = list;
        if (arities[column] == 0) {
            sorter.sort(cells, column);
            Entries.fill(sorter, labels, list, values[column]);
            return;
        }
        for (int row = 0; row < list.length; row++) {
            double value = cells.at(row, column);
            list[row] = Entries.of(Double.isNaN(value) ? arities[column] : (int) value, labels[row], row);
        }
    }

    /** Grows a whole subtree, depth first. */
    void grow(Task top) {
        var scan = new ThresholdScan(classes);
        var pending = new ArrayDeque<Task>();
        pending.push(top);
        while (!pending.isEmpty()) {
            Task task = pending.pop();
            if (!GainRatio.worthTrying(task.node.counts)) {
                continue;
            }
            for (int column = 0; column < arities.length; column++) {
                search(task, column, scan);
            }
            if (split(task)) {
                Cases.Division division = task.cases.divide(task.node, cells);
                Task[] children = children(task, division);
                for (int column = 0; column < arities.length; column++) {
                    deal(task, column, division, children);
                }
                for (Task child : children) {
                    pending.push(child);
                }
            }
        }
    }

    void search(Task task, int column, ThresholdScan scan) {
        task.candidates[column] = arities[column] > 0
                ? nominal(task.cases, task.lists[column], arities[column])
                : numeric(task.cases, task.lists[column], values[column], scan);
    }

    private @Nullable Candidate nominal(Cases cases, long[] list, int arity) {
        long[] table = new long[(arity + 1) * classes];
        for (long entry : list) {
            table[Entries.rank(entry) * classes + Entries.label(entry)] += cases.weights[Entries.row(entry)];
        }
        return GainRatio.nominal(Arrays.copyOf(table, arity * classes), cases.counts, arity);
    }

    private static @Nullable Candidate numeric(Cases cases, long[] list, double[] byRank, ThresholdScan scan) {
        long[] weights = cases.weights;
        scan.start(cases.counts);
        int known = list.length;
        while (known > 0 && Double.isNaN(byRank[Entries.rank(list[known - 1])])) {
            long entry = list[--known];
            scan.leaveOut(Entries.label(entry), weights[Entries.row(entry)]);
        }
        scan.open();
        for (int place = 0; place < known; place++) {
            long entry = list[place];
            scan.next(byRank[Entries.rank(entry)], Entries.label(entry), weights[Entries.row(entry)]);
        }
        return scan.best();
    }

    boolean split(Task task) {
        return criterion.split(task.node, task.candidates, values);
    }

    Task[] children(Task task, Cases.Division division) {
        Task[] children = new Task[division.parts.length];
        for (int b = 0; b < children.length; b++) {
            children[b] = new Task(task.node.children[b], division.parts[b], arities.length);
        }
        return children;
    }

    /** Deals one list out to the branches, in order. */
    void deal(Task task, int column, Cases.Division division, Task[] children) {
        long[][] lists = new long[children.length][];
        int[] filled = new int[children.length];
        for (int b = 0; b < children.length; b++) {
            lists[b] = new long[children[b].cases.size()];
            children[b].lists[column] = lists[b];
        }
        for (long entry : task.lists[column]) {
            int branch = division.branch[Entries.row(entry)];
            int place = division.place[Entries.row(entry)];
            if (branch != Cases.MISSING) {
                lists[branch][filled[branch]++] = Entries.withRow(entry, place);
            } else {
                for (int b : division.sharing) {
                    lists[b][filled[b]++] = Entries.withRow(entry, lists[b].length + place);
                }
            }
        }
    }

    @Override
    public Tree result() {
        return root.tree();
    }
}

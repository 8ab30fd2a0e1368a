package dev.rafter.kernels.c45;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.c45.GainRatio.Candidate;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.MergeSort;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The data is an array of rows. Every node sorts its rows again by each numeric column, to try the thresholds in order. */
public final class Naive implements Solver<Tree> {
    private final double[][] table;
    private final int[] labels;
    private final int[] arities;
    private final int classes;
    private final Cells cells;
    private final GainRatio criterion;
    private final ThresholdScan scan;
    private final MergeSort sorter;

    /** Each numeric column's values in order, as the root sorted them. Thresholds are taken from these. */
    private final double[][] values;

    private Node root = new Node();

    private record Task(Node node, Cases cases) {}

    public Naive(Dataset data, Team team) {
        table = data.byRow();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> table[row][column];
        criterion = new GainRatio(arities, labels.length);
        scan = new ThresholdScan(classes);
        sorter = new MergeSort(labels.length);
        values = new double[arities.length][0];
    }

    @Override
    public void run() {
        root = new Node();
        Cases all = Cases.all(labels, classes);
        var pending = new ArrayDeque<Task>();
        pending.push(new Task(root, all));
        while (!pending.isEmpty()) {
            Task task = pending.pop();
            Node node = task.node();
            node.counts = task.cases().counts;
            if (GainRatio.worthTrying(node.counts) && criterion.split(node, candidates(task), values)) {
                Cases[] parts = task.cases().divide(node, cells).parts;
                for (int b = 0; b < parts.length; b++) {
                    pending.push(new Task(node.children[b], parts[b]));
                }
            }
        }
        Pruning.collapse(root);
        Pruning.prune(root, all, cells);
    }

    private @Nullable Candidate[] candidates(Task task) {
        @Nullable Candidate[] candidates = new Candidate[arities.length];
        for (int column = 0; column < arities.length; column++) {
            candidates[column] = arities[column] > 0
                    ? criterion.nominal(task.cases(), cells, column)
                    : numeric(task.cases(), column);
        }
        return candidates;
    }

    private @Nullable Candidate numeric(Cases cases, int column) {
        scan.start(cases.counts);
        sorter.clear();
        for (int i = 0; i < cases.size(); i++) {
            double value = table[cases.rows[i]][column];
            if (Double.isNaN(value)) {
                scan.leaveOut(cases.labels[i], cases.weights[i]);
            } else {
                sorter.add(value, i);
            }
        }
        sorter.sort();
        if (values[column].length == 0) {
            values[column] = new double[sorter.size()];
            for (int place = 0; place < sorter.size(); place++) {
                values[column][place] = sorter.key(place);
            }
        }
        scan.open();
        for (int place = 0; place < sorter.size(); place++) {
            int i = sorter.item(place);
            scan.next(sorter.key(place), cases.labels[i], cases.weights[i]);
        }
        return scan.best();
    }

    @Override
    public void reset() {
        Arrays.fill(values, new double[0]);
    }

    @Override
    public Tree result() {
        return root.tree();
    }
}

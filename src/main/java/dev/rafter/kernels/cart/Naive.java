package dev.rafter.kernels.cart;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.MergeSort;
import dev.rafter.kernels.trees.Tree;
import java.util.function.IntConsumer;

/** The data is an array of rows. Every node sorts its rows again by each numeric column, to try the thresholds in order. */
public final class Naive implements Solver<Tree> {
    private final double[][] table;
    private final int[] labels;
    private final int[] arities;
    private final int classes;
    private final Cells cells;
    private final int[] rows;
    private final int[] spare;
    private final byte[] sides;
    private final Gini gini;
    private final Surrogate surrogate = new Surrogate();
    private final MergeSort sorter;
    private Node root;

    public Naive(Dataset data, Team team) {
        table = data.byRow();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> table[row][column];
        rows = new int[labels.length];
        spare = new int[labels.length];
        sides = new byte[labels.length];
        gini = new Gini(classes);
        sorter = new MergeSort(labels.length);
        root = Node.root(rows, labels, classes, arities.length);
    }

    @Override
    public void run() {
        root = Node.root(rows, labels, classes, arities.length);
        grow(root);
        root.prune();
    }

    /** Recurses no deeper than a tree may be, which is 30 levels. */
    private void grow(Node node) {
        if (!node.worthTrying()) {
            return;
        }
        for (int column = 0; column < arities.length; column++) {
            node.candidates[column] = arities[column] > 0
                    ? gini.nominal(node, rows, labels, cells, column, arities[column])
                    : threshold(node, column);
        }
        if (!node.choose(rows, cells, sides)) {
            return;
        }
        for (int column = 0; node.needsSurrogates() && column < arities.length; column++) {
            node.candidates[column] = arities[column] > 0
                    ? Surrogate.nominal(node, rows, sides, cells, column, arities[column])
                    : surrogateThreshold(node, column);
        }
        node.divide(rows, labels, cells, sides);
        partition(rows, node);
        grow(node.children[0]);
        grow(node.children[1]);
    }

    private Split threshold(Node node, int column) {
        gini.start(node);
        sort(node, column, row -> gini.leaveOut(labels[row]));
        gini.open();
        for (int place = 0; place < sorter.size(); place++) {
            gini.next(sorter.key(place), labels[sorter.item(place)]);
        }
        return gini.bestThreshold(column);
    }

    private Split surrogateThreshold(Node node, int column) {
        surrogate.start(node);
        sort(node, column, row -> surrogate.leaveOut(sides[row]));
        for (int place = 0; place < sorter.size(); place++) {
            surrogate.next(sorter.key(place), sides[sorter.item(place)]);
        }
        return surrogate.bestThreshold(column);
    }

    private void sort(Node node, int column, IntConsumer missing) {
        sorter.clear();
        for (int i = node.from; i < node.to; i++) {
            double value = table[rows[i]][column];
            if (Double.isNaN(value)) {
                missing.accept(rows[i]);
            } else {
                sorter.add(value, rows[i]);
            }
        }
        sorter.sort();
    }

    /** Puts the rows of side 0 first, and keeps the order on each side. Each row is written to both, and stays on one. */
    private void partition(int[] list, Node node) {
        int left = node.from;
        int right = 0;
        for (int i = node.from; i < node.to; i++) {
            int row = list[i];
            int side = sides[row];
            list[left] = row;
            spare[right] = row;
            left += 1 - side;
            right += side;
        }
        System.arraycopy(spare, 0, list, left, right);
    }

    @Override
    public Tree result() {
        return root.tree();
    }
}

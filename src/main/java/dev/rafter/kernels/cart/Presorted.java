package dev.rafter.kernels.cart;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tree;
import java.util.Arrays;

/**
 * Each numeric column is sorted once. A split parts each order between the two sides, where it is still in order. A scan
 * now jumps from row to row, and uses one number of each.
 */
public final class Presorted implements Solver<Tree> {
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
    private final RadixSort sorter;

    /** For each numeric column, every node's rows by rising value, the missing ones last. */
    private final int[][] orders;

    private Node root;

    public Presorted(Dataset data, Team team) {
        table = data.byRow();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> table[row][column];
        rows = new int[labels.length];
        spare = new int[labels.length];
        sides = new byte[labels.length];
        gini = new Gini(classes);
        sorter = new RadixSort(labels.length);
        orders = new int[arities.length][];
        Arrays.setAll(orders, column -> new int[arities[column] == 0 ? labels.length : 0]);
        root = Node.root(rows, labels, classes, arities.length);
    }

    @Override
    public void run() {
        for (int column = 0; column < arities.length; column++) {
            if (arities[column] == 0) {
                sorter.sort(cells, column);
                for (int place = 0; place < labels.length; place++) {
                    orders[column][place] = sorter.row(place);
                }
            }
        }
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
        for (int column = 0; column < arities.length; column++) {
            if (arities[column] == 0) {
                partition(orders[column], node);
            }
        }
        grow(node.children[0]);
        grow(node.children[1]);
    }

    private Split threshold(Node node, int column) {
        int[] order = orders[column];
        gini.start(node);
        int known = node.to;
        while (known > node.from && Double.isNaN(table[order[known - 1]][column])) {
            gini.leaveOut(labels[order[--known]]);
        }
        gini.open();
        for (int place = node.from; place < known; place++) {
            gini.next(table[order[place]][column], labels[order[place]]);
        }
        return gini.bestThreshold(column);
    }

    private Split surrogateThreshold(Node node, int column) {
        int[] order = orders[column];
        surrogate.start(node);
        int known = node.to;
        while (known > node.from && Double.isNaN(table[order[known - 1]][column])) {
            surrogate.leaveOut(sides[order[--known]]);
        }
        for (int place = node.from; place < known; place++) {
            surrogate.next(table[order[place]][column], sides[order[place]]);
        }
        return surrogate.bestThreshold(column);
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

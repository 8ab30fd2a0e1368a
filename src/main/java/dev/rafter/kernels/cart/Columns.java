package dev.rafter.kernels.cart;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.Entries;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tree;
import java.util.Arrays;

/**
 * The data is an array of columns, and each sorted list carries its own values and classes. A scan walks along one list,
 * and no longer fetches a row for each number.
 */
public final class Columns implements Solver<Tree> {
    private final int[] labels;
    private final int[] arities;
    private final int classes;
    private final Cells cells;
    private final int[] rows;
    private final byte[] sides;
    private final RadixSort sorter;

    /** For each numeric column, every node's {@link Entries} by rising value, the missing ones last. */
    private final long[][] lists;

    /** For each numeric column, the value of each rank. */
    private final double[][] values;

    private final long[] spareEntries;
    private final int[] spareRows;
    private Node root;

    public Columns(Dataset data, Team team) {
        double[][] columns = data.byColumn();
        labels = data.labels();
        arities = data.arities();
        classes = data.classes();
        cells = (row, column) -> columns[column][row];
        rows = new int[labels.length];
        sides = new byte[labels.length];
        sorter = new RadixSort(labels.length);
        lists = new long[arities.length][];
        values = new double[arities.length][];
        Arrays.setAll(lists, column -> new long[arities[column] == 0 ? labels.length : 0]);
        Arrays.setAll(values, column -> new double[lists[column].length]);
        spareEntries = new long[labels.length];
        spareRows = new int[labels.length];
        root = Node.root(rows, labels, classes, arities.length);
    }

    @Override
    public void run() {
        for (int column = 0; column < arities.length; column++) {
            presort(column, sorter);
        }
        grow(plant());
        root.prune();
    }

    void presort(int column, RadixSort with) {
        if (arities[column] == 0) {
            with.sort(cells, column);
            Entries.fill(with, labels, lists[column], values[column]);
        }
    }

    Node plant() {
        root = Node.root(rows, labels, classes, arities.length);
        return root;
    }

    /** Recurses no deeper than a tree may be, which is 30 levels. */
    private void grow(Node node) {
        if (!node.worthTrying()) {
            return;
        }
        for (int column = 0; column < arities.length; column++) {
            findTest(node, column);
        }
        if (!choose(node)) {
            return;
        }
        for (int column = 0; column < arities.length; column++) {
            findSurrogate(node, column);
        }
        divide(node);
        for (int column = 0; column < arities.length; column++) {
            partition(node, column, spareEntries);
        }
        grow(node.children[0]);
        grow(node.children[1]);
    }

    void findTest(Node node, int column) {
        var gini = new Gini(classes);
        node.candidates[column] = arities[column] > 0
                ? gini.nominal(node, rows, labels, cells, column, arities[column])
                : threshold(node, column, gini);
    }

    private Split threshold(Node node, int column, Gini gini) {
        long[] list = lists[column];
        double[] byRank = values[column];
        gini.start(node);
        int known = node.to;
        while (known > node.from && Double.isNaN(byRank[Entries.rank(list[known - 1])])) {
            gini.leaveOut(Entries.label(list[--known]));
        }
        gini.open();
        for (int place = node.from; place < known; place++) {
            long entry = list[place];
            gini.next(byRank[Entries.rank(entry)], Entries.label(entry));
        }
        return gini.bestThreshold(column);
    }

    boolean choose(Node node) {
        return node.choose(rows, cells, sides);
    }

    void findSurrogate(Node node, int column) {
        if (node.needsSurrogates()) {
            node.candidates[column] = arities[column] > 0
                    ? Surrogate.nominal(node, rows, sides, cells, column, arities[column])
                    : surrogateThreshold(node, column);
        }
    }

    private Split surrogateThreshold(Node node, int column) {
        long[] list = lists[column];
        double[] byRank = values[column];
        var surrogate = new Surrogate();
        surrogate.start(node);
        int known = node.to;
        while (known > node.from && Double.isNaN(byRank[Entries.rank(list[known - 1])])) {
            surrogate.leaveOut(sides[Entries.row(list[--known])]);
        }
        for (int place = node.from; place < known; place++) {
            long entry = list[place];
            surrogate.next(byRank[Entries.rank(entry)], sides[Entries.row(entry)]);
        }
        return surrogate.bestThreshold(column);
    }

    /** Makes the children, and puts the rows of side 0 first. Each row is written to both sides, and stays on one. */
    void divide(Node node) {
        node.divide(rows, labels, cells, sides);
        int left = node.from;
        int right = node.from;
        for (int i = node.from; i < node.to; i++) {
            int row = rows[i];
            int side = sides[row];
            rows[left] = row;
            spareRows[right] = row;
            left += 1 - side;
            right += side;
        }
        System.arraycopy(spareRows, node.from, rows, left, right - node.from);
    }

    /** Parts one sorted list in the same way. */
    void partition(Node node, int column, long[] spare) {
        if (arities[column] > 0) {
            return;
        }
        long[] list = lists[column];
        int left = node.from;
        int right = 0;
        for (int i = node.from; i < node.to; i++) {
            long entry = list[i];
            int side = sides[Entries.row(entry)];
            list[left] = entry;
            spare[right] = entry;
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

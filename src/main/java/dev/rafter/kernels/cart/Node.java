package dev.rafter.kernels.cart;

import dev.rafter.kernels.trees.Cells;
import dev.rafter.kernels.trees.Tree;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A node of the tree while it is grown and pruned. Its rows are a range of the step's lists, from {@code from} up to {@code to}. */
final class Node {
    private static final int LEAST_TO_SPLIT = 20;
    private static final int DEEPEST = 30;
    private static final int MOST_SURROGATES = 5;

    /** A split must save more than one in this many of the root's errors: a complexity parameter of 0.01. */
    private static final int PRICE = 100;

    private static final Node[] NONE = {};

    final int from;
    final int to;
    final int[] counts;

    /** Each column's best test, and then its best surrogate. The step fills them in. */
    final Split[] candidates;

    /** How many rows the test itself sends to each side. */
    final int[] sent = new int[2];

    Node[] children = NONE;
    Split test = Split.NONE;
    private final int depth;
    private final int rootErrors;
    private final Split[] surrogates = new Split[MOST_SURROGATES];
    private int surrogateCount;

    private Node(int from, int to, int[] counts, int columns, int depth, int rootErrors) {
        this.from = from;
        this.to = to;
        this.counts = counts;
        this.depth = depth;
        this.rootErrors = rootErrors;
        candidates = new Split[columns];
    }

    /** Puts all rows in {@code rows}, in order. */
    static Node root(int[] rows, int[] labels, int classes, int columns) {
        int[] counts = new int[classes];
        for (int row = 0; row < labels.length; row++) {
            rows[row] = row;
            counts[labels[row]]++;
        }
        return new Node(0, labels.length, counts, columns, 0, errors(counts));
    }

    /** A node with fewer errors than one split must save would be pruned again. */
    boolean worthTrying() {
        return to - from >= LEAST_TO_SPLIT && depth < DEEPEST && (long) PRICE * errors(counts) > rootErrors;
    }

    /** Takes the best candidate, if there is any, and notes in {@code sides} where it sends each row. */
    boolean choose(int[] rows, Cells cells, byte[] sides) {
        for (Split candidate : candidates) {
            if (candidate.merit > test.merit + Gini.TIE * (to - from)) {
                test = candidate;
            }
        }
        if (test.merit == 0) {
            return false;
        }
        int right = 0;
        int unknown = 0;
        for (int i = from; i < to; i++) {
            int side = test.side(cells.at(rows[i], test.column));
            sides[rows[i]] = (byte) side;
            right += side;
            unknown -= side >> 1;
        }
        sent[1] = right + unknown;
        sent[0] = to - from - unknown - sent[1];
        return true;
    }

    /** Surrogates are looked for only where a row needs them. */
    boolean needsSurrogates() {
        return sent[0] + sent[1] < to - from;
    }

    /** Finds a side for the rows that miss the tested value, and makes the children. */
    void divide(int[] rows, int[] labels, Cells cells, byte[] sides) {
        if (needsSurrogates()) {
            rankSurrogates();
        }
        int classes = counts.length;
        int[] bySide = new int[2 * classes];
        int middle = to;
        for (int i = from; i < to; i++) {
            int row = rows[i];
            if (sides[row] == Split.UNKNOWN) {
                sides[row] = (byte) bySurrogates(row, cells);
            }
            bySide[sides[row] * classes + labels[row]]++;
            middle -= sides[row];
        }
        int columns = candidates.length;
        children = new Node[] {
            new Node(from, middle, Arrays.copyOf(bySide, classes), columns, depth + 1, rootErrors),
            new Node(middle, to, Arrays.copyOfRange(bySide, classes, 2 * classes), columns, depth + 1, rootErrors)
        };
    }

    /** Keeps the few that agree most, if they agree more than sending every row to the larger side would. */
    private void rankSurrogates() {
        candidates[test.column] = Split.NONE;
        while (surrogateCount < MOST_SURROGATES) {
            Split best = Split.NONE;
            for (Split candidate : candidates) {
                best = candidate.merit > best.merit ? candidate : best;
            }
            if (best.merit <= sent[larger()]) {
                return;
            }
            surrogates[surrogateCount++] = best;
            candidates[best.column] = Split.NONE;
        }
    }

    private int bySurrogates(int row, Cells cells) {
        for (int rank = 0; rank < surrogateCount; rank++) {
            int side = surrogates[rank].side(cells.at(row, surrogates[rank].column));
            if (side != Split.UNKNOWN) {
                return side;
            }
        }
        return larger();
    }

    int larger() {
        return sent[1] > sent[0] ? 1 : 0;
    }

    /** Cuts back to the smallest subtree of least cost, which is its errors and a price for each split. Returns that cost. */
    long prune() {
        long asLeaf = (long) PRICE * errors(counts);
        long asTree = children.length == 0 ? asLeaf : children[0].prune() + children[1].prune() + rootErrors;
        if (asLeaf <= asTree) {
            children = NONE;
        }
        return Math.min(asLeaf, asTree);
    }

    private static int errors(int[] counts) {
        int sum = 0;
        int most = 0;
        for (int count : counts) {
            sum += count;
            most = Math.max(most, count);
        }
        return sum - most;
    }

    Tree tree() {
        return Tree.of(this, node -> List.of(node.children), Node::finished);
    }

    private Tree.Node finished() {
        List<Double> rows = Arrays.stream(counts).asDoubleStream().boxed().toList();
        if (children.length == 0) {
            return Tree.Node.leaf(rows);
        }
        var questions = Stream.concat(Stream.of(test), Arrays.stream(surrogates, 0, surrogateCount));
        return new Tree.Node(rows, questions.map(Split::question).toList(), larger());
    }
}

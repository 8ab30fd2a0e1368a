package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Question;
import dev.rafter.kernels.trees.Tree;
import java.util.Arrays;
import java.util.List;

/** A node of the tree while it is grown and pruned. It starts as a leaf. */
final class Node {
    static final Node[] NONE = {};

    /** The weight of each class. */
    long[] counts = {};

    Node[] children = NONE;
    int column;

    /** NaN for a nominal column, which has a branch for each value. */
    double threshold;

    /** The errors of its subtree: on the training rows for collapsing, and then as pruning estimates them. */
    double errors;

    boolean pruned;

    void split(int onColumn, double atThreshold, int branches) {
        column = onColumn;
        threshold = atThreshold;
        children = new Node[branches];
        for (int b = 0; b < branches; b++) {
            children[b] = new Node();
        }
    }

    /** The sign of a difference says which side a number is on, without a branch to guess. */
    int branch(double value) {
        return Double.isNaN(threshold) ? (int) value : (int) (Double.doubleToRawLongBits(threshold - value) >>> 63);
    }

    /** The weight outside the commonest class. */
    static long wrong(long[] counts) {
        long most = 0;
        for (long count : counts) {
            most = Math.max(most, count);
        }
        return Cases.sum(counts) - most;
    }

    Tree tree() {
        return Tree.of(this, node -> List.of(node.children), Node::finished);
    }

    private Tree.Node finished() {
        List<Double> rows = Arrays.stream(counts)
                .mapToObj(count -> (double) count / Cases.ONE)
                .toList();
        Question question = Double.isNaN(threshold)
                ? new Question.EachValue(column, children.length)
                : new Question.AtMost(column, threshold);
        return children.length == 0 ? Tree.Node.leaf(rows) : new Tree.Node(rows, List.of(question), Question.UNKNOWN);
    }
}

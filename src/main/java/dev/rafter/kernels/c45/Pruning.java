package dev.rafter.kernels.c45;

import dev.rafter.kernels.trees.Cells;
import java.util.ArrayDeque;
import java.util.ArrayList;

/** C4.5's pruning, by a pessimistic estimate of the errors. It keeps its own stacks, since a tree can be very deep. */
@SuppressWarnings("NonApiType") // The counter knows what a call of ArrayList does, but not one of any List.
final class Pruning {
    private static final double CONFIDENCE = 0.25;

    /** A normal variable exceeds this with that probability. */
    private static final double Z = 0.6744897501960817;

    /** A smaller tree is preferred even if it makes this many errors more. */
    private static final double ALLOWANCE = 0.1;

    record Visit(Node node, Cases cases) {}

    private Pruning() {}

    /** Makes a leaf of each subtree that gets no more of the training rows right than a leaf would. */
    static void collapse(Node root) {
        ArrayList<Node> nodes = subtree(root);
        for (int at = nodes.size() - 1; at >= 0; at--) {
            Node node = nodes.get(at);
            double asLeaf = (double) Node.wrong(node.counts) / Cases.ONE;
            node.errors = node.children.length == 0 ? asLeaf : errorsBelow(node);
            if (node.errors >= asLeaf - 1e-3) {
                node.children = Node.NONE;
            }
        }
    }

    /** Works from the leaves up, and passes over the subtrees that are pruned already. */
    static void prune(Node root, Cases cases, Cells cells) {
        var stack = new ArrayDeque<Visit>();
        stack.push(new Visit(root, cases));
        while (!stack.isEmpty()) {
            Visit visit = stack.element();
            Node node = visit.node();
            node.counts = visit.cases().counts;
            if (node.children.length > 0 && !node.children[0].pruned) {
                pushChildren(visit, cells, stack);
            } else {
                decide(node, visit.cases(), cells);
                if (node.pruned) {
                    stack.pop();
                }
            }
        }
    }

    /** Keeps the node, makes it a leaf, or raises its largest branch into its place, which must then be pruned anew. */
    private static void decide(Node node, Cases cases, Cells cells) {
        double asLeaf = estimate(cases.counts);
        node.errors = asLeaf;
        node.pruned = true;
        if (node.children.length == 0) {
            return;
        }
        Node largest = node.children[0];
        for (Node child : node.children) {
            if (Cases.sum(child.counts) >= Cases.sum(largest.counts) - Cases.TIE) {
                largest = child;
            }
        }
        double asTree = errorsBelow(node);
        double asBranch = errorsIfGiven(largest, cases, cells);
        if (asLeaf <= Math.min(asTree, asBranch) + ALLOWANCE) {
            node.children = Node.NONE;
        } else if (asBranch <= asTree + ALLOWANCE) {
            node.column = largest.column;
            node.threshold = largest.threshold;
            node.children = largest.children;
            ArrayList<Node> raised = subtree(node);
            for (int at = 0; at < raised.size(); at++) {
                raised.get(at).pruned = false;
            }
        } else {
            node.errors = asTree;
        }
    }

    /** The errors of a subtree if all these cases went through it. */
    private static double errorsIfGiven(Node root, Cases cases, Cells cells) {
        double errors = 0;
        var stack = new ArrayDeque<Visit>();
        stack.push(new Visit(root, cases));
        while (!stack.isEmpty()) {
            Visit visit = stack.pop();
            if (visit.node().children.length == 0) {
                errors += estimate(visit.cases().counts);
            } else {
                pushChildren(visit, cells, stack);
            }
        }
        return errors;
    }

    private static void pushChildren(Visit visit, Cells cells, ArrayDeque<Visit> stack) {
        Cases[] parts = visit.cases().divide(visit.node(), cells).parts;
        for (int b = 0; b < parts.length; b++) {
            stack.push(new Visit(visit.node().children[b], parts[b]));
        }
    }

    private static double errorsBelow(Node node) {
        double errors = 0;
        for (Node child : node.children) {
            errors += child.errors;
        }
        return errors;
    }

    /** Parents come before their children. */
    private static ArrayList<Node> subtree(Node root) {
        var nodes = new ArrayList<Node>();
        nodes.add(root);
        for (int at = 0; at < nodes.size(); at++) {
            for (Node child : nodes.get(at).children) {
                nodes.add(child);
            }
        }
        return nodes;
    }

    /** The upper confidence limit of a leaf's errors. Between no error and one, it follows a straight line. */
    private static double estimate(long[] counts) {
        long weight = Cases.sum(counts);
        if (weight <= Cases.TIE) {
            return 0;
        }
        double rows = (double) weight / Cases.ONE;
        double wrong = (double) Node.wrong(counts) / Cases.ONE;
        if (wrong >= 1) {
            return upperLimit(rows, wrong);
        }
        double ifNone = rows * (1 - Math.pow(CONFIDENCE, 1 / rows));
        return ifNone + wrong * (upperLimit(rows, 1) - ifNone);
    }

    /** Wilson's limit, with a correction for continuity. */
    private static double upperLimit(double rows, double wrong) {
        double seen = wrong + 0.5;
        if (seen >= rows) {
            return Math.max(rows, wrong);
        }
        return rows * (seen + Z * Z / 2 + Z * Math.sqrt(seen * (1 - seen / rows) + Z * Z / 4)) / (rows + Z * Z);
    }
}

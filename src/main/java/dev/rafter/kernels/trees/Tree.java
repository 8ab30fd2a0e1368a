package dev.rafter.kernels.trees;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A finished tree. Its nodes are in a list, level by level, so that nothing has to recurse however deep it is. */
public final class Tree {
    /** Sums of fractional rows that differ by less are equal. */
    private static final double TIE = 1e-6;

    private final List<Node> nodes;
    private final int[] firstChild;

    /**
     * A test or a leaf.
     *
     * @param counts the training rows of each class that come here, which may be fractions
     * @param questions none at a leaf. Any after the first are its surrogates, the best first.
     * @param otherwise the branch for a row that answers no question, or {@link Question#UNKNOWN} to share it among all
     */
    public record Node(List<Double> counts, List<Question> questions, int otherwise) {

        public static Node leaf(List<Double> counts) {
            return new Node(counts, List.of(), Question.UNKNOWN);
        }

        public int branches() {
            return questions.isEmpty() ? 0 : questions.getFirst().branches();
        }

        public double weight() {
            double sum = 0;
            for (double count : counts) {
                sum += count;
            }
            return sum;
        }

        /** The first of the commonest classes. */
        int label() {
            return largest(counts.stream().mapToDouble(Double::doubleValue).toArray());
        }
    }

    private record Share(int node, double weight) {}

    public Tree(List<Node> nodes) {
        this.nodes = List.copyOf(nodes);
        firstChild = new int[nodes.size()];
        int next = 1;
        for (int at = 0; at < firstChild.length; at++) {
            firstChild[at] = next;
            next += nodes.get(at).branches();
        }
    }

    /** Copies a learner's own linked nodes. */
    public static <N> Tree of(N root, Function<N, List<N>> children, Function<N, Node> describe) {
        var all = new ArrayList<>(List.of(root));
        for (int at = 0; at < all.size(); at++) {
            all.addAll(children.apply(all.get(at)));
        }
        return new Tree(all.stream().map(describe).toList());
    }

    public List<Node> nodes() {
        return nodes;
    }

    /** The place in {@link #nodes} of a node's child. */
    public int child(int node, int branch) {
        return firstChild[node] + branch;
    }

    public int leaves() {
        return (int) nodes.stream().filter(node -> node.branches() == 0).count();
    }

    /** The tests on the longest path. */
    public int depth() {
        int depth = 0;
        for (int levelStart = 0; firstChild[levelStart] < nodes.size(); levelStart = firstChild[levelStart]) {
            depth++;
        }
        return depth;
    }

    /** How many of the training rows it gives their own class. */
    public int correct(Dataset data) {
        int correct = 0;
        for (int row = 0; row < data.rows(); row++) {
            if (classify(data, row) == (int) data.target().at(row)) {
                correct++;
            }
        }
        return correct;
    }

    private int classify(Dataset data, int row) {
        double[] votes = new double[data.classes()];
        var pending = new ArrayDeque<>(List.of(new Share(0, 1)));
        while (!pending.isEmpty()) {
            Share share = pending.pop();
            Node node = nodes.get(share.node());
            int branch = branch(node, data, row);
            if (branch != Question.UNKNOWN) {
                pending.push(new Share(child(share.node(), branch), share.weight()));
            } else if (node.weight() > 0) {
                double scale = share.weight() / node.weight();
                for (int each = 0; each < node.branches(); each++) {
                    int child = child(share.node(), each);
                    pending.push(new Share(child, scale * nodes.get(child).weight()));
                }
                for (int label = 0; node.branches() == 0 && label < votes.length; label++) {
                    votes[label] += scale * node.counts().get(label);
                }
            }
        }
        return largest(votes);
    }

    private static int branch(Node node, Dataset data, int row) {
        for (Question question : node.questions()) {
            double value = data.attributes().get(question.column()).at(row);
            if (!Double.isNaN(value) && question.branch(value) != Question.UNKNOWN) {
                return question.branch(value);
            }
        }
        return node.otherwise();
    }

    private static int largest(double[] weights) {
        int best = 0;
        for (int at = 1; at < weights.length; at++) {
            if (weights[at] > weights[best] + TIE) {
                best = at;
            }
        }
        return best;
    }
}

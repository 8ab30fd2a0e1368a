package dev.rafter.kernels.cart;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tasks;
import dev.rafter.kernels.trees.Tree;
import java.util.Arrays;

/**
 * The tree grows a level at a time, and the threads share out each column of each node. Only what a node must do once,
 * for all its columns, leaves threads idle near the root.
 */
public final class Threads implements Solver<Tree> {
    private final Team team;
    private final Columns step;
    private final int columns;
    private final RadixSort[] sorters;
    private final long[][] spares;

    public Threads(Dataset data, Team team) {
        this.team = team;
        step = new Columns(data, team);
        columns = data.attributes().size();
        sorters = new RadixSort[Math.min(team.size(), columns)];
        Arrays.setAll(sorters, _ -> new RadixSort(data.rows()));
        spares = new long[team.size()][data.rows()];
    }

    @Override
    public void run() {
        Tasks.share(team, columns, (member, column) -> step.presort(column, sorters[member]));
        Node root = step.plant();
        Node[] level = root.worthTrying() ? new Node[] {root} : new Node[0];
        while (level.length > 0) {
            level = grow(level);
        }
        root.prune();
    }

    /** Splits these nodes, and returns those of their children that are worth trying. */
    private Node[] grow(Node[] level) {
        int pairs = level.length * columns;
        Tasks.share(team, pairs, (_, task) -> step.findTest(level[task / columns], task % columns));
        boolean[] tested = new boolean[level.length];
        Tasks.share(team, level.length, (_, task) -> tested[task] = step.choose(level[task]));
        Node[] nodes = new Node[level.length];
        int count = 0;
        for (int at = 0; at < level.length; at++) {
            if (tested[at]) {
                nodes[count++] = level[at];
            }
        }
        pairs = count * columns;
        Tasks.share(team, pairs, (_, task) -> step.findSurrogate(nodes[task / columns], task % columns));
        Tasks.share(team, count, (_, task) -> step.divide(nodes[task]));
        Tasks.share(
                team, pairs, (member, task) -> step.partition(nodes[task / columns], task % columns, spares[member]));
        Node[] next = new Node[2 * count];
        int found = 0;
        for (int at = 0; at < count; at++) {
            for (Node child : nodes[at].children) {
                if (child.worthTrying()) {
                    next[found++] = child;
                }
            }
        }
        return Arrays.copyOf(next, found);
    }

    @Override
    public Tree result() {
        return step.result();
    }
}

package dev.rafter.kernels.cart;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tasks;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
        List<Node> level = root.worthTrying() ? List.of(root) : List.of();
        while (!level.isEmpty()) {
            level = grow(level);
        }
        root.prune();
    }

    /** Splits these nodes, and returns those of their children that are worth trying. */
    private List<Node> grow(List<Node> level) {
        Tasks.share(
                team, level.size() * columns, (_, task) -> step.findTest(level.get(task / columns), task % columns));
        boolean[] tested = new boolean[level.size()];
        Tasks.share(team, level.size(), (_, task) -> tested[task] = step.choose(level.get(task)));
        var nodes = new ArrayList<Node>();
        for (int at = 0; at < tested.length; at++) {
            if (tested[at]) {
                nodes.add(level.get(at));
            }
        }
        int pairs = nodes.size() * columns;
        Tasks.share(team, pairs, (_, task) -> step.findSurrogate(nodes.get(task / columns), task % columns));
        Tasks.share(team, nodes.size(), (_, task) -> step.divide(nodes.get(task)));
        Tasks.share(
                team,
                pairs,
                (member, task) -> step.partition(nodes.get(task / columns), task % columns, spares[member]));
        var next = new ArrayList<Node>();
        for (Node node : nodes) {
            for (Node child : node.children) {
                if (child.worthTrying()) {
                    next.add(child);
                }
            }
        }
        return next;
    }

    @Override
    public Tree result() {
        return step.result();
    }
}

package dev.rafter.kernels.c45;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.c45.Columns.Task;
import dev.rafter.kernels.c45.Pruning.Visit;
import dev.rafter.kernels.trees.Dataset;
import dev.rafter.kernels.trees.RadixSort;
import dev.rafter.kernels.trees.Tasks;
import dev.rafter.kernels.trees.Tree;
import java.util.ArrayList;

/**
 * Near the root there are too few nodes to go round, so the threads share out the columns of each level. Further down,
 * a thread takes a whole subtree, which stays in its cache. Pruning takes the same way back up.
 */
@SuppressWarnings("NonApiType") // The counter knows what a call of ArrayList does, but not one of any List.
public final class Threads implements Solver<Tree> {
    /** With this many subtrees for each thread, none is left working alone for long. */
    private static final int PIECES = 8;

    /** Pruning keeps the cases of every level that it shares out. */
    private static final int MOST_LEVELS = 10;

    private final Team team;
    private final Columns step;
    private final int columns;
    private final int small;
    private final RadixSort[] sorters;
    private Node root = new Node();

    private static final class Split {
        final Task task;
        final Cases.Division division;
        final Task[] children;

        Split(Task task, Columns step) {
            this.task = task;
            division = task.cases.divide(task.node, step.cells);
            children = step.children(task, division);
        }
    }

    public Threads(Dataset data, Team team) {
        this.team = team;
        step = new Columns(data, team);
        columns = step.arities.length;
        small = Math.max(data.rows() / (PIECES * team.size()), 100);
        sorters = new RadixSort[Math.min(team.size(), columns)];
        for (int member = 0; member < sorters.length; member++) {
            sorters[member] = new RadixSort(data.rows());
        }
    }

    @Override
    public void run() {
        root = new Node();
        var all = new Task(root, Cases.all(step.labels, step.classes), columns);
        Tasks.share(team, columns, (member, column) -> step.presort(all, column, sorters[member]));
        var subtrees = new ArrayList<Task>();
        var level = new ArrayList<Task>();
        (large(all) ? level : subtrees).add(all);
        while (!level.isEmpty()) {
            level = growLevel(level, subtrees);
        }
        Tasks.share(team, subtrees.size(), (_, number) -> step.grow(subtrees.get(number)));
        Pruning.collapse(root);
        var top = new ArrayList<Visit>();
        top.add(new Visit(root, all.cases));
        prune(top, 1);
    }

    private boolean large(Task task) {
        return task.cases.size() > small && GainRatio.worthTrying(task.node.counts);
    }

    /** Splits all these nodes. Returns their large children, and adds the others to the subtrees. */
    private ArrayList<Task> growLevel(ArrayList<Task> level, ArrayList<Task> subtrees) {
        Tasks.share(team, level.size() * columns, (_, number) -> {
            step.search(level.get(number / columns), number % columns, new ThresholdScan(step.classes));
        });
        var tested = new ArrayList<Task>();
        for (int number = 0; number < level.size(); number++) {
            if (step.split(level.get(number))) {
                tested.add(level.get(number));
            }
        }
        Split[] splits = new Split[tested.size()];
        Tasks.share(team, splits.length, (_, number) -> splits[number] = new Split(tested.get(number), step));
        Tasks.share(team, splits.length * columns, (_, number) -> {
            Split split = splits[number / columns];
            step.deal(split.task, number % columns, split.division, split.children);
        });
        var next = new ArrayList<Task>();
        for (Split split : splits) {
            for (Task child : split.children) {
                (large(child) ? next : subtrees).add(child);
            }
        }
        return next;
    }

    /** Prunes the nodes of one level side by side, after the levels below it. */
    private void prune(ArrayList<Visit> level, int depth) {
        Cases[][] parts = new Cases[level.size()][0];
        Tasks.share(team, level.size(), (_, number) -> {
            Visit visit = level.get(number);
            if (depth < MOST_LEVELS && visit.cases().size() > small && visit.node().children.length > 0) {
                parts[number] = visit.cases().divide(visit.node(), step.cells).parts;
            }
        });
        var below = new ArrayList<Visit>();
        for (int number = 0; number < parts.length; number++) {
            for (int b = 0; b < parts[number].length; b++) {
                below.add(new Visit(level.get(number).node().children[b], parts[number][b]));
            }
        }
        if (!below.isEmpty()) {
            prune(below, depth + 1);
        }
        Tasks.share(team, level.size(), (_, number) -> {
            Pruning.prune(level.get(number).node(), level.get(number).cases(), step.cells);
        });
    }

    @Override
    public Tree result() {
        return root.tree();
    }
}

package dev.rafter.worker.count.census;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which values are made from which. */
final class Graph {
    private final Map<Node, Set<Node>> inputs = new LinkedHashMap<>();
    private final Map<Node, Set<Node>> users = new HashMap<>();

    void add(Node from, Node to) {
        inputs.computeIfAbsent(to, _ -> new LinkedHashSet<>()).add(from);
        users.computeIfAbsent(from, _ -> new LinkedHashSet<>()).add(to);
    }

    boolean hasInputs(Node node) {
        return inputs.containsKey(node);
    }

    /** These nodes and all that go into them, by ways that stay among the allowed ones. */
    Set<Node> before(Stream<Node> nodes, Predicate<Node> allowed) {
        return reach(nodes, inputs, allowed);
    }

    Set<Node> after(Stream<Node> nodes, Predicate<Node> allowed) {
        return reach(nodes, users, allowed);
    }

    /** The groups in which each value is made from every other, so that they go round a loop or a recursion. */
    List<Set<Node>> rounds() {
        var finished = new ArrayList<Node>();
        var visited = new HashSet<Node>();
        inputs.keySet().forEach(node -> visit(node, visited, finished));
        var placed = new HashSet<Node>();
        var rounds = new ArrayList<Set<Node>>();
        for (Node node : finished.reversed()) {
            Set<Node> group = after(Stream.of(node), other -> !placed.contains(other));
            placed.addAll(group);
            if (group.size() > 1 || (!group.isEmpty() && feedsItself(node))) {
                rounds.add(group);
            }
        }
        return rounds;
    }

    private boolean feedsItself(Node node) {
        return inputs.getOrDefault(node, Set.of()).contains(node);
    }

    private void visit(Node node, Set<Node> visited, List<Node> finished) {
        if (visited.add(node)) {
            inputs.getOrDefault(node, Set.of()).forEach(input -> visit(input, visited, finished));
            finished.add(node);
        }
    }

    private static Set<Node> reach(Stream<Node> from, Map<Node, Set<Node>> edges, Predicate<Node> allowed) {
        var reached = new HashSet<Node>();
        var waiting = new ArrayDeque<>(from.toList());
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            if (allowed.test(node) && reached.add(node)) {
                waiting.addAll(edges.getOrDefault(node, Set.of()));
            }
        }
        return reached;
    }
}

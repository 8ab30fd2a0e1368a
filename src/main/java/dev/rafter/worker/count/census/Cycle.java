package dev.rafter.worker.count.census;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A loop in a method's blocks.
 *
 * @param blocks in the order of the code, from the head. One that only leaves, by a break or a return, is not among them.
 */
record Cycle(List<Block> blocks) {
    /** A compiler of structured code lays a loop out from its head, so a backward jump marks one. */
    static List<Cycle> findIn(List<Block> code) {
        var cycles = new ArrayList<Cycle>();
        for (Block head : code) {
            var members = new TreeSet<Block>(Comparator.comparingInt(block -> block.index));
            var waiting = new ArrayDeque<Block>();
            head.predecessors.stream()
                    .filter(block -> block.index >= head.index && block.successors.contains(head))
                    .forEach(waiting::add);
            while (!waiting.isEmpty()) {
                Block block = waiting.remove();
                if (block.index >= head.index && members.add(block) && !block.equals(head)) {
                    waiting.addAll(block.predecessors);
                }
            }
            if (members.contains(head)) {
                cycles.add(new Cycle(List.copyOf(members)));
            }
        }
        return cycles;
    }

    Block head() {
        return blocks.getFirst();
    }

    boolean contains(Block block) {
        return blocks.contains(block);
    }

    Stream<Node> nodes() {
        return blocks.stream().flatMap(block -> block.nodes.stream());
    }

    boolean leavesFrom(Block block) {
        return !blocks.containsAll(block.successors);
    }

    /** Whether the head runs once more than the body, as in any loop but {@code do} and {@code while (true)}. */
    boolean testsFirst() {
        return blocks.getLast().successors.size() == 1;
    }
}

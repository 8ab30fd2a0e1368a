package dev.rafter.worker.count.census;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A basic block: instructions that all run equally often. */
final class Block {
    final int index;
    final List<Node> nodes = new ArrayList<>();
    final Set<Block> successors = new LinkedHashSet<>();

    /** Where an exception in this block may go. */
    final Set<Block> handlers = new LinkedHashSet<>();

    final Set<Block> predecessors = new LinkedHashSet<>();
    boolean catches;

    Block(int index) {
        this.index = index;
    }

    Node last() {
        return nodes.getLast();
    }

    /** The line that has most of its instructions. */
    int mainLine() {
        Map<Integer, Long> sizes =
                nodes.stream().collect(Collectors.groupingBy(node -> node.line, TreeMap::new, Collectors.counting()));
        return Collections.max(sizes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}

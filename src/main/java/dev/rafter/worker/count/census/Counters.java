package dev.rafter.worker.count.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** Gives every counter its place in a thread's array. */
final class Counters {
    /** Unused places at each end keep two threads' counters off one cache line. */
    static final int PADDING = 16;

    /** Block {@code i} has the place {@code PADDING + i}. */
    final List<Block> blocks = new ArrayList<>();

    /** The methods without counters, whose counts are those of their calls. Each comes after those that it calls. */
    final SequencedSet<Routine> derived;

    private final Program program;
    private final Map<Block, Integer> ofBlocks = new HashMap<>();
    private final Map<Block, Integer> entries = new HashMap<>();
    private final Map<Node, Gauge> gauges = new HashMap<>();
    private final Map<Node, Integer> ofNodes = new HashMap<>();
    private int size = PADDING;

    /** @param fine whether every method counts for itself, as it must if a call can fail before it begins */
    Counters(Program program, Arithmetic arithmetic, DataFlow flow, boolean fine) {
        this.program = program;
        program.routines.values().forEach(routine -> blocks.addAll(routine.blocks));
        blocks.forEach(block -> ofBlocks.put(block, size++));
        program.routines
                .values()
                .forEach(routine -> routine.innermost().forEach(loop -> entries.put(loop.head(), size++)));
        program.nodes().forEach(node -> {
            Operation operation = arithmetic.of(node);
            Allocation allocation = Allocation.of(node, program);
            Gauge gauge = operation != null ? operation.lanes() : allocation != null ? allocation.gauge() : null;
            if (gauge != null) {
                gauges.put(node, gauge);
            }
            if (gauge != null || flow.branchesOnData(node)) {
                ofNodes.put(node, size);
                size += 3;
            }
        });
        derived = fine ? new LinkedHashSet<>() : Shortcuts.findIn(program, ofNodes.keySet());
    }

    /** The bytecodes that one count of a block stands for. */
    int instructions(Block block) {
        return block.nodes.size()
                + block.nodes.stream()
                        .flatMap(program::callees)
                        .filter(derived::contains)
                        .mapToInt(callee -> instructions(callee.blocks.getFirst()))
                        .sum();
    }

    /** Fills in the counts of the methods without counters. */
    long[] completed(long[] counts) {
        long[] all = counts.clone();
        for (Routine routine : derived.reversed()) {
            all[of(routine.blocks.getFirst())] = program.callers(routine).stream()
                    .mapToLong(call -> all[of(call.routine.blockOf(call))])
                    .sum();
        }
        return all;
    }

    int size() {
        return size + PADDING;
    }

    int of(Block block) {
        return Objects.requireNonNull(ofBlocks.get(block));
    }

    int entriesTo(Cycle loop) {
        return Objects.requireNonNull(entries.get(loop.head()));
    }

    @Nullable
    Gauge gauge(Node node) {
        return gauges.get(node);
    }

    boolean predicts(Node node) {
        return ofNodes.containsKey(node) && !gauges.containsKey(node);
    }

    /** A gauge's amount, or a branch's mispredictions. */
    int amount(Node node) {
        return Objects.requireNonNull(ofNodes.get(node));
    }

    /** The arrays that a many-dimensional one consists of, or a branch's executions. */
    int events(Node node) {
        return amount(node) + 1;
    }

    /** The executions that a branch's sampled predictions stand for. */
    int predictions(Node node) {
        return amount(node) + 2;
    }
}

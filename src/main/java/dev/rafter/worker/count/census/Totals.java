package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;

/** The counters of all threads, added up after a run. */
final class Totals {
    private final Counters counters;
    private final long[] sums;

    Totals(Counters counters, long[] sums) {
        this.counters = counters;
        this.sums = sums;
    }

    long of(Block block) {
        return sums[counters.of(block)];
    }

    long of(Node node) {
        return of(node.routine.blockOf(node));
    }

    boolean ran(Routine routine) {
        return of(routine.blocks.getFirst()) > 0;
    }

    long entriesTo(Cycle loop) {
        return sums[counters.entriesTo(loop)];
    }

    /** What the node's gauge measured, or without one, how often it ran. */
    long amount(Node node) {
        return counters.gauge(node) == null ? of(node) : sums[counters.amount(node)];
    }

    long arrays(Node node) {
        return node.opcode() == Opcode.MULTIANEWARRAY ? sums[counters.events(node)] : of(node);
    }

    long mispredictions(Node node) {
        long predicted = counters.predicts(node) ? sums[counters.predictions(node)] : 0;
        return predicted == 0 ? 0 : Math.round((double) sums[counters.amount(node)] / predicted * of(node));
    }

    boolean caughtAny() {
        return counters.blocks.stream().anyMatch(block -> block.catches && of(block) > 0);
    }
}

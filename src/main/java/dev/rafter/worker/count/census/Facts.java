package dev.rafter.worker.count.census;

import org.jspecify.annotations.Nullable;

/** What is known of a kernel before it runs. */
record Facts(Program program, Arithmetic arithmetic, DataFlow flow) {
    static Facts of(Program program) {
        var arithmetic = new Arithmetic(program);
        return new Facts(program, arithmetic, new DataFlow(program, arithmetic));
    }

    /** A node's arithmetic, unless it is that of loop control or addressing. */
    @Nullable
    Operation operation(Node node) {
        Operation operation = arithmetic.of(node);
        return operation != null && (operation.floating() || operation.lanes() != null || flow.computes(node))
                ? operation
                : null;
    }
}

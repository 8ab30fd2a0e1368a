package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import dev.rafter.model.Precision;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Adds up what the instructions of one source line did. */
final class LineTotal {
    private final Map<Precision, Double> operations = new EnumMap<>(Precision.class);
    private final Map<String, Double> functions = new HashMap<>();
    private double vectorOperations;
    private double instructions;
    private double allocations;
    private double allocatedBytes;
    private double mispredictions;

    /** @param hoisted whether the JIT has moved the node out of its loop */
    void add(Node node, Facts facts, Totals totals, boolean hoisted) {
        double runs = (double) totals.of(node);
        double amount = (double) totals.amount(node);
        instructions += runs;
        mispredictions += (double) totals.mispredictions(node);
        Operation operation = facts.operation(node);
        if (operation != null) {
            book(operations, operation.precision(), operation.count() * amount);
            vectorOperations += operation.lanes() != null ? operation.count() * amount : 0;
        } else if (facts.flow().compares(node)) {
            book(operations, Precision.INT, runs);
        }
        // A divide is as slow in an address as anywhere else.
        Operation arithmetic = facts.arithmetic().of(node);
        if (!hoisted && arithmetic != null && arithmetic.function() != null) {
            book(functions, arithmetic.function(), amount);
        } else if (facts.program().calls(node, Library.RANDOM)) {
            book(functions, "random", runs);
        }
        Allocation allocation = Allocation.of(node, facts.program());
        if (allocation != null) {
            boolean measured = allocation.gauge() == Gauge.BYTES;
            allocations += measured ? (double) totals.arrays(node) : amount;
            allocatedBytes += measured ? amount : amount * (double) allocation.bytes();
        }
    }

    Census.Line toLine(int line) {
        return new Census.Line(
                line,
                operations,
                vectorOperations,
                functions,
                instructions,
                allocations,
                allocatedBytes,
                mispredictions);
    }

    private static <K> void book(Map<K, Double> totals, K key, double amount) {
        if (amount > 0) {
            totals.merge(key, amount, Double::sum);
        }
    }
}

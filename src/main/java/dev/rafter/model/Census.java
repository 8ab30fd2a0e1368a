package dev.rafter.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one invocation executes, over all threads. Nothing here is sampled.
 *
 * @param lines those that executed anything, in rising order
 * @param uncounted the calls whose work is in no count
 * @param teamwork null when one thread did it all
 */
public record Census(
        List<Line> lines, List<Call> uncounted, @Nullable Teamwork teamwork) {
    public Census {
        lines = List.copyOf(lines);
        uncounted = List.copyOf(uncounted);
    }

    /**
     * One line of source.
     *
     * @param operations by precision
     * @param vectorOperations the part of them that went through the Vector API
     * @param functions the part of them that costs more than an add, by the names of {@link Costs#functions()}
     * @param instructions the bytecodes executed: a rough measure of work of any kind
     * @param allocations the objects and arrays created, even those that the JIT would do without
     * @param mispredictions how often a branch on data went against what its own recent history suggests
     */
    public record Line(
            int line,
            Map<Precision, Double> operations,
            double vectorOperations,
            Map<String, Double> functions,
            double instructions,
            double allocations,
            double allocatedBytes,
            double mispredictions) {
        public Line {
            operations = Frozen.sorted(operations);
            functions = Frozen.sorted(functions);
        }

        public double operationCount() {
            return operations.values().stream().mapToDouble(Double::doubleValue).sum();
        }
    }

    /**
     * A call into a library that Rafter cannot see into.
     *
     * @param method such as {@code Arrays.sort}
     */
    public record Call(String method, int line, double calls) {}

    /**
     * How the threads shared the work, which is measured in bytecodes executed.
     *
     * @param threads the most that had work at the same time
     * @param work that of each thread while others had some too, largest first. Threads that follow one another, as in
     *     one parallel loop after another, share an entry.
     * @param serialWork what was done while no other thread had any
     * @param longestPath the work that must be done in turn: the serial work, and the largest share of each parallel part
     * @param line where the busiest thread does most of its work
     * @param serialLine where most of the serial work is done
     */
    public record Teamwork(
            int threads,
            List<Double> work,
            double serialWork,
            double longestPath,
            int line,
            @Nullable Integer serialLine) {
        public Teamwork {
            work = List.copyOf(work);
        }
    }

    public Map<Precision, Double> operations() {
        var total = new EnumMap<Precision, Double>(Precision.class);
        lines.forEach(
                line -> line.operations().forEach((precision, count) -> total.merge(precision, count, Double::sum)));
        return total;
    }
}

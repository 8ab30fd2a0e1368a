package dev.rafter.worker.roofs.costs;

import dev.rafter.model.Costs;
import org.jspecify.annotations.Nullable;

/** The measurements of one function. */
final class FunctionCost {
    /** More evaluations than a core can have under way. */
    private static final int INDEPENDENT = 256;

    /** The plain loop was vectorised if it takes under this share of the scalar time. Two lanes would give a half. */
    private static final double VECTORISED = 0.7;

    final Formula formula;

    private final Trip throughput;
    private final Trip latency;
    private final @Nullable Trip plain;

    FunctionCost(Formula formula) {
        this.formula = formula;
        Evaluations loops = formula.compile();
        int sample = (formula.instruction() ? 16 : 2) * Evaluations.ARGUMENTS;
        throughput = new Trip(count -> loops.scalar(count, INDEPENDENT), sample).warmedUp(32);
        latency = new Trip(count -> loops.scalar(count, 1), sample);
        plain = formula.instruction() ? new Trip(loops::plain, sample).warmedUp(Evaluations.ARGUMENTS) : null;
    }

    void sample(double seconds) {
        throughput.sample(seconds);
        latency.sample(seconds);
        if (plain != null) {
            plain.sample(seconds);
        }
    }

    /** @param nothing the same loop with no function, whose way from a result to the next argument is no part of it */
    Costs.Function cost(FunctionCost nothing) {
        double scalar = throughput.seconds();
        return new Costs.Function(
                scalar,
                plain != null && plain.seconds() < VECTORISED * scalar ? Double.valueOf(plain.seconds()) : null,
                Math.max(scalar, latency.seconds() - nothing.latency.seconds()));
    }
}

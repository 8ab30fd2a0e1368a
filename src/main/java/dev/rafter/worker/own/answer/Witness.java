package dev.rafter.worker.own.answer;

import dev.rafter.worker.own.Code;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One side of a comparison.
 *
 * @param again another call's outcome, by a skewed clock; the same outcome until there has been a reason to make one
 */
public record Witness(Outcome outcome, Outcome again, Code code, Map<String, String> params) {
    public Witness(Outcome outcome, Code code, Map<String, String> params) {
        this(outcome, outcome, code, params);
    }

    Printout printout() {
        return Printout.of(
                outcome.printed(), again.printed(), Stream.concat(code.literals(), params.values().stream()));
    }
}

package dev.rafter.worker.own.answer;

import dev.rafter.worker.own.Code;
import dev.rafter.worker.own.hooks.Host;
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

    /** Its parameters and its number of threads are given to it, as its literals are. */
    Printout printout() {
        return Printout.of(
                outcome.printed(),
                again.printed(),
                Stream.of(
                                code.literals(),
                                params.values().stream(),
                                Stream.of(Integer.toString(Host.availableProcessors())))
                        .flatMap(each -> each));
    }
}

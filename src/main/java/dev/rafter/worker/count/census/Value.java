package dev.rafter.worker.count.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an operand in one iteration of a loop.
 *
 * @param chains from each place whose content at the start of the iteration goes into it
 * @param name the variable or field that it was read from, or for a row, that of its matrix
 */
record Value(Term term, Map<Atom, Chain> chains, @Nullable String name) {
    static Value unknown() {
        return new Value(Atoms.fresh(), Map.of(), null);
    }

    static Value heldIn(Atom place) {
        return new Value(Term.of(place), Map.of(place, Chain.EMPTY), null);
    }

    /** @param link what lies between each operand and the result */
    static Value computed(Term term, List<Value> operands, IntFunction<Chain> link) {
        var chains = new HashMap<Atom, Chain>();
        for (int i = 0; i < operands.size(); i++) {
            Chain next = link.apply(i);
            operands.get(i).chains.forEach((source, chain) -> chains.merge(source, chain.then(next), Chain::or));
        }
        return new Value(term, chains, null);
    }

    /** Where two branches meet. */
    Value or(Value other) {
        return equals(other)
                ? this
                : computed(term.equals(other.term) ? term : Atoms.fresh(), List.of(this, other), _ -> Chain.EMPTY);
    }

    Value named(@Nullable String variable) {
        return new Value(term, chains, variable != null ? variable : name);
    }
}

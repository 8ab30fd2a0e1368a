package dev.rafter.worker.count.census;

import java.util.HashMap;
import java.util.Map;

/** A value in one iteration of a loop, as a constant plus multiples of atoms. Equal terms are equal values. */
record Term(Map<Atom, Long> multiples, long constant) {
    static Term of(long constant) {
        return new Term(Map.of(), constant);
    }

    static Term of(Atom atom) {
        return new Term(Map.of(atom, 1L), 0);
    }

    boolean isConstant() {
        return multiples.isEmpty();
    }

    Term plus(Term other, long times) {
        var sum = new HashMap<>(multiples);
        other.multiples.forEach((atom, multiple) -> sum.merge(atom, times * multiple, Long::sum));
        sum.values().removeIf(multiple -> multiple == 0);
        return new Term(sum, constant + times * other.constant);
    }
}

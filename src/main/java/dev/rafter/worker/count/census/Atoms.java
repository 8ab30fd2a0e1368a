package dev.rafter.worker.count.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The atoms of one loop, and what they become in its next iteration. */
final class Atoms {
    private final Map<Atom.Form, Atom> known = new HashMap<>();
    private final Map<Atom, Atom> moved = new HashMap<>();

    Atom of(Atom.Kind kind, String name, Term... operands) {
        return known.computeIfAbsent(new Atom.Form(kind, name, List.of(operands)), Atom::new);
    }

    Term result(String operator, List<Term> operands) {
        return Term.of(of(Atom.Kind.RESULT, operator, operands.toArray(Term[]::new)));
    }

    static Term fresh() {
        return Term.of(new Atom(new Atom.Form(Atom.Kind.FRESH, "", List.of())));
    }

    /**
     * What this iteration calls an atom of the next one: the next one's {@code x[i - 1]} is this one's {@code x[i]}.
     *
     * @param written what the iteration leaves in each place, the same on every call
     */
    Atom next(Atom atom, Map<Atom, Value> written) {
        Atom next = moved.get(atom);
        if (next == null) {
            Atom.Form form = atom.form;
            next = form.kind() == Atom.Kind.FRESH
                    ? new Atom(form)
                    : of(
                            form.kind(),
                            form.name(),
                            form.operands().stream()
                                    .map(term -> next(term, written))
                                    .toArray(Term[]::new));
            moved.put(atom, next);
        }
        return next;
    }

    Term next(Term term, Map<Atom, Value> written) {
        Term sum = Term.of(term.constant());
        for (Map.Entry<Atom, Long> multiple : term.multiples().entrySet()) {
            Atom next = next(multiple.getKey(), written);
            Value value = written.get(next);
            sum = sum.plus(value != null ? value.term() : Term.of(next), multiple.getValue());
        }
        return sum;
    }
}

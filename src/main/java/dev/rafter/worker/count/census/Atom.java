package dev.rafter.worker.count.census;

import java.util.List;

/**
 * What a {@link Term} does not take apart. {@link Atoms} makes each only once, so that comparing two is quick however
 * deep their expressions are.
 */
final class Atom {
    enum Kind {
        /** A local. As a value, it is what the local held when the iteration began. */
        LOCAL,
        /** A field or an element, likewise. */
        MEMORY,
        /** The result of an operator, which is the same for the same operands. */
        RESULT,
        /** Something that is different in each iteration, such as a new object. */
        FRESH
    }

    record Form(Kind kind, String name, List<Term> operands) {}

    final Form form;

    Atom(Form form) {
        this.form = form;
    }
}

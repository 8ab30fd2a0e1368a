package dev.rafter.worker.own.flow;

import java.lang.classfile.TypeKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A value on the stack or in a variable.
 *
 * @param places for a reference, where it may point; for a number, what it was computed from
 */
record Operand(Set<String> places, TypeKind kind) {
    static Operand none(TypeKind kind) {
        return new Operand(Set.of(), kind);
    }

    static Set<String> placesOf(List<Operand> operands) {
        var all = new HashSet<String>();
        operands.forEach(operand -> all.addAll(operand.places));
        return all;
    }

    boolean isReference() {
        return kind == TypeKind.REFERENCE;
    }

    Operand and(Set<String> more) {
        if (places.containsAll(more)) {
            return this;
        }
        var all = new HashSet<>(places);
        all.addAll(more);
        return new Operand(all, kind);
    }
}

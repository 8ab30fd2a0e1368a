package dev.rafter.worker.count.code;

import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The operand stack, and the places written so far. A long or a double takes two entries, as it does in the JVM. */
final class Frame {
    final Map<Term, Value> written = new HashMap<>();

    private final List<Value> stack = new ArrayList<>();

    Frame copy() {
        var copy = new Frame();
        copy.written.putAll(written);
        copy.stack.addAll(stack);
        return copy;
    }

    /** Takes in another way of reaching the same point. */
    Frame merge(Frame other) {
        for (int i = 0; i < Math.min(stack.size(), other.stack.size()); i++) {
            stack.set(i, stack.get(i).or(other.stack.get(i)));
        }
        written.replaceAll((place, value) -> value.or(other.written.getOrDefault(place, untouched(place))));
        other.written.forEach((place, value) -> written.putIfAbsent(place, value.or(untouched(place))));
        return this;
    }

    private static Value untouched(Term place) {
        return new Value(null, null, Map.of(place, 0));
    }

    void push(Value value, TypeKind kind) {
        stack.addAll(Collections.nCopies(kind.slotSize(), value));
    }

    Value pop(TypeKind kind) {
        return take(kind.slotSize()).getFirst();
    }

    /** Pops operands, and returns them in the order in which they were pushed. */
    List<Value> pop(List<TypeKind> kinds) {
        var operands = new ArrayList<Value>();
        kinds.reversed().forEach(kind -> operands.addFirst(pop(kind)));
        return operands;
    }

    /** What lay on the stack before the code in hand began, such as a caught exception, is unknown. */
    List<Value> take(int entries) {
        var taken = new ArrayList<Value>();
        for (int i = 0; i < entries; i++) {
            taken.addFirst(stack.isEmpty() ? Value.UNKNOWN : stack.removeLast());
        }
        return taken;
    }

    void shuffle(Opcode opcode) {
        switch (opcode) {
            case POP -> take(1);
            case POP2 -> take(2);
            case DUP -> duplicate(1, 0);
            case DUP_X1 -> duplicate(1, 1);
            case DUP_X2 -> duplicate(1, 2);
            case DUP2 -> duplicate(2, 0);
            case DUP2_X1 -> duplicate(2, 1);
            case DUP2_X2 -> duplicate(2, 2);
            default -> stack.addAll(take(2).reversed());
        }
    }

    private void duplicate(int entries, int under) {
        List<Value> top = take(entries);
        List<Value> below = take(under);
        stack.addAll(top);
        stack.addAll(below);
        stack.addAll(top);
    }
}

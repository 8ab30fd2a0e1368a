package dev.rafter.worker.count.census;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One instruction, or a parameter, and so also the value that it gives. */
final class Node {
    final Routine routine;
    final Instruction instruction;
    final int bytecodeIndex;
    final int line;

    /** For each operand, the nodes that it may come from. A load of a local has one: the stores that reach it. */
    final List<Set<Node>> operands = new ArrayList<>();

    /** The type of the value that it gives or stores, as the stack holds it. */
    TypeKind kind = TypeKind.VOID;

    /** The name of the local that it loads or stores. */
    @Nullable
    String variable;

    Node(Routine routine, Instruction instruction, int bytecodeIndex, int line) {
        this.routine = routine;
        this.instruction = instruction;
        this.bytecodeIndex = bytecodeIndex;
        this.line = line;
    }

    Opcode opcode() {
        return instruction.opcode();
    }

    boolean isInteger() {
        return kind == TypeKind.INT || kind == TypeKind.LONG;
    }

    boolean isFloating() {
        return kind == TypeKind.DOUBLE || kind == TypeKind.FLOAT;
    }

    /** Where an operand comes from, when there is only one such place. */
    Optional<Node> only(int operand) {
        Set<Node> sources = operand < operands.size() ? operands.get(operand) : Set.of();
        return sources.size() == 1 ? Optional.of(sources.iterator().next()) : Optional.empty();
    }

    Stream<Node> sources() {
        return operands.stream().flatMap(Set::stream);
    }
}

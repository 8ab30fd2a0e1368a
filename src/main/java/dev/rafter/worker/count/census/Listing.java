package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** What the census knows of one method's instructions, by their bytecode indices. */
public final class Listing {
    private final Map<Integer, Node> nodes = new HashMap<>();
    private final ToLongFunction<Node> executions;

    Listing(List<Node> instructions, ToLongFunction<Node> executions) {
        instructions.forEach(node -> nodes.put(node.bytecodeIndex, node));
        this.executions = executions;
    }

    public long executions(int index) {
        Node node = nodes.get(index);
        return node == null ? 0 : executions.applyAsLong(node);
    }

    public int line(int index) {
        return at(index).line;
    }

    /** The variable or field that an operand was read from, or for a row, that of its matrix. */
    public Optional<String> nameOfOperand(int index, int operand) {
        return at(index).only(operand).flatMap(Listing::name);
    }

    /** The variable or field that an instruction's result goes straight into. */
    public Optional<String> nameOfResult(int index) {
        Node next = nodes.get(index + at(index).instruction.sizeInBytes());
        if (next == null) {
            return Optional.empty();
        }
        if (next.opcode() == Opcode.CHECKCAST) {
            return nameOfResult(next.bytecodeIndex);
        }
        boolean stores = next.instruction instanceof StoreInstruction
                || next.opcode() == Opcode.PUTFIELD
                || next.opcode() == Opcode.PUTSTATIC;
        return stores ? ownName(next) : Optional.empty();
    }

    private static Optional<String> name(Node node) {
        return ownName(node).or(() -> switch (node.instruction) {
            case ArrayLoadInstruction _, TypeCheckInstruction _, LoadInstruction _, StoreInstruction _ ->
                node.only(0).flatMap(Listing::name);
            default -> Optional.empty();
        });
    }

    /** The compiler keeps a captured variable in a field {@code val$x}, and the array of a for-each loop in {@code arr$}. */
    private static Optional<String> ownName(Node node) {
        return node.instruction instanceof FieldInstruction field
                ? Optional.of(field.name().stringValue().replace("val$", ""))
                : Optional.ofNullable(node.variable).filter(variable -> !variable.endsWith("$"));
    }

    private Node at(int index) {
        return Objects.requireNonNull(nodes.get(index));
    }
}

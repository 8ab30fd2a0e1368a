package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The locals that step evenly through one loop, and the tests that compare them with a limit. */
final class LoopControl {
    private final Cycle loop;
    private final Arithmetic arithmetic;
    private final Program program;
    private final Map<Integer, List<Node>> stores;
    private final Set<Integer> stepping = new HashSet<>();

    LoopControl(Cycle loop, Program program, Arithmetic arithmetic) {
        this.loop = loop;
        this.program = program;
        this.arithmetic = arithmetic;
        stores = loop.nodes()
                .filter(node -> Operands.slot(node) >= 0 && !isLoad(node))
                .collect(Collectors.groupingBy(Operands::slot));
        stores.forEach((slot, all) -> {
            if (all.stream().allMatch(this::isStep)) {
                stepping.add(slot);
            }
        });
    }

    /** For each local that steps, its loads and stores in the loop. */
    Collection<List<Node>> steppers() {
        return loop.nodes()
                .filter(node -> stepping.contains(Operands.slot(node)))
                .collect(Collectors.groupingBy(Operands::slot))
                .values();
    }

    Stream<Node> exits() {
        return loop.blocks().stream().filter(loop::leavesFrom).map(Block::last);
    }

    Stream<Node> tests() {
        return exits().filter(exit ->
                exit.sources().allMatch(this::isRegular) && !exit.sources().allMatch(this::isSteady));
    }

    private boolean isStep(Node store) {
        if (store.opcode().kind() == Opcode.Kind.INCREMENT) {
            return true;
        }
        Node sum = store.only(0).orElse(store);
        return store.isInteger()
                && isAny(sum, "add", "sub")
                && sum.sources().anyMatch(term -> isLoad(term) && Operands.slot(term) == Operands.slot(store))
                && sum.sources().anyMatch(this::isSteady);
    }

    /** Whether it is worked out from the counters and from what stands still, as {@code i * i + 1} is. */
    private boolean isRegular(Node node) {
        if (isLoad(node) && stepping.contains(Operands.slot(node))) {
            return true;
        }
        boolean smooth = isAny(node, "add", "sub", "mul", "shl", "min", "max")
                || node.opcode() == Opcode.LCMP
                || node.opcode() == Opcode.I2L;
        return smooth ? node.sources().allMatch(this::isRegular) : isSteady(node);
    }

    /** Whether it uses no local that the loop changes. A limit in memory, such as {@code start[i + 1]}, is steady. */
    private boolean isSteady(Node node) {
        if (isLoad(node)) {
            return !stores.containsKey(Operands.slot(node));
        }
        return !program.calls(node, Library.RANDOM) && node.sources().allMatch(this::isSteady);
    }

    private boolean isAny(Node node, String... operators) {
        Operation operation = arithmetic.of(node);
        return node.isInteger() && operation != null && List.of(operators).contains(operation.operator());
    }

    private static boolean isLoad(Node node) {
        return node.opcode().kind() == Opcode.Kind.LOAD;
    }
}

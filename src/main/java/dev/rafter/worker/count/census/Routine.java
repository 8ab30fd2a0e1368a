package dev.rafter.worker.count.census;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LineNumber;
import java.lang.classfile.instruction.LocalVariable;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One of the kernel's own methods, as blocks of nodes that know their operands. */
final class Routine {
    /** Cutting a longer method at every instruction that can throw might take it past the JVM's limit of 64 KiB. */
    private static final int MOST_FINE_NODES = 4000;

    final String owner;
    final MethodModel method;
    final List<Node> nodes = new ArrayList<>();
    final List<Block> blocks = new ArrayList<>();
    final List<Cycle> cycles;

    /** Each is a store to its slot. The receiver comes first. */
    final List<Node> parameters = new ArrayList<>();

    private final Map<Label, Integer> positions = new HashMap<>();
    private final Map<Node, Block> homes = new HashMap<>();

    /** @param fine whether a block also ends wherever an exception could end it */
    Routine(String owner, MethodModel method, CodeAttribute code, boolean fine) {
        this.owner = owner;
        this.method = method;
        read(code);
        cut(code.exceptionHandlers(), fine && nodes.size() <= MOST_FINE_NODES);
        link(code.exceptionHandlers());
        cycles = Cycle.findIn(blocks);
        int slot = 0;
        for (TypeKind kind : Operands.ofCall(!has(AccessFlag.STATIC), method.methodTypeSymbol())) {
            var parameter = new Node(this, StoreInstruction.of(kind, slot), -1, nodes.getFirst().line);
            parameter.kind = kind;
            parameters.add(parameter);
            slot += kind.slotSize();
        }
        Operands.connect(this);
    }

    static String key(String owner, MethodModel method) {
        return owner + "." + method.methodName().stringValue()
                + method.methodType().stringValue();
    }

    String name() {
        return method.methodName().stringValue();
    }

    boolean has(AccessFlag flag) {
        return method.flags().has(flag);
    }

    Block blockOf(Node node) {
        return homes.getOrDefault(node, blocks.getFirst());
    }

    Block blockAt(Label label) {
        return blockOf(nodes.get(position(label)));
    }

    List<Cycle> innermost() {
        return cycles.stream()
                .filter(outer -> cycles.stream()
                                .filter(inner -> outer.contains(inner.head()))
                                .count()
                        == 1)
                .toList();
    }

    private int position(Label label) {
        return positions.getOrDefault(label, nodes.size());
    }

    private void read(CodeAttribute code) {
        var variables = new ArrayList<LocalVariable>();
        int line = 0;
        int bytecodeIndex = 0;
        for (CodeElement element : code) {
            switch (element) {
                case LabelTarget target -> positions.put(target.label(), nodes.size());
                case LineNumber number -> line = number.line();
                // The compiler names its own variables with a final dollar.
                case LocalVariable variable
                when !variable.name().stringValue().endsWith("$") -> variables.add(variable);
                case Instruction instruction -> {
                    nodes.add(new Node(this, instruction, bytecodeIndex, line));
                    bytecodeIndex += instruction.sizeInBytes();
                }
                default -> {}
            }
        }
        for (LocalVariable variable : variables) {
            // A variable's scope begins just after its first store.
            nodes.subList(Math.max(0, position(variable.startScope()) - 1), position(variable.endScope())).stream()
                    .filter(node -> Operands.slot(node) == variable.slot())
                    .forEach(node -> node.variable = variable.name().stringValue());
        }
    }

    private void cut(List<ExceptionCatch> catches, boolean fine) {
        var starts = new HashSet<>(Set.of(0));
        catches.forEach(handler -> starts.add(position(handler.handler())));
        for (int at = 0; at < nodes.size(); at++) {
            Instruction instruction = nodes.get(at).instruction;
            List<Label> targets = targets(instruction);
            targets.forEach(target -> starts.add(position(target)));
            if (!targets.isEmpty() || !fallsThrough(instruction) || (fine && mayThrow(instruction))) {
                starts.add(at + 1);
            }
        }
        for (int at = 0; at < nodes.size(); at++) {
            if (starts.contains(at)) {
                blocks.add(new Block(blocks.size()));
            }
            blocks.getLast().nodes.add(nodes.get(at));
            homes.put(nodes.get(at), blocks.getLast());
        }
    }

    private void link(List<ExceptionCatch> catches) {
        for (ExceptionCatch handler : catches) {
            Block target = blockAt(handler.handler());
            target.catches = true;
            nodes.subList(position(handler.tryStart()), position(handler.tryEnd()))
                    .forEach(node -> blockOf(node).handlers.add(target));
        }
        for (Block block : blocks) {
            if (fallsThrough(block.last().instruction) && block.index + 1 < blocks.size()) {
                block.successors.add(blocks.get(block.index + 1));
            }
            targets(block.last().instruction).forEach(target -> block.successors.add(blockAt(target)));
            block.successors.forEach(next -> next.predecessors.add(block));
            block.handlers.forEach(next -> next.predecessors.add(block));
        }
    }

    static List<Label> targets(Instruction instruction) {
        return switch (instruction) {
            case BranchInstruction jump -> List.of(jump.target());
            case TableSwitchInstruction table -> targets(table.cases(), table.defaultTarget());
            case LookupSwitchInstruction lookup -> targets(lookup.cases(), lookup.defaultTarget());
            default -> List.of();
        };
    }

    private static List<Label> targets(List<SwitchCase> cases, Label otherwise) {
        return Stream.concat(cases.stream().map(SwitchCase::target), Stream.of(otherwise))
                .distinct()
                .toList();
    }

    private static boolean fallsThrough(Instruction instruction) {
        return switch (instruction.opcode()) {
            case GOTO, GOTO_W, TABLESWITCH, LOOKUPSWITCH, ATHROW -> false;
            default -> !(instruction instanceof ReturnInstruction);
        };
    }

    private static boolean mayThrow(Instruction instruction) {
        return switch (instruction.opcode().kind()) {
            case INVOKE, ARRAY_LOAD, ARRAY_STORE, FIELD_ACCESS, TYPE_CHECK -> true;
            case NEW_PRIMITIVE_ARRAY, NEW_REF_ARRAY, NEW_MULTI_ARRAY -> true;
            default ->
                switch (instruction.opcode()) {
                    case IDIV, IREM, LDIV, LREM, ARRAYLENGTH -> true;
                    default -> false;
                };
        };
    }
}

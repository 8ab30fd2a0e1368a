package dev.rafter.worker.count.census;

import static java.lang.classfile.TypeKind.INT;
import static java.lang.classfile.TypeKind.REFERENCE;
import static java.lang.classfile.TypeKind.VOID;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** The stack and the locals at one point of a method, each entry as the nodes that may have put it there. */
final class Operands {
    /** A long or a double takes two entries, as it does in the JVM. */
    private final List<Set<Node>> stack = new ArrayList<>();

    private final Map<Integer, Set<Node>> locals = new HashMap<>();

    private record Shape(List<TypeKind> takes, TypeKind gives) {
        Shape(TypeKind gives, TypeKind... takes) {
            this(List.of(takes), gives);
        }
    }

    /** Fills in the operands and the kind of every node. */
    static void connect(Routine routine) {
        var entry = new Operands();
        routine.parameters.forEach(parameter -> entry.locals.put(slot(parameter), Set.of(parameter)));
        var arriving = new HashMap<>(Map.of(routine.blocks.getFirst(), entry));
        var waiting = new TreeSet<>(Set.of(0));
        while (!waiting.isEmpty()) {
            Block block = routine.blocks.get(waiting.removeFirst());
            var state = new Operands();
            state.absorb(Objects.requireNonNull(arriving.get(block)));
            var thrown = new Operands();
            thrown.stack.add(Set.of());
            state.locals.forEach(thrown::addLocal);
            block.nodes.forEach(state::step);
            state.locals.forEach(thrown::addLocal);
            BiConsumer<Block, Operands> reach = (next, with) -> {
                boolean first = !arriving.containsKey(next);
                if (arriving.computeIfAbsent(next, _ -> new Operands()).absorb(with) || first) {
                    waiting.add(next.index);
                }
            };
            block.successors.forEach(next -> reach.accept(next, state));
            block.handlers.forEach(next -> reach.accept(next, thrown));
        }
    }

    /** The local that a node loads, stores or increments, or -1. */
    static int slot(Node node) {
        return switch (node.instruction) {
            case LoadInstruction load -> load.slot();
            case StoreInstruction store -> store.slot();
            case IncrementInstruction add -> add.slot();
            default -> -1;
        };
    }

    static List<TypeKind> ofCall(boolean hasReceiver, MethodTypeDesc type) {
        var kinds = new ArrayList<TypeKind>(hasReceiver ? List.of(REFERENCE) : List.of());
        type.parameterList()
                .forEach(parameter -> kinds.add(TypeKind.from(parameter).asLoadable()));
        return kinds;
    }

    /** Takes in another way of reaching the same point, and says whether that was news. */
    private boolean absorb(Operands other) {
        boolean changed = false;
        for (int i = 0; i < other.stack.size(); i++) {
            if (i == stack.size()) {
                stack.add(other.stack.get(i));
            } else if (!stack.get(i).containsAll(other.stack.get(i))) {
                stack.set(i, union(stack.get(i), other.stack.get(i)));
                changed = true;
            }
        }
        for (Map.Entry<Integer, Set<Node>> local : other.locals.entrySet()) {
            changed |= addLocal(local.getKey(), local.getValue());
        }
        return changed;
    }

    private boolean addLocal(int slot, Set<Node> stores) {
        boolean news = !locals.getOrDefault(slot, Set.of()).containsAll(stores);
        if (news) {
            locals.merge(slot, stores, Operands::union);
        }
        return news;
    }

    private static Set<Node> union(Set<Node> some, Set<Node> others) {
        var all = new LinkedHashSet<>(some);
        all.addAll(others);
        return all;
    }

    private void step(Node node) {
        node.operands.clear();
        switch (node.instruction) {
            case StackInstruction _ -> shuffle(node.opcode());
            case LoadInstruction load -> {
                node.operands.add(locals.getOrDefault(load.slot(), Set.of()));
                push(node, load.typeKind());
            }
            case StoreInstruction store -> {
                node.operands.add(take(store.typeKind().slotSize()).getFirst());
                node.kind = store.typeKind();
                locals.put(store.slot(), Set.of(node));
            }
            case IncrementInstruction add -> {
                node.operands.add(locals.getOrDefault(add.slot(), Set.of()));
                node.kind = INT;
                locals.put(add.slot(), Set.of(node));
            }
            default -> {
                Shape shape = shape(node.instruction);
                shape.takes()
                        .reversed()
                        .forEach(kind ->
                                node.operands.addFirst(take(kind.slotSize()).getFirst()));
                push(node, shape.gives());
            }
        }
    }

    private static Shape shape(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        return switch (instruction) {
            case ConstantInstruction constant -> new Shape(constant.typeKind());
            case ArrayLoadInstruction load -> new Shape(load.typeKind(), REFERENCE, INT);
            case ArrayStoreInstruction store -> new Shape(VOID, REFERENCE, INT, store.typeKind());
            case FieldInstruction field -> shape(opcode, TypeKind.from(field.typeSymbol()));
            case OperatorInstruction operator -> shape(opcode, operator.typeKind());
            case ConvertInstruction convert -> new Shape(convert.toType(), convert.fromType());
            case InvokeInstruction invoke -> shape(opcode != Opcode.INVOKESTATIC, invoke.typeSymbol());
            case InvokeDynamicInstruction invoke -> shape(false, invoke.typeSymbol());
            case BranchInstruction _ when opcode.name().startsWith("GOTO") -> new Shape(VOID);
            case BranchInstruction _ when opcode.name().startsWith("IF_") -> new Shape(VOID, INT, INT);
            case BranchInstruction _, TableSwitchInstruction _, LookupSwitchInstruction _ -> new Shape(VOID, INT);
            case ReturnInstruction back when back.typeKind() != VOID -> new Shape(VOID, back.typeKind());
            case ThrowInstruction _, MonitorInstruction _ -> new Shape(VOID, REFERENCE);
            case NewObjectInstruction _ -> new Shape(REFERENCE);
            case NewPrimitiveArrayInstruction _, NewReferenceArrayInstruction _ -> new Shape(REFERENCE, INT);
            case NewMultiArrayInstruction array -> new Shape(Collections.nCopies(array.dimensions(), INT), REFERENCE);
            case TypeCheckInstruction _ -> new Shape(opcode == Opcode.INSTANCEOF ? INT : REFERENCE, REFERENCE);
            default -> new Shape(VOID);
        };
    }

    private static Shape shape(boolean hasReceiver, MethodTypeDesc type) {
        return new Shape(ofCall(hasReceiver, type), TypeKind.from(type.returnType()));
    }

    private static Shape shape(Opcode opcode, TypeKind kind) {
        return switch (opcode) {
            case GETSTATIC -> new Shape(kind);
            case PUTSTATIC -> new Shape(VOID, kind);
            case GETFIELD -> new Shape(kind, REFERENCE);
            case PUTFIELD -> new Shape(VOID, REFERENCE, kind);
            case ARRAYLENGTH -> new Shape(INT, REFERENCE);
            case INEG, LNEG, FNEG, DNEG -> new Shape(kind, kind);
            case LSHL, LSHR, LUSHR -> new Shape(kind, kind, INT);
            case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> new Shape(INT, kind, kind);
            default -> new Shape(kind, kind, kind);
        };
    }

    private void push(Node node, TypeKind kind) {
        node.kind = kind.asLoadable();
        stack.addAll(Collections.nCopies(kind.slotSize(), Set.of(node)));
    }

    private List<Set<Node>> take(int entries) {
        List<Set<Node>> top = stack.subList(stack.size() - entries, stack.size());
        List<Set<Node>> taken = List.copyOf(top);
        top.clear();
        return taken;
    }

    private void shuffle(Opcode opcode) {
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
        List<Set<Node>> top = List.copyOf(stack.subList(stack.size() - entries, stack.size()));
        stack.addAll(stack.size() - entries - under, top);
    }
}

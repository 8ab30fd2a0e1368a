package dev.rafter.worker.own.flow;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LocalVariable;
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
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One pass through a method, from top to bottom and through both arms of each branch, with three turns of each loop. */
final class Walk {
    private static final int TURNS = 3;

    private final Calls calls;
    private final Dataflow flow;
    private final String name;
    private final List<CodeElement> code;
    private final boolean calledRepeatedly;
    private final Map<Label, Integer> positions = new HashMap<>();
    private final List<LocalVariable> variables = new ArrayList<>();
    private final Set<Label> handlers = new HashSet<>();
    private final boolean[] inLoop;
    private final int[] turns;
    private final Map<Integer, Set<String>> locals = new HashMap<>();
    private final Map<Label, List<Operand>> stacks = new HashMap<>();
    private final List<Guard> guards = new ArrayList<>();
    private final Set<String> returned = new HashSet<>();
    private final List<Operand> stack = new ArrayList<>();
    private boolean fallsThrough = true;
    private int at;

    /** A condition, and the code that runs only by its leave. */
    private record Guard(int from, int to, Set<String> places) {}

    Walk(Calls calls, MethodModel method, List<Operand> arguments, boolean calledRepeatedly) {
        this.calls = calls;
        this.calledRepeatedly = calledRepeatedly;
        flow = calls.flow;
        name = method.methodName().stringValue();
        code = method.code().orElseThrow().elementList();
        inLoop = new boolean[code.size()];
        turns = new int[code.size()];
        for (int i = 0; i < code.size(); i++) {
            switch (code.get(i)) {
                case LabelTarget target -> positions.put(target.label(), i);
                case LocalVariable variable -> variables.add(variable);
                case ExceptionCatch handler -> handlers.add(handler.handler());
                case BranchInstruction branch ->
                    Arrays.fill(inLoop, positions.getOrDefault(branch.target(), i), i, true);
                default -> {}
            }
        }
        int slot = 0;
        for (Operand argument : arguments) {
            locals.put(slot, argument.places());
            slot += argument.kind().slotSize();
        }
    }

    /** What the method's result comes from. */
    Set<String> returned() {
        for (at = 0; at < code.size(); at++) {
            calls.step();
            if (code.get(at) instanceof LabelTarget target) {
                arrive(target.label());
            } else if (code.get(at) instanceof Instruction instruction) {
                fallsThrough = true;
                execute(instruction);
            }
        }
        return returned;
    }

    private void arrive(Label label) {
        List<Operand> other = handlers.contains(label) ? List.of(Operand.none(TypeKind.REFERENCE)) : stacks.get(label);
        if (other != null && (!fallsThrough || other.size() != stack.size())) {
            stack.clear();
            stack.addAll(other);
        } else if (other != null) {
            for (int i = 0; i < other.size(); i++) {
                stack.set(i, stack.get(i).and(other.get(i).places()));
            }
        }
    }

    private void execute(Instruction instruction) {
        switch (instruction) {
            case ConstantInstruction constant -> stack.add(Operand.none(constant.typeKind()));
            case LoadInstruction load -> push(locals.getOrDefault(load.slot(), Set.of()), load.typeKind());
            case StoreInstruction store -> store(store.slot(), pop());
            case IncrementInstruction increment -> store(increment.slot(), Operand.none(TypeKind.INT));
            case ArrayLoadInstruction load -> loadElement(load.typeKind());
            case ArrayStoreInstruction _ -> {
                List<Operand> operands = pop(3);
                write(operands.get(2), operands.get(1).places(), operands.get(0).places());
            }
            case FieldInstruction field -> access(field);
            case InvokeInstruction call -> {
                MethodTypeDesc type = call.typeSymbol();
                List<Operand> arguments = pop(type.parameterCount() + (call.opcode() == Opcode.INVOKESTATIC ? 0 : 1));
                push(
                        calls.call(
                                call.owner().asInternalName(), call.name().stringValue(), type, arguments, repeated()),
                        TypeKind.from(type.returnType()));
            }
            case InvokeDynamicInstruction site -> link(site);
            case OperatorInstruction operator -> operate(operator);
            case ConvertInstruction convert -> push(pop().places(), convert.toType());
            case TypeCheckInstruction check ->
                push(pop().places(), check.opcode() == Opcode.CHECKCAST ? TypeKind.REFERENCE : TypeKind.INT);
            case NewObjectInstruction _ -> create(0);
            case NewPrimitiveArrayInstruction _, NewReferenceArrayInstruction _ -> create(1);
            case NewMultiArrayInstruction array -> create(array.dimensions());
            case StackInstruction shuffle -> shuffle(shuffle.opcode());
            case BranchInstruction branch -> branch(branch);
            case TableSwitchInstruction table -> choose(table.cases(), table.defaultTarget());
            case LookupSwitchInstruction lookup -> choose(lookup.cases(), lookup.defaultTarget());
            case ReturnInstruction _, ThrowInstruction _ -> {
                if (instruction instanceof ReturnInstruction && !stack.isEmpty()) {
                    returned.addAll(guarded(pop()).places());
                }
                stack.clear();
                fallsThrough = false;
            }
            case MonitorInstruction _ -> pop();
            default -> {}
        }
    }

    /** A declaration starts afresh. An assignment may be skipped, so the variable keeps what it had too. */
    private void store(int slot, Operand value) {
        boolean declared = variables.stream()
                .anyMatch(each -> each.slot() == slot
                        && positions.getOrDefault(each.startScope(), 0) <= at
                        && at < positions.getOrDefault(each.endScope(), code.size()));
        locals.put(
                slot,
                guarded(value)
                        .and(declared ? locals.getOrDefault(slot, Set.of()) : Set.of())
                        .places());
    }

    private void loadElement(TypeKind kind) {
        Operand index = pop();
        Set<String> array = pop().places();
        if (kind == TypeKind.REFERENCE) {
            push(calls.targets(array), kind);
            return;
        }
        flow.read(array);
        Set<String> sources = repeated()
                ? array
                : array.stream().map(place -> Dataflow.GLIMPSE + place).collect(Collectors.toSet());
        push(index.and(sources).places(), kind);
    }

    private void access(FieldInstruction field) {
        Opcode opcode = field.opcode();
        Operand value = opcode == Opcode.PUTFIELD || opcode == Opcode.PUTSTATIC ? pop() : null;
        Operand holder = opcode == Opcode.PUTFIELD || opcode == Opcode.GETFIELD ? pop() : null;
        Set<String> places =
                calls.field(field.owner().asInternalName(), holder, field.name().stringValue());
        TypeKind kind = TypeKind.from(field.typeSymbol());
        if (value != null) {
            write(value, Set.of(), places);
        } else if (kind == TypeKind.REFERENCE) {
            push(calls.targets(places), kind);
        } else {
            flow.read(places);
            push(places, kind);
        }
    }

    private void write(Operand value, Set<String> index, Set<String> places) {
        flow.write(guarded(value).and(index).places(), places);
        if (value.isReference()) {
            calls.point(places, value);
        }
    }

    /** A lambda is followed where it is made, and stands for its result from then on. */
    private void link(InvokeDynamicInstruction site) {
        List<Operand> captured = pop(site.typeSymbol().parameterCount());
        Set<String> places = Operand.placesOf(captured);
        if (site.bootstrapArgs().size() > 1
                && site.bootstrapArgs().get(1) instanceof DirectMethodHandleDesc body
                && body.lookupDescriptor().startsWith("(")) {
            String owner = body.owner().descriptorString().replaceAll("^L|;$", "");
            places = calls.call(
                    owner, body.methodName(), MethodTypeDesc.ofDescriptor(body.lookupDescriptor()), captured, true);
        }
        push(places, TypeKind.from(site.typeSymbol().returnType()));
    }

    private void operate(OperatorInstruction operator) {
        String opcode = operator.opcode().name();
        Set<String> places = Operand.placesOf(pop(opcode.endsWith("NEG") || opcode.equals("ARRAYLENGTH") ? 1 : 2));
        push(
                opcode.equals("ARRAYLENGTH") ? Set.of() : places,
                opcode.contains("CMP") ? TypeKind.INT : operator.typeKind());
    }

    private void create(int dimensions) {
        flow.steer(Operand.placesOf(pop(dimensions)));
        push(Set.of(Dataflow.FRESH + name + at), TypeKind.REFERENCE);
    }

    private void shuffle(Opcode opcode) {
        String mnemonic = opcode.name();
        List<Operand> top = popSlots(mnemonic.matches("(DUP|POP)2.*") ? 2 : 1);
        List<Operand> under =
                popSlots(mnemonic.endsWith("X2") ? 2 : mnemonic.endsWith("X1") || opcode == Opcode.SWAP ? 1 : 0);
        if (!mnemonic.startsWith("POP")) {
            stack.addAll(top);
            stack.addAll(under);
            stack.addAll(opcode == Opcode.SWAP ? List.of() : top);
        }
    }

    private void branch(BranchInstruction branch) {
        String opcode = branch.opcode().name();
        fallsThrough = !opcode.startsWith("GOTO");
        jump(Operand.placesOf(pop(!fallsThrough ? 0 : opcode.contains("CMP") ? 2 : 1)), branch.target());
    }

    private void choose(List<SwitchCase> cases, Label otherwise) {
        Set<String> condition = pop().places();
        cases.forEach(each -> stacks.put(each.target(), List.copyOf(stack)));
        jump(condition, otherwise);
        fallsThrough = false;
    }

    private void jump(Set<String> condition, Label label) {
        flow.steer(condition);
        int target = positions.getOrDefault(label, at);
        if (!condition.isEmpty()) {
            guards.add(new Guard(Math.min(at, target), Math.max(at, target), condition));
        }
        // An arm of a conditional expression ends here, with its value on the stack.
        if (!fallsThrough && !stack.isEmpty()) {
            stack.add(guarded(pop()));
        }
        stacks.put(label, List.copyOf(stack));
        if (target < at && ++turns[at] < TURNS) {
            at = target;
        }
    }

    private Operand guarded(Operand value) {
        Operand result = value;
        for (Guard guard : guards) {
            if (!value.isReference() && guard.from() <= at && at < guard.to()) {
                result = result.and(guard.places());
            }
        }
        return result;
    }

    private boolean repeated() {
        return calledRepeatedly || inLoop[at];
    }

    private void push(Set<String> places, TypeKind kind) {
        if (kind != TypeKind.VOID) {
            stack.add(new Operand(places, kind));
        }
    }

    private Operand pop() {
        if (stack.isEmpty()) {
            throw new Calls.TooTangled();
        }
        return stack.removeLast();
    }

    private List<Operand> pop(int count) {
        var operands = new ArrayList<Operand>();
        while (operands.size() < count) {
            operands.addFirst(pop());
        }
        return operands;
    }

    private List<Operand> popSlots(int slots) {
        var operands = new ArrayList<Operand>();
        for (int left = slots; left > 0; left -= operands.getFirst().kind().slotSize()) {
            operands.addFirst(pop());
        }
        return operands;
    }
}

package dev.rafter.worker.count.code;

import static java.lang.classfile.TypeKind.INT;
import static java.lang.classfile.TypeKind.REFERENCE;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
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
import java.lang.classfile.instruction.LabelTarget;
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
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks once through a stretch of code with {@link Value}s for operands, to learn where each of them comes from. */
final class Flow {
    private final Body body;
    private final Changes changes;
    private final Map<Integer, List<Value>> operands = new HashMap<>();
    private final Map<Term, Integer> firstWrites = new HashMap<>();
    private final Map<Integer, Frame> arriving = new HashMap<>();
    private Frame frame = new Frame();
    private boolean fallsThrough = true;
    private int at;

    Flow(Body body, Body.Span span) {
        this.body = body;
        changes = new Changes(body.elements.subList(span.head(), span.end() + 1));
        for (at = span.head(); at <= span.end(); at++) {
            step(body.elements.get(at));
        }
    }

    /** The operands of the array access or the call at a position. */
    List<Value> operandsAt(int position) {
        return operands.getOrDefault(position, List.of());
    }

    /** What has been written by the time that the code jumps back to a loop's head. */
    Map<Term, Value> writtenOnReturnTo(int head) {
        return arriving.getOrDefault(head, new Frame()).written;
    }

    int firstWriteTo(Term place) {
        return firstWrites.getOrDefault(place, 0);
    }

    private void step(CodeElement element) {
        switch (element) {
            case LabelTarget _ -> arrive();
            case LoadInstruction load -> frame.push(readLocal(load.slot()), load.typeKind());
            case StoreInstruction store -> write(local(store.slot()), frame.pop(store.typeKind()));
            case IncrementInstruction add -> {
                Term sum = Term.sum(readLocal(add.slot()).term(), Term.constant(add.constant()));
                write(local(add.slot()), new Value(null, sum, Map.of()));
            }
            case ConstantInstruction constant -> {
                Term term = constant.constantValue() instanceof Number n ? Term.constant(n.longValue()) : null;
                frame.push(new Value(null, term, Map.of()), constant.typeKind());
            }
            case ArrayLoadInstruction load -> {
                List<Value> taken = popOperands(List.of(REFERENCE, INT));
                Term place = Term.element(taken.get(0).term(), taken.get(1).term());
                boolean steady = load.typeKind() == REFERENCE || (place != null && place.step() == 0);
                Term term = steady && !changes.storesElements(load.typeKind()) ? place : null;
                frame.push(read(place, taken.getFirst().name(), term), load.typeKind());
            }
            case ArrayStoreInstruction store -> {
                List<Value> taken = popOperands(List.of(REFERENCE, INT, store.typeKind()));
                write(Term.element(taken.get(0).term(), taken.get(1).term()), taken.get(2));
            }
            case FieldInstruction field -> accessField(field);
            case OperatorInstruction operator -> operate(operator);
            case ConvertInstruction convert -> frame.push(frame.pop(convert.fromType()), convert.toType());
            case StackInstruction shuffle -> frame.shuffle(shuffle.opcode());
            case InvokeInstruction invoke -> call(new Call(invoke));
            case InvokeDynamicInstruction invoke -> {
                frame.pop(invoke.typeSymbol().parameterList().stream()
                        .map(TypeKind::from)
                        .toList());
                frame.push(Value.UNKNOWN, TypeKind.from(invoke.typeSymbol().returnType()));
            }
            case BranchInstruction jump -> {
                frame.take(Body.isGoto(jump) ? 0 : jump.opcode().name().startsWith("IF_") ? 2 : 1);
                jumpTo(jump.target());
                fallsThrough = !Body.isGoto(jump);
            }
            case TableSwitchInstruction table -> select(table.cases(), table.defaultTarget());
            case LookupSwitchInstruction lookup -> select(lookup.cases(), lookup.defaultTarget());
            case ReturnInstruction _, ThrowInstruction _ -> fallsThrough = false;
            case NewObjectInstruction _ -> replace(0);
            case NewPrimitiveArrayInstruction _, NewReferenceArrayInstruction _ -> replace(1);
            case NewMultiArrayInstruction array -> replace(array.dimensions());
            case TypeCheckInstruction check when check.opcode() == Opcode.INSTANCEOF -> replace(1);
            case MonitorInstruction _ -> frame.take(1);
            default -> {}
        }
    }

    private void arrive() {
        Frame jumped = arriving.get(at);
        if (!fallsThrough) {
            frame = jumped == null ? new Frame() : jumped.copy();
        } else if (jumped != null) {
            frame.merge(jumped);
        }
        fallsThrough = true;
    }

    private void jumpTo(Label target) {
        arriving.merge(body.positionOf(target), frame.copy(), Frame::merge);
    }

    private void select(List<SwitchCase> cases, Label otherwise) {
        frame.take(1);
        cases.forEach(choice -> jumpTo(choice.target()));
        jumpTo(otherwise);
        fallsThrough = false;
    }

    private void replace(int entries) {
        frame.take(entries);
        frame.push(Value.UNKNOWN, REFERENCE);
    }

    private void accessField(FieldInstruction field) {
        TypeKind kind = TypeKind.from(field.typeSymbol());
        String name = field.name().stringValue();
        boolean isStatic = field.opcode() == Opcode.GETSTATIC || field.opcode() == Opcode.PUTSTATIC;
        Value stored = Changes.isWrite(field) ? frame.pop(kind) : null;
        Term owner = isStatic
                ? Term.fixed(field.owner().asInternalName())
                : frame.pop(REFERENCE).term();
        Term place = Term.opaque(".", owner, Term.fixed(name));
        if (stored != null) {
            write(place, stored);
        } else {
            // An inner class keeps a captured variable in a field named val$variable.
            frame.push(read(place, name.replace("val$", ""), changes.writesField(name) ? null : place), kind);
        }
    }

    private void operate(OperatorInstruction operator) {
        Opcode opcode = operator.opcode();
        TypeKind kind = operator.typeKind();
        List<Value> taken = frame.pop(
                switch (opcode) {
                    case ARRAYLENGTH, INEG, LNEG, FNEG, DNEG -> List.of(kind);
                    case LSHL, LSHR, LUSHR -> List.of(kind, INT);
                    default -> List.of(kind, kind);
                });
        Term left = taken.getFirst().term();
        Term right = taken.getLast().term();
        Term term = switch (opcode) {
            case IADD, LADD -> Term.sum(left, right);
            case ISUB, LSUB -> Term.sum(left, Term.product(right, Term.constant(-1)));
            case IMUL, LMUL -> Term.product(left, right);
            default -> Term.opaque(opcode.name(), left, right);
        };
        switch (opcode) {
            case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> replace(0);
            default -> frame.push(Value.computed(term, taken, Arithmetic.operations(opcode)), kind);
        }
    }

    private void call(Call call) {
        List<Value> taken = popOperands(call.operands());
        Call.Transfer transfer = call.transfer();
        if (transfer == null) {
            frame.push(Value.computed(null, taken, Arithmetic.chainLength(call)), call.result());
            return;
        }
        Term place = Term.element(
                taken.get(transfer.data()).term(), taken.get(transfer.index()).term());
        if (transfer.store()) {
            write(place, call.onVector() ? taken.getFirst() : taken.getLast());
        } else {
            frame.push(read(place, null, null), call.result());
        }
    }

    private List<Value> popOperands(List<TypeKind> kinds) {
        List<Value> taken = frame.pop(kinds);
        operands.put(at, taken);
        return taken;
    }

    private static Term local(int slot) {
        return Term.fixed("local" + slot);
    }

    private Value readLocal(int slot) {
        Long step = changes.stepOf(slot);
        Term place = local(slot);
        return read(place, body.variableAt(at, slot), step == null ? null : new Term(place.base(), 0, step));
    }

    private Value read(@Nullable Term place, @Nullable String name, @Nullable Term termAtHead) {
        if (place == null) {
            return new Value(name, null, Map.of());
        }
        Value written = frame.written.get(place);
        return written == null
                ? new Value(name, termAtHead, Map.of(place, 0))
                : new Value(name != null ? name : written.name(), written.term(), written.paths());
    }

    private void write(@Nullable Term place, Value value) {
        if (place != null) {
            frame.written.put(place, value);
            firstWrites.putIfAbsent(place, at);
        }
    }
}

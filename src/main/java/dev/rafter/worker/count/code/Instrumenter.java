package dev.rafter.worker.count.code;

import dev.rafter.worker.count.trace.Trace;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies one method, with probes at its accesses, at the ends of its basic blocks and at its innermost loops. */
final class Instrumenter implements CodeTransform {
    /** Jumps back go to {@code again}, which lies past the probe that counts entries. */
    private record OpenLoop(Body.Span span, Label again) {}

    private final Body body;
    private final Flow flow;
    private final Catalogue catalogue;
    private final Map<Integer, Body.Span> loops = new HashMap<>();
    private final int lanesSlot;
    private @Nullable OpenLoop loop;
    private int at = -1;

    // The operations of the basic block so far. Those on vectors of one type share one count of lanes.
    private int scalarOperations;
    private int vectorOperations;
    private String vectorType = "";

    Instrumenter(CodeAttribute code, Catalogue catalogue) {
        this.catalogue = catalogue;
        body = new Body(code);
        flow = new Flow(body, new Body.Span(0, body.elements.size() - 1));
        body.innermostLoops().forEach(span -> loops.put(span.head(), span));
        lanesSlot = code.maxLocals();
    }

    static int elementBytes(TypeKind kind) {
        return switch (kind) {
            case DOUBLE, LONG -> 8;
            case SHORT, CHAR -> 2;
            case BYTE, BOOLEAN -> 1;
            default -> 4;
        };
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        at++;
        var out = new Emitter(code, lanesSlot + 1);
        switch (element) {
            case ArrayLoadInstruction load -> {
                probeElement(out, load.typeKind(), false);
                code.with(load);
            }
            case ArrayStoreInstruction store -> {
                out.park(List.of(store.typeKind().asLoadable()));
                probeElement(out, store.typeKind(), true);
                out.restore();
                code.with(store);
            }
            case OperatorInstruction operator -> {
                scalarOperations += Arithmetic.operations(operator.opcode());
                code.with(operator);
            }
            case InvokeInstruction invoke -> call(out, new Call(invoke));
            case LabelTarget label -> {
                endBlock(out);
                code.with(label);
                openLoop(out);
            }
            case BranchInstruction jump -> {
                endBlock(out);
                OpenLoop open = loop;
                boolean back = open != null
                        && open.span().contains(at)
                        && body.positionOf(jump.target()) == open.span().head();
                code.branch(jump.opcode(), open != null && back ? open.again() : jump.target());
            }
            case ReturnInstruction _, ThrowInstruction _, TableSwitchInstruction _, LookupSwitchInstruction _ -> {
                endBlock(out);
                code.with(element);
            }
            default -> code.with(element);
        }
    }

    private void probeElement(Emitter out, TypeKind kind, boolean store) {
        String array = flow.operandsAt(at).getFirst().name();
        int site = catalogue.add(new Catalogue.Access(body.lineAt(at), array, store, false));
        out.code.dup2();
        out.probe("element", Trace.code(site, store, elementBytes(kind)));
    }

    private void openLoop(Emitter out) {
        Body.Span span = loops.get(at);
        if (span != null) {
            int number = catalogue.add(Chains.describe(body, span));
            out.probe("loop", 2 * number);
            loop = new OpenLoop(span, out.code.newBoundLabel());
            out.probe("loop", 2 * number + 1);
        }
    }

    private void call(Emitter out, Call call) {
        List<Value> operands = flow.operandsAt(at);
        int operations = Arithmetic.operations(call, operands);
        if (operations == 0 || !call.onVector()) {
            scalarOperations += operations;
            new CallProbes(call, operands, body.lineAt(at), catalogue, out).write();
        } else if (call.name().equals("reduceLanes")) {
            out.park(call.operands());
            out.load(0)
                    .invokevirtual(Emitter.VECTOR, "length", Emitter.TO_INT)
                    .iconst_1()
                    .isub();
            out.probe("operations");
            out.restore();
            out.code.with(call.invoke());
        } else {
            out.code.with(call.invoke());
            if (vectorOperations > 0 && !call.owner().equals(vectorType)) {
                endBlock(out);
            }
            if (vectorOperations == 0) {
                out.code
                        .dup()
                        .invokevirtual(Emitter.VECTOR, "length", Emitter.TO_INT)
                        .istore(lanesSlot);
                vectorType = call.owner();
            }
            vectorOperations += operations;
        }
    }

    private void endBlock(Emitter out) {
        if (vectorOperations > 0) {
            out.code.iload(lanesSlot).loadConstant(vectorOperations).imul();
            out.code.loadConstant(scalarOperations).iadd();
            out.probe("operations");
        } else if (scalarOperations > 0) {
            out.probe("operations", scalarOperations);
        }
        scalarOperations = 0;
        vectorOperations = 0;
    }
}

package dev.rafter.worker.count.code;

import dev.rafter.worker.count.census.Listing;
import dev.rafter.worker.count.census.Sizes;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Copies one method, with probes at its allocations, its catch clauses, and the accesses that the run executes. */
final class Instrumenter implements CodeTransform {
    private final ProbedCode program;
    private final String owner;
    private final String method;
    private final CodeAttribute original;
    private final Listing listing;
    private final Set<Label> handlers;
    private int bytecodeIndex;

    /** Objects that have been allocated, and whose constructors have yet to be called. */
    private int unconstructed;

    /** Whether this is a constructor that has yet to call another. Until then, {@code this} can only be stored into. */
    private boolean early;

    Instrumenter(ProbedCode program, String owner, CodeAttribute code) {
        this.program = program;
        this.owner = owner;
        original = code;
        MethodModel model = code.parent().orElseThrow();
        method = model.methodName().stringValue() + model.methodType().stringValue();
        early = model.methodName().equalsString(ConstantDescs.INIT_NAME);
        listing = program.census.listing(owner.replace('/', '.'), method);
        // A handler for everything is a finally clause, which throws again of itself and may guard its own code.
        handlers = code.exceptionHandlers().stream()
                .filter(handler -> handler.catchType().isPresent())
                .map(ExceptionCatch::handler)
                .collect(Collectors.toSet());
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
        var out = new Emitter(code, original.maxLocals());
        switch (element) {
            case ArrayLoadInstruction load
            when executions() > 0 -> {
                code.dup2();
                out.probe("element", site(0, false, false, Sizes.of(load.typeKind()), false));
                code.with(load);
            }
            case ArrayStoreInstruction store
            when executions() > 0 -> {
                out.park(List.of(store.typeKind().asLoadable()));
                code.dup2();
                out.probe("element", site(0, true, false, Sizes.of(store.typeKind()), false));
                out.restore();
                code.with(store);
            }
            case FieldInstruction field
            when executions() > 0 -> {
                probeField(out, field);
                code.with(field);
            }
            case NewObjectInstruction _ -> {
                unconstructed++;
                code.with(element);
            }
            case NewPrimitiveArrayInstruction _, NewReferenceArrayInstruction _ -> {
                code.dup().with(element).dup_x1();
                out.probe("newArray");
            }
            case NewMultiArrayInstruction _ -> {
                code.with(element).dup();
                out.probe("array");
            }
            case InvokeInstruction invoke -> call(out, invoke);
            case LabelTarget target
            when handlers.contains(target.label()) -> {
                code.with(target);
                out.probe("caught");
            }
            default -> code.with(element);
        }
        if (element instanceof Instruction instruction) {
            bytecodeIndex += instruction.sizeInBytes();
        }
    }

    private void probeField(Emitter out, FieldInstruction access) {
        String holder = access.owner().asInternalName();
        Slot field = program.shapes().field(holder, access.name().stringValue());
        boolean store = access.opcode() == Opcode.PUTFIELD || access.opcode() == Opcode.PUTSTATIC;
        if (field == null || (early && access.opcode() == Opcode.PUTFIELD && holder.equals(owner))) {
            return;
        }
        boolean plainLoad = !store && !field.isVolatile();
        // Statics, and the variables and outer object that an inner class captures, are read into registers.
        if (plainLoad && (field.isStatic() || field.name().matches("(val|this)\\$.*"))) {
            return;
        }
        if (field.isStatic()) {
            out.code.loadConstant(field.statics());
        } else {
            out.park(store ? List.of(TypeKind.from(access.typeSymbol()).asLoadable()) : List.of());
            out.code.dup().getfield(access.owner().asSymbol(), ProbedCode.ADDRESS, ConstantDescs.CD_long);
        }
        int code = program.catalogue.add(new Catalogue.Access(
                owner + method,
                listing.line(bytecodeIndex),
                field.name(),
                store,
                false,
                field.bytes(),
                false,
                executions(),
                field));
        out.probe(plainLoad ? "plainLoad" : "field", field.offset(), code);
        out.restore();
    }

    private void call(Emitter out, InvokeInstruction invoke) {
        var call = new Call(invoke);
        if (forks(call) && executions() > 0) {
            out.probe("forking");
        }
        if (call.name().equals(ConstantDescs.INIT_NAME)) {
            out.code.with(invoke);
            constructed(out, call);
        } else if (invoke.opcode() == Opcode.INVOKESPECIAL
                && call.owner().equals("java/lang/Object")
                && call.name().equals("clone")) {
            out.code.with(invoke).dup().checkcast(ClassDesc.ofInternalName(owner));
            giveAddress(out);
        } else if (executions() == 0 || !new CallProbes(call, this, out).write()) {
            out.code.with(invoke);
            boolean returnsArray = call.owner().startsWith("[")
                    ? call.name().equals("clone")
                    : invoke.typeSymbol().returnType().isArray();
            if (returnsArray && !program.shapes().isOwn(call.owner())) {
                out.code.dup();
                out.probe("array");
            }
        }
    }

    private static boolean forks(Call call) {
        return switch (call.name()) {
            case "start" -> call.result() == TypeKind.VOID || call.owner().startsWith("java/lang/Thread");
            case "startVirtualThread", "fork", "invokeAll", "parallel", "parallelStream", "parallelSetAll" -> true;
            case "submit", "execute", "invoke", "runAsync", "supplyAsync" ->
                call.owner().startsWith("java/util/concurrent/");
            default -> false;
        };
    }

    private void constructed(Emitter out, Call call) {
        if (unconstructed > 0) {
            unconstructed--;
            if (CallProbes.isAtomic(call.owner())) {
                out.code.dup();
                out.probe("array");
            } else if (!program.shapes().isOwn(call.owner())) {
                out.probe("object", program.shapes().libraryKind(call.owner()));
                out.code.pop2();
            }
        } else {
            early = false;
            if (!program.shapes().isOwn(call.owner())) {
                out.code.aload(0);
                giveAddress(out);
            }
        }
    }

    /** Takes the object from the stack. It is not passed to the probe, which would make it escape. */
    private void giveAddress(Emitter out) {
        Shapes.Shape shape = program.shapes().shapeOf(owner);
        program.addBirths(shape.family(), executions());
        if (program.shapes().hasSubclasses(owner)) {
            out.code
                    .dup()
                    .invokevirtual(ConstantDescs.CD_Object, "getClass", MethodTypeDesc.of(ConstantDescs.CD_Class));
            out.probe("kindOf");
            out.probe("object");
        } else {
            out.probe("object", shape.kind());
        }
        out.code.putfield(ClassDesc.ofInternalName(owner), ProbedCode.ADDRESS, ConstantDescs.CD_long);
    }

    /**
     * Catalogues an access by the present instruction, and returns the constant for its probe.
     *
     * @param operand the one that holds the data, or -1 for the instruction's result
     */
    int site(int operand, boolean store, boolean vector, int bytes, boolean burst) {
        Optional<String> name =
                operand < 0 ? listing.nameOfResult(bytecodeIndex) : listing.nameOfOperand(bytecodeIndex, operand);
        return program.catalogue.add(new Catalogue.Access(
                owner + method,
                listing.line(bytecodeIndex),
                name.orElse(null),
                store,
                vector,
                bytes,
                burst,
                executions(),
                null));
    }

    private long executions() {
        return listing.executions(bytecodeIndex);
    }
}

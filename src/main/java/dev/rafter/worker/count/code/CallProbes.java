package dev.rafter.worker.count.code;

import static dev.rafter.worker.count.code.Emitter.TO_INT;
import static dev.rafter.worker.count.code.Emitter.TO_LONG;
import static dev.rafter.worker.count.code.Emitter.VECTOR;

import dev.rafter.worker.count.trace.Trace;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.util.List;

/** Puts probes at one call, if the library method reads or writes an array or a segment. */
record CallProbes(Call call, List<Value> operands, int line, Catalogue catalogue, Emitter out) {
    private static final ClassDesc SPECIES = ClassDesc.ofInternalName(Call.VECTORS + "VectorSpecies");
    private static final ClassDesc MASK = ClassDesc.ofInternalName(Call.VECTORS + "VectorMask");

    /** Writes the call, and then its probes: bad arguments thus raise the library's own exception. */
    void write() {
        Runnable probes = switch (call.owner() + "." + call.name()) {
            case "java/lang/System.arraycopy" -> () -> copy("copyElements", 0, 2, 0, 1, 2, 3, 4);
            case "java/util/Arrays.fill", Call.SEGMENT + ".fill" -> this::fill;
            case Call.SEGMENT + ".copyFrom" -> () -> copy("copySegment", 1, 0, 0, 1);
            case Call.SEGMENT + ".copy" -> operands.size() == 5 ? () -> copy("copyBytes", 0, 2, 0, 1, 2, 3, 4) : null;
            default -> {
                Call.Transfer transfer = call.transfer();
                yield transfer == null ? null : () -> transfer(transfer);
            }
        };
        if (probes == null) {
            out.code.with(call.invoke());
        } else {
            out.park(call.operands());
            out.restore();
            out.code.with(call.invoke());
            probes.run();
        }
    }

    private void copy(String probe, int source, int target, int... arguments) {
        out.load(arguments);
        out.probe(probe, site(source, false, true, 0), site(target, true, true, 0));
    }

    private void fill() {
        boolean whole = operands.size() == 2;
        out.load(whole ? new int[] {0} : new int[] {0, 1, 2});
        out.probe(whole ? "fillAll" : "fillElements", site(0, true, true, 0));
    }

    private void transfer(Call.Transfer transfer) {
        boolean store = transfer.store();
        out.load(transfer.data(), transfer.index());
        if (!call.onVector()) {
            TypeKind kind = store ? TypeKind.from(call.invoke().typeSymbol().parameterType(2)) : call.result();
            int bytes = kind == TypeKind.REFERENCE ? Long.BYTES : Instrumenter.elementBytes(kind);
            out.code.loadConstant(call.name().endsWith("AtIndex") ? bytes : 1L).lmul();
            out.probe("range", bytes, site(0, store, false, 0));
            return;
        }
        boolean masked = call.takes("VectorMask");
        boolean onArray = !call.takes("MemorySegment");
        if (onArray && operands.size() >= 5) {
            out.load(3, 4);
            ask("length", "length", store);
            if (masked) {
                maskBits();
            } else {
                out.code.loadConstant(-1L);
            }
            out.probe("indexed", site(1, store, true, laneBytes()));
            return;
        }
        if (onArray) {
            out.code.i2l().loadConstant((long) laneBytes()).lmul();
        }
        if (masked) {
            maskBits();
            ask("elementSize", "elementSize", store);
            out.code.loadConstant(Byte.SIZE).idiv();
        } else {
            ask("byteSize", "vectorByteSize", store);
        }
        out.probe(masked ? "masked" : "range", site(1, store, true, 0));
    }

    /** A store's first operand is the vector, and a load's is the species. */
    private void ask(String ofVector, String ofSpecies, boolean store) {
        if (store) {
            out.load(0).invokevirtual(VECTOR, ofVector, TO_INT);
        } else {
            out.load(0).invokeinterface(SPECIES, ofSpecies, TO_INT);
        }
    }

    private void maskBits() {
        out.load(operands.size() - 1).invokevirtual(MASK, "toLong", TO_LONG);
    }

    private int laneBytes() {
        ClassDesc array = call.invoke().typeSymbol().parameterList().stream()
                .filter(ClassDesc::isArray)
                .findFirst()
                .orElseThrow();
        return Instrumenter.elementBytes(TypeKind.from(array.componentType()));
    }

    private int site(int data, boolean store, boolean vector, int bytes) {
        return Trace.code(
                catalogue.add(new Catalogue.Access(line, operands.get(data).name(), store, vector)), store, bytes);
    }
}

package dev.rafter.worker.count.code;

import static dev.rafter.worker.count.code.Emitter.TO_INT;
import static dev.rafter.worker.count.code.Emitter.TO_LONG;
import static dev.rafter.worker.count.code.Emitter.VECTOR;

import dev.rafter.worker.count.census.Sizes;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import org.jspecify.annotations.Nullable;

/** Puts probes at one call, if the library method reads or writes an array, a segment or an atomic. */
record CallProbes(Call call, Instrumenter sites, Emitter out) {
    private static final ClassDesc SPECIES = ClassDesc.ofInternalName(Call.VECTORS + "VectorSpecies");
    private static final ClassDesc MASK = ClassDesc.ofInternalName(Call.VECTORS + "VectorMask");
    private static final String ARRAYS = "java/util/Arrays.";

    static boolean isAtomic(String type) {
        return type.matches("java/util/concurrent/atomic/Atomic(Boolean|(Integer|Long|Reference)(Array)?)");
    }

    /**
     * Writes the call, and then its probes: bad arguments thus raise the library's own exception.
     *
     * @return false, with nothing written, if it has none
     */
    boolean write() {
        Runnable probes = probes();
        if (probes == null) {
            return false;
        }
        out.park(call.operands());
        out.restore();
        out.code.with(call.invoke());
        probes.run();
        return true;
    }

    private @Nullable Runnable probes() {
        if (call.owner().startsWith("[")) {
            return call.name().equals("clone") ? () -> copied(false) : null;
        }
        if (isAtomic(call.owner())) {
            return call.name().matches("length|toString|hashCode|equals|getClass|wait|notify.*") ? null : this::atomic;
        }
        if (call.owner().equals("java/lang/invoke/VarHandle")) {
            return operands() >= 3 && parameter(0).isArray() && parameter(1).equals(ConstantDescs.CD_int)
                    ? this::handle
                    : null;
        }
        return switch (call.owner() + "." + call.name()) {
            case "java/lang/System.arraycopy" -> () -> copy("copyElements", 0, 2, 0, 1, 2, 3, 4);
            case ARRAYS + "copyOf" -> () -> copied(false);
            case ARRAYS + "copyOfRange" -> () -> copied(true);
            case ARRAYS + "fill", Call.SEGMENT + ".fill" -> () -> sweep(operands() == 2, true, 0);
            case ARRAYS + "setAll", ARRAYS + "parallelSetAll" -> () -> sweep(true, true, laneBytes());
            case ARRAYS + "stream",
                    "java/util/stream/DoubleStream.of",
                    "java/util/stream/LongStream.of",
                    "java/util/stream/IntStream.of" ->
                parameter(0).isArray() ? () -> sweep(operands() == 1, false, laneBytes()) : null;
            case Call.SEGMENT + ".copyFrom" -> () -> copy("copySegment", 1, 0, 0, 1);
            case Call.SEGMENT + ".copy" -> this::segmentCopy;
            default -> {
                Call.Transfer transfer = call.transfer();
                yield transfer == null ? null : () -> transfer(transfer);
            }
        };
    }

    private void segmentCopy() {
        if (operands() == 5) {
            copy("copyBytes", 0, 2, 0, 1, 2, 3, 4);
        } else if (operands() == 7) {
            copy("copyValues", 0, 3, 0, 1, 2, 3, 5, 6);
        } else if (parameter(0).equals(ConstantDescs.CD_Object)) {
            copy("copyFromArray", 0, 2, 0, 1, 2, 4, 5);
        } else {
            copy("copyToArray", 0, 3, 0, 2, 3, 4, 5);
        }
    }

    private void copy(String probe, int source, int target, int... arguments) {
        out.load(arguments);
        out.probe(probe, sites.site(source, false, true, 0, true), sites.site(target, true, true, 0, true));
    }

    private void copied(boolean fromIndex) {
        out.code.dup();
        if (fromIndex) {
            out.load(0, 1);
        } else {
            out.load(0).iconst_0();
        }
        out.probe("copied", sites.site(0, false, true, 0, true), sites.site(-1, true, true, 0, true));
    }

    /** @param bytes of one access, or 0 for the vectors of a fill */
    private void sweep(boolean whole, boolean store, int bytes) {
        out.load(whole ? new int[] {0} : new int[] {0, 1, 2});
        out.probe(whole ? "sweepAll" : "sweep", sites.site(0, store, bytes == 0, bytes, true));
    }

    private void atomic() {
        if (call.owner().endsWith("Array")) {
            out.load(0, 1);
        } else {
            out.load(0).iconst_0();
        }
        out.probe("element", sites.site(0, writes(), false, call.owner().contains("Long") ? 8 : 4, false));
    }

    private void handle() {
        out.load(1, 2);
        out.probe("element", sites.site(1, writes(), false, laneBytes(), false));
    }

    /** An atomic update is one instruction, and counts as a store. */
    private boolean writes() {
        return !call.name().matches("get(Plain|Opaque|Acquire|Volatile)?|\\w+Value");
    }

    private void transfer(Call.Transfer transfer) {
        boolean store = transfer.store();
        out.load(transfer.data(), transfer.index());
        if (!call.onVector()) {
            TypeKind kind = store ? TypeKind.from(parameter(2)) : call.result();
            int bytes = kind == TypeKind.REFERENCE ? Long.BYTES : Sizes.of(kind);
            out.code.loadConstant(call.name().endsWith("AtIndex") ? bytes : 1L).lmul();
            out.probe("range", bytes, sites.site(0, store, false, bytes, false));
            return;
        }
        boolean masked = call.takes("VectorMask");
        boolean onArray = !call.takes("MemorySegment");
        if (onArray && operands() >= 5) {
            out.load(3, 4);
            ask("length", "length", store);
            if (masked) {
                maskBits();
            } else {
                out.code.loadConstant(-1L);
            }
            out.probe("indexed", sites.site(3, false, true, 0, false), sites.site(1, store, true, laneBytes(), true));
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
        out.probe(masked ? "masked" : "range", sites.site(1, store, true, 0, false));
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
        out.load(operands() - 1).invokevirtual(MASK, "toLong", TO_LONG);
    }

    private int operands() {
        return call.operands().size();
    }

    private ClassDesc parameter(int index) {
        return call.invoke().typeSymbol().parameterType(index);
    }

    private int laneBytes() {
        ClassDesc array = call.invoke().typeSymbol().parameterList().stream()
                .filter(ClassDesc::isArray)
                .findFirst()
                .orElseThrow();
        return Sizes.of(array.componentType());
    }
}

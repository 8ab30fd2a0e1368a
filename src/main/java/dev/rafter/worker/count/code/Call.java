package dev.rafter.worker.count.code;

import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method call, and what the library method is known to do to memory. Operands are counted from the receiver. */
record Call(InvokeInstruction invoke) {
    static final String VECTORS = "jdk/incubator/vector/";
    static final String SEGMENT = "java/lang/foreign/MemorySegment";

    /** A load or store of one element or one vector, with the operands that say where. */
    record Transfer(boolean store, int data, int index) {}

    String owner() {
        return invoke.owner().asInternalName();
    }

    String name() {
        return invoke.name().stringValue();
    }

    List<TypeKind> operands() {
        var kinds = new ArrayList<TypeKind>();
        if (invoke.opcode() != Opcode.INVOKESTATIC) {
            kinds.add(TypeKind.REFERENCE);
        }
        invoke.typeSymbol()
                .parameterList()
                .forEach(type -> kinds.add(TypeKind.from(type).asLoadable()));
        return kinds;
    }

    TypeKind result() {
        return TypeKind.from(invoke.typeSymbol().returnType());
    }

    /** Whether a parameter's descriptor contains this text. */
    boolean takes(String type) {
        return invoke.typeSymbol().parameterList().stream()
                .anyMatch(parameter -> parameter.descriptorString().contains(type));
    }

    boolean onVector() {
        return owner().startsWith(VECTORS) && owner().endsWith("Vector");
    }

    @Nullable
    Transfer transfer() {
        if (onVector() && name().matches("(from|into)(\\w*Array|MemorySegment)")) {
            return new Transfer(name().startsWith("into"), 1, 2);
        }
        if (owner().equals(SEGMENT) && name().matches("[gs]et(AtIndex)?")) {
            return new Transfer(name().startsWith("set"), 0, 2);
        }
        return null;
    }
}

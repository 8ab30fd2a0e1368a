package dev.rafter.worker.count.code;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a loop's body may change. All else stands still from one iteration to the next. */
final class Changes {
    private final Set<Integer> assigned = new HashSet<>();
    private final Map<Integer, Long> increments = new HashMap<>();
    private final Set<String> fields = new HashSet<>();
    private final Set<TypeKind> elements = EnumSet.noneOf(TypeKind.class);

    Changes(List<CodeElement> code) {
        for (CodeElement element : code) {
            switch (element) {
                case StoreInstruction store -> assigned.add(store.slot());
                case IncrementInstruction add -> increments.merge(add.slot(), (long) add.constant(), Long::sum);
                case FieldInstruction field
                when isWrite(field) -> fields.add(field.name().stringValue());
                case ArrayStoreInstruction store -> elements.add(store.typeKind());
                default -> {}
            }
        }
    }

    static boolean isWrite(FieldInstruction field) {
        return field.opcode() == Opcode.PUTFIELD || field.opcode() == Opcode.PUTSTATIC;
    }

    /** What an iteration adds to a local variable, or null if that is not a constant. */
    @Nullable
    Long stepOf(int slot) {
        return assigned.contains(slot) ? null : increments.getOrDefault(slot, 0L);
    }

    boolean writesField(String name) {
        return fields.contains(name);
    }

    boolean storesElements(TypeKind kind) {
        return elements.contains(kind);
    }
}

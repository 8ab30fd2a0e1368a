package dev.rafter.worker.count.census;

import java.lang.classfile.ClassModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction creates.
 *
 * @param bytes of each object, or 0 if the gauge measures them
 */
record Allocation(long bytes, @Nullable Gauge gauge) {

    static @Nullable Allocation of(Node node, Program program) {
        return switch (node.instruction) {
            case NewObjectInstruction creation ->
                object(fieldBytes(creation.className().asInternalName(), program));
            case NewPrimitiveArrayInstruction _, NewReferenceArrayInstruction _, NewMultiArrayInstruction _ ->
                measured();
            case InvokeDynamicInstruction creation
            when MethodReferences.target(creation) != null ->
                node.operands.isEmpty()
                        ? null
                        : object(creation.typeSymbol().parameterList().stream()
                                .mapToInt(Sizes::of)
                                .sum());
            case InvokeDynamicInstruction join when join.name().equalsString("makeConcatWithConstants") -> measured();
            default -> {
                Call call = program.call(node);
                yield call == null ? null : of(call);
            }
        };
    }

    private static @Nullable Allocation of(Call call) {
        if (!call.is(Library.BOX)) {
            return call.is(Library.COPIES)
                            || (call.library().startsWith("[") && call.name().equals("clone"))
                    ? measured()
                    : null;
        }
        ClassDesc content = call.invoke().typeSymbol().parameterType(0);
        long bytes = Sizes.aligned(Sizes.OBJECT_HEADER_BYTES + Sizes.of(content));
        return switch (TypeKind.from(content)) {
            case DOUBLE, FLOAT -> new Allocation(bytes, null);
            case LONG, INT, SHORT, CHAR -> new Allocation(bytes, Gauge.BOXES);
            default -> null;
        };
    }

    private static Allocation measured() {
        return new Allocation(0, Gauge.BYTES);
    }

    private static Allocation object(long fieldBytes) {
        return new Allocation(Sizes.aligned(Sizes.OBJECT_HEADER_BYTES + fieldBytes), null);
    }

    private static long fieldBytes(String type, Program program) {
        ClassModel own = program.classes.get(type);
        if (own == null) {
            return Sizes.ofLibraryFields(type);
        }
        return own.superclass()
                        .map(above -> fieldBytes(above.asInternalName(), program))
                        .orElse(0L)
                + own.fields().stream()
                        .filter(field -> !field.flags().has(AccessFlag.STATIC))
                        .mapToInt(field -> Sizes.of(field.fieldTypeSymbol()))
                        .sum();
    }
}

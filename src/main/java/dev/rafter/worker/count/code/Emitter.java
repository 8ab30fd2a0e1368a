package dev.rafter.worker.count.code;

import dev.rafter.worker.count.trace.Probe;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Writes calls to probes. It can park an instruction's operands in spare locals, for a probe to use them too. */
final class Emitter {
    static final ClassDesc VECTOR = ClassDesc.ofInternalName(Call.VECTORS + "Vector");
    static final MethodTypeDesc TO_INT = MethodTypeDesc.ofDescriptor("()I");
    static final MethodTypeDesc TO_LONG = MethodTypeDesc.ofDescriptor("()J");

    final CodeBuilder code;

    private final int firstSpareSlot;
    private List<TypeKind> parked = List.of();

    Emitter(CodeBuilder code, int firstSpareSlot) {
        this.code = code;
        this.firstSpareSlot = firstSpareSlot;
    }

    void park(List<TypeKind> operands) {
        parked = operands;
        for (int i = operands.size() - 1; i >= 0; i--) {
            code.storeLocal(operands.get(i), firstSpareSlot + 2 * i);
        }
    }

    CodeBuilder load(int... operands) {
        for (int operand : operands) {
            code.loadLocal(parked.get(operand), firstSpareSlot + 2 * operand);
        }
        return code;
    }

    void restore() {
        for (int i = 0; i < parked.size(); i++) {
            load(i);
        }
    }

    /** Calls a probe with what is on the stack, followed by these constants. */
    void probe(String name, int... constants) {
        Method probe = Arrays.stream(Probe.class.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
        Arrays.stream(constants).forEach(code::loadConstant);
        MethodType type = MethodType.methodType(probe.getReturnType(), probe.getParameterTypes());
        code.invokestatic(
                ClassDesc.of(Probe.class.getName()),
                name,
                type.describeConstable().orElseThrow());
    }
}

package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A method call. Its operands are counted from the receiver.
 *
 * @param library the internal name of the library type that declares the method, or empty if the kernel declares it
 * @param targets the kernel's own methods that it may reach
 */
record Call(InvokeInstruction invoke, String library, List<Target> targets) {
    /** @param captured for the body of a lambda, how many of its parameters come before those of the call; else -1 */
    record Target(Routine routine, int captured) {
        /** The parameter that an operand becomes. */
        Optional<Node> parameter(int operand) {
            int index = captured < 0 ? operand : captured + operand - 1;
            return index >= captured && index >= 0 && index < routine.parameters.size()
                    ? Optional.of(routine.parameters.get(index))
                    : Optional.empty();
        }
    }

    String name() {
        return invoke.name().stringValue();
    }

    /** The library type as source code names it. */
    String type() {
        return library.substring(library.lastIndexOf('/') + 1).replace('$', '.');
    }

    /** Whether it is a library's method whose name, such as {@code Math.sqrt}, has this form. */
    boolean is(Pattern form) {
        return !library.isEmpty() && form.matcher(type() + "." + name()).matches();
    }

    boolean inVectorApi() {
        return library.startsWith("jdk/incubator/vector/");
    }

    boolean onVector() {
        return inVectorApi() && library.endsWith("Vector");
    }

    boolean masked() {
        List<ClassDesc> parameters = invoke.typeSymbol().parameterList();
        return !parameters.isEmpty() && parameters.getLast().displayName().equals("VectorMask");
    }

    List<TypeKind> operands() {
        return Operands.ofCall(invoke.opcode() != Opcode.INVOKESTATIC, invoke.typeSymbol());
    }
}

package dev.rafter.worker.count.census;

import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.reflect.AccessFlag;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the methods that need no counter: straight code, such as a getter, that runs exactly when one of the kernel's
 * own calls does. Left as they are, they are inlined as they were when timed.
 */
final class Shortcuts {
    private static final Pattern REFLECTION =
            Pattern.compile("(Method|Constructor|MethodHandle)\\.(invoke.*|newInstance)");
    private static final Pattern BASE_CONSTRUCTORS = Pattern.compile("(Object|Record)\\.<init>");
    private static final Set<String> PLAIN_BASES = Set.of("java/lang/Object", "java/lang/Record");
    private static final Set<String> CALLED_BY_NAME =
            Set.of("main", "equals", "hashCode", "toString", "clone", "finalize");

    private Shortcuts() {}

    /**
     * Each comes after those of them that it calls.
     *
     * @param probed the nodes that need a probe of their own
     */
    static SequencedSet<Routine> findIn(Program program, Set<Node> probed) {
        var found = new LinkedHashSet<Routine>();
        if (program.nodes().anyMatch(node -> program.calls(node, REFLECTION))) {
            return found;
        }
        List<Routine> candidates = program.routines.values().stream()
                .filter(routine -> routine.blocks.size() == 1 && !isCalledFromOutside(routine, program))
                .filter(routine -> program.callers(routine).stream().allMatch(call -> hasOneTarget(program.call(call))))
                .filter(routine ->
                        routine.nodes.stream().allMatch(node -> !probed.contains(node) && isPlain(program.call(node))))
                .toList();
        for (int before = -1; before < found.size(); ) {
            before = found.size();
            candidates.stream()
                    .filter(routine -> routine.nodes.stream()
                            .flatMap(program::callees)
                            .filter(candidates::contains)
                            .allMatch(found::contains))
                    .forEach(found::add);
        }
        return found;
    }

    /** An interface may also be implemented by a reference to a method that is not known until it runs. */
    private static boolean hasOneTarget(@Nullable Call call) {
        return call != null
                && call.library().isEmpty()
                && call.targets().size() == 1
                && call.invoke().opcode() != Opcode.INVOKEINTERFACE;
    }

    private static boolean isPlain(@Nullable Call call) {
        return call == null || call.library().isEmpty() || Library.pure(call) || call.is(BASE_CONSTRUCTORS);
    }

    private static boolean isCalledFromOutside(Routine routine, Program program) {
        boolean overridable = !routine.has(AccessFlag.STATIC)
                && !routine.has(AccessFlag.PRIVATE)
                && !routine.name().equals("<init>");
        boolean mayOverrideLibrary = overridable
                && program.classes.keySet().stream()
                        .filter(type -> program.ancestry(type).anyMatch(routine.owner::equals))
                        .flatMap(program::ancestry)
                        .anyMatch(type -> !program.classes.containsKey(type) && !PLAIN_BASES.contains(type));
        // Rafter itself constructs a top-level class, and calls the method of it that the user picks.
        boolean mayBeEntry = !routine.owner.contains("$")
                && (routine.name().equals("<init>")
                        || routine.method.methodTypeSymbol().parameterCount() == 0);
        return program.callers(routine).isEmpty()
                || mayOverrideLibrary
                || mayBeEntry
                || CALLED_BY_NAME.contains(routine.name())
                || program.nodes().anyMatch(node -> refersTo(node, routine));
    }

    /** A method reference may reach any method that overrides the one that it names. */
    private static boolean refersTo(Node node, Routine routine) {
        DirectMethodHandleDesc target = node.instruction instanceof InvokeDynamicInstruction creation
                ? MethodReferences.target(creation)
                : null;
        return target != null && target.methodName().equals(routine.name());
    }
}

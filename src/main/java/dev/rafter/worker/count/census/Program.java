package dev.rafter.worker.count.census;

import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kernel's own classes, and who calls whom. Classes go by their internal names. */
final class Program {
    private static final String OBJECT = "java/lang/Object";

    final Map<String, ClassModel> classes = new TreeMap<>();
    final Map<String, Routine> routines = new LinkedHashMap<>();
    final List<Lambda> lambdas = new ArrayList<>();
    private final Map<Node, Call> calls = new HashMap<>();
    private final Map<Routine, List<Node>> callers = new HashMap<>();

    /** @param creation the instruction whose operands it captures */
    record Lambda(Node creation, String type, String method, Routine body) {}

    /** @param fine whether a block also ends wherever an exception could end it */
    Program(List<ClassModel> models, boolean fine) {
        for (ClassModel model : models) {
            String owner = model.thisClass().asInternalName();
            classes.put(owner, model);
            for (MethodModel method : model.methods()) {
                if (method.code().orElse(null) instanceof CodeAttribute code) {
                    routines.put(Routine.key(owner, method), new Routine(owner, method, code, fine));
                }
            }
        }
        nodes().forEach(this::findLambda);
        nodes().forEach(node -> {
            if (node.instruction instanceof InvokeInstruction invoke) {
                Call call = resolve(invoke);
                calls.put(node, call);
                call.targets()
                        .forEach(target -> callers.computeIfAbsent(target.routine(), _ -> new ArrayList<>())
                                .add(node));
            }
        });
    }

    static String internalName(ClassDesc type) {
        String descriptor = type.descriptorString();
        return type.isClassOrInterface() ? descriptor.substring(1, descriptor.length() - 1) : descriptor;
    }

    Stream<Node> nodes() {
        return routines.values().stream().flatMap(routine -> routine.nodes.stream());
    }

    @Nullable
    Call call(Node node) {
        return calls.get(node);
    }

    boolean calls(Node node, Pattern form) {
        return calls(node, call -> call.is(form));
    }

    boolean calls(Node node, Predicate<Call> kind) {
        Call call = call(node);
        return call != null && kind.test(call);
    }

    List<Node> callers(Routine routine) {
        return callers.getOrDefault(routine, List.of());
    }

    Stream<Routine> callees(Node node) {
        return Optional.ofNullable(call(node)).stream()
                .flatMap(call -> call.targets().stream())
                .map(Call.Target::routine);
    }

    /** The declaration of a field of the kernel's own. */
    Optional<FieldModel> field(FieldInstruction access) {
        return ancestry(access.owner().asInternalName())
                .flatMap(type -> Stream.ofNullable(classes.get(type)))
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.fieldName().equalsString(access.name().stringValue()))
                .findFirst();
    }

    /** A type and those above it, as far as the first library type on each way up. Classes come before interfaces. */
    Stream<String> ancestry(String type) {
        ClassModel model = classes.get(type);
        return model == null
                ? Stream.of(type)
                : Stream.concat(
                        Stream.of(type),
                        Stream.concat(model.superclass().stream(), model.interfaces().stream())
                                .flatMap(above -> ancestry(above.asInternalName())));
    }

    private void findLambda(Node node) {
        if (!(node.instruction instanceof InvokeDynamicInstruction creation)) {
            return;
        }
        DirectMethodHandleDesc target = MethodReferences.target(creation);
        Routine body = target == null
                ? null
                : routines.get(internalName(target.owner()) + "." + target.methodName() + target.lookupDescriptor());
        if (body != null) {
            lambdas.add(new Lambda(
                    node,
                    internalName(creation.typeSymbol().returnType()),
                    creation.name().stringValue(),
                    body));
        }
    }

    private Call resolve(InvokeInstruction invoke) {
        String owner = invoke.owner().asInternalName();
        String name = invoke.name().stringValue();
        String signature = "." + name + invoke.type().stringValue();
        boolean virtual = invoke.opcode() == Opcode.INVOKEVIRTUAL || invoke.opcode() == Opcode.INVOKEINTERFACE;
        var targets = new LinkedHashSet<Call.Target>();
        Stream<String> receivers =
                virtual ? classes.keySet().stream().filter(type -> isA(type, owner)) : Stream.of(owner);
        receivers.forEach(receiver -> ancestry(receiver)
                .flatMap(type -> Stream.ofNullable(routines.get(type + signature)))
                .findFirst()
                .ifPresent(routine -> targets.add(new Call.Target(routine, -1))));
        if (virtual
                && targets.stream().noneMatch(target -> target.routine().owner.equals(owner))) {
            lambdas.stream()
                    .filter(lambda -> lambda.method().equals(name) && isA(lambda.type(), owner))
                    .forEach(lambda -> targets.add(new Call.Target(
                            lambda.body(), lambda.creation().operands.size())));
        }
        boolean own = ancestry(owner)
                .flatMap(type -> Stream.ofNullable(classes.get(type)))
                .flatMap(type -> type.methods().stream())
                .anyMatch(method -> Routine.key("", method).equals(signature));
        String library = ancestry(owner)
                .filter(type -> !classes.containsKey(type) && !type.equals(OBJECT))
                .findFirst()
                .orElse(OBJECT);
        return new Call(invoke, own ? "" : library, List.copyOf(targets));
    }

    private boolean isA(String type, String supertype) {
        return ancestry(type).anyMatch(supertype::equals);
    }
}

package dev.rafter.worker.own.flow;

import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows calls: into the kernel's own methods, once for each set of arguments, and by rule of thumb into the JDK's. */
final class Calls {
    /** About a second's work, and a thousand times what a kernel needs. */
    private static final int MOST_INSTRUCTIONS = 1_000_000;

    private static final int DEEPEST = 100;

    /** The library calls that take longer for some values than for others. */
    private static final Pattern DEPENDS_ON_VALUES = Pattern.compile(
            "java/math/.*|java/lang/String\\..*"
                    + "|java/lang/(Strict)?Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\\w*|pow|cbrt|hypot)"
                    + "|.*\\.(\\w*[sS]ort\\w*|binarySearch|filter|distinct|takeWhile|dropWhile|\\w+Match|mismatch|equals|compare|contains\\w*|\\w*[iI]ndexOf)");

    /** The methods that a thread, a pool or a stream may call on an object that it is handed. */
    private static final Pattern CALLED_BACK = Pattern.compile("run|call|compute|accept|apply\\w*|test");

    private static final Pattern CHANGES_RECEIVER = Pattern.compile(
            "java/(util/(?!stream|function)|nio/|lang/foreign/|lang/StringBu)[\\w/]*\\.(set|put|add|push|offer|append|fill|copyFrom|merge|compute|clear|remove|incr|decr|getAnd|accumulate|update|flip|sort)\\w*");

    final Dataflow flow;
    private final Map<String, ClassModel> classes = new HashMap<>();
    private final String mainClass;
    private final Map<Activation, Set<String>> returned = new HashMap<>();
    private final Map<String, Set<String>> pointsTo = new HashMap<>();
    private int instructions;
    private int depth;

    /** The analysis has given up. */
    static final class TooTangled extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Activation(MethodModel method, List<Operand> arguments, boolean repeated) {}

    Calls(List<ClassModel> models, String mainClass, Dataflow flow) {
        models.forEach(model -> classes.put(model.thisClass().asInternalName(), model));
        this.mainClass = mainClass.replace('.', '/');
        this.flow = flow;
    }

    void enter(Method entry) {
        String owner = entry.getDeclaringClass().getName().replace('.', '/');
        if (!classes.containsKey(owner)) {
            throw new TooTangled();
        }
        var arguments = new ArrayList<Operand>();
        if (!Modifier.isStatic(entry.getModifiers())) {
            arguments.add(new Operand(Set.of(""), TypeKind.REFERENCE));
        }
        for (Parameter parameter : entry.getParameters()) {
            arguments.add(new Operand(Set.of(parameter.getName()), TypeKind.from(parameter.getType())));
        }
        MethodTypeDesc type = MethodType.methodType(entry.getReturnType(), entry.getParameterTypes())
                .describeConstable()
                .orElseThrow();
        Set<String> result = call(owner, entry.getName(), type, arguments, false);
        if (entry.getReturnType() != void.class) {
            flow.write(result, Set.of(Dataflow.RETURNED));
            flow.publish(entry.getReturnType().isPrimitive() ? Set.of() : result);
        }
    }

    void step() {
        if (++instructions > MOST_INSTRUCTIONS) {
            throw new TooTangled();
        }
    }

    /** The places of a field, of an object or, with a null holder, of a class. */
    Set<String> field(String owner, @Nullable Operand holder, String name) {
        if (holder == null) {
            return !classes.containsKey(owner)
                    ? Set.of()
                    : Set.of(owner.equals(mainClass) ? name : owner.replaceAll(".*[/$]", "") + "." + name);
        }
        return holder.places().stream()
                .map(place -> Dataflow.field(place, name))
                .collect(Collectors.toSet());
    }

    /** Where a reference that is read from these places may point. */
    Set<String> targets(Set<String> places) {
        var all = new HashSet<>(places);
        places.forEach(place -> all.addAll(pointsTo.getOrDefault(place, Set.of())));
        return all;
    }

    void point(Set<String> places, Operand reference) {
        flow.publish(reference.places());
        places.forEach(
                place -> pointsTo.computeIfAbsent(place, _ -> new HashSet<>()).addAll(reference.places()));
    }

    /** What the result comes from. {@code arguments} start with the receiver, and may lack some at the end. */
    Set<String> call(String owner, String name, MethodTypeDesc type, List<Operand> arguments, boolean repeated) {
        List<MethodModel> own = classes.entrySet().stream()
                .filter(entry -> classes.containsKey(owner)
                        && (entry.getKey().equals(owner)
                                || (!name.equals("<init>")
                                        && (inherits(entry.getKey(), owner) || inherits(owner, entry.getKey())))))
                .flatMap(entry -> entry.getValue().methods().stream())
                .filter(method -> method.methodName().equalsString(name)
                        && method.methodTypeSymbol().equals(type)
                        && method.code().isPresent())
                .toList();
        if (own.isEmpty()) {
            return library(owner + "." + name, arguments);
        }
        var result = new HashSet<String>();
        own.forEach(method -> result.addAll(follow(method, arguments, repeated)));
        if (name.equals("<init>") && !arguments.isEmpty()) {
            for (MethodModel method : own.getFirst().parent().orElseThrow().methods()) {
                if (CALLED_BACK.matcher(method.methodName()).matches()
                        && method.code().isPresent()) {
                    flow.write(
                            follow(method, arguments.subList(0, 1), true),
                            arguments.getFirst().places());
                }
            }
        }
        return result;
    }

    private boolean inherits(String type, String ancestor) {
        ClassModel model = classes.get(type);
        return type.equals(ancestor)
                || (model != null
                        && Stream.concat(model.superclass().stream(), model.interfaces().stream())
                                .anyMatch(parent -> inherits(parent.asInternalName(), ancestor)));
    }

    private Set<String> follow(MethodModel method, List<Operand> arguments, boolean repeated) {
        var activation = new Activation(method, List.copyOf(arguments), repeated);
        Set<String> known = returned.get(activation);
        if (known != null) {
            return known;
        }
        if (++depth > DEEPEST) {
            throw new TooTangled();
        }
        returned.put(activation, Set.of());
        Set<String> result = new Walk(this, method, arguments, repeated).returned();
        returned.put(activation, result);
        depth--;
        return result;
    }

    private Set<String> library(String name, List<Operand> arguments) {
        Set<String> all = Operand.placesOf(arguments);
        all.remove("");
        List<Operand> references = arguments.stream()
                .filter(each -> each.isReference() && !each.places().isEmpty())
                .toList();
        if (DEPENDS_ON_VALUES.matcher(name).matches()) {
            flow.steer(all);
        }
        if (name.matches("java/(io/Print\\w+|lang/IO)\\..*")) {
            flow.write(all, Set.of(Dataflow.PRINTED));
        } else if (name.matches(".*\\.(arraycopy|into(Array|MemorySegment))|.*MemorySegment\\.copy")
                && arguments.size() > 1) {
            flow.read(arguments.getFirst().places());
            flow.write(
                    arguments.getFirst().places(),
                    Operand.placesOf(arguments.stream()
                            .skip(1)
                            .filter(Operand::isReference)
                            .toList()));
        } else if (CHANGES_RECEIVER.matcher(name).matches() && !references.isEmpty()) {
            if (!name.matches(".*\\.(set|fill|clear|copyFrom|add|append)\\w*")) {
                flow.read(all);
            }
            flow.write(all, arguments.getFirst().places());
        } else {
            flow.read(all);
        }
        return all;
    }
}

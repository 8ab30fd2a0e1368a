package dev.rafter.worker.own;

import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles a user's Java source and finds out what it offers, without running any of it. */
public final class Inspector {
    /** The calls, as {@code owner.name}, by which work reaches another thread. */
    private static final Pattern THREADING = Pattern.compile(
            "dev/rafter/api/Setup\\.team|java/.*\\.parallel\\w*"
                    + "|java/lang/Thread\\.(<init>|start|startVirtualThread|ofPlatform|ofVirtual)"
                    + "|java/util/concurrent/(\\w*Executor\\w*|ForkJoin\\w+|Recursive\\w+|CountedCompleter|CompletableFuture)\\..*");

    /** Methods that the compiler writes, or that are never a kernel. */
    private static final Set<String> NOT_TIMED =
            Set.of("main", "<init>", "<clinit>", "toString", "hashCode", "equals", "values", "valueOf");

    private Inspector() {}

    public static Inspection inspect(Source source) {
        Compilation compilation = Compilation.of(source);
        var diagnostics = new ArrayList<>(compilation.diagnostics());
        if (diagnostics.stream().anyMatch(Inspection.Diagnostic::error)) {
            return Inspection.failed(source, diagnostics);
        }
        List<ClassModel> models = compilation.classes().values().stream()
                .map(ClassFile.of()::parse)
                .toList();
        try {
            Shape shape = Shape.of(source, compilation.classes());
            var encoded = new HashMap<String, String>();
            compilation
                    .classes()
                    .forEach((name, bytes) ->
                            encoded.put(name, Base64.getEncoder().encodeToString(bytes)));
            return new Inspection(
                    source,
                    diagnostics,
                    shape.form(),
                    shape.type().getName(),
                    shape.form() == Inspection.Form.MAIN ? methods(models) : List.of(),
                    AskedParameters.of(models),
                    calls(models).anyMatch(THREADING.asMatchPredicate()),
                    null,
                    encoded);
        } catch (Problem fault) {
            diagnostics.add(new Inspection.Diagnostic(true, fault.line(), 0, 0, fault.getMessage()));
            return Inspection.failed(source, diagnostics);
        }
    }

    /** Every method and field that the classes refer to, as {@code owner.name}. */
    static Stream<String> calls(List<ClassModel> models) {
        var calls = Stream.<String>builder();
        for (ClassModel model : models) {
            for (PoolEntry entry : model.constantPool()) {
                if (entry instanceof MemberRefEntry member) {
                    calls.add(member.owner().asInternalName() + "."
                            + member.name().stringValue());
                }
            }
        }
        return calls.build();
    }

    private static List<String> methods(List<ClassModel> models) {
        return models.stream()
                .flatMap(model -> model.methods().stream())
                .filter(method -> method.code().isPresent() && !method.flags().has(AccessFlag.SYNTHETIC))
                .map(method -> method.methodName().stringValue())
                .filter(name -> !NOT_TIMED.contains(name))
                .distinct()
                .toList();
    }
}

package dev.rafter.worker.own;

import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Set;

/** Compiles a user's Java source and finds out what it offers, without running any of it. */
public final class Inspector {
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
        Code code = Code.of(compilation.classes());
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
                    shape.form() == Inspection.Form.MAIN ? methods(code) : List.of(),
                    AskedParameters.of(code),
                    code.usesTeam() || code.startsThreads(),
                    null,
                    encoded);
        } catch (Problem fault) {
            diagnostics.add(new Inspection.Diagnostic(true, fault.line(), 0, 0, fault.getMessage()));
            return Inspection.failed(source, diagnostics);
        }
    }

    private static List<String> methods(Code code) {
        return code.methods()
                .filter(method -> method.code().isPresent() && !method.flags().has(AccessFlag.SYNTHETIC))
                .map(method -> method.methodName().stringValue())
                .filter(name -> !NOT_TIMED.contains(name))
                .distinct()
                .toList();
    }
}

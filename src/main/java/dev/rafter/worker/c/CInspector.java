package dev.rafter.worker.c;

import dev.rafter.device.c.CCompiler;
import dev.rafter.device.c.CompilerSearch;
import dev.rafter.model.Build;
import dev.rafter.model.Inspection;
import dev.rafter.model.Inspection.Diagnostic;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles a user's {@code .c} file, and loads none of it. */
public final class CInspector {

    private CInspector() {}

    public static Inspection inspect(Source source) {
        var file = new CFile(source);
        var remarks = new ArrayList<Diagnostic>();
        try {
            CCompiler compiler = CompilerSearch.here().compiler();
            Optional<String> lack = compiler.lack(file.model());
            if (lack.isPresent()) {
                return Inspection.failed(source, List.of(error(0, lack.get())));
            }
            remarks.addAll(compiler.check(source, file.model()));
            if (remarks.stream().anyMatch(Diagnostic::error)) {
                likelyCause(file, remarks).ifPresent(remarks::add);
            }
            if (remarks.stream().noneMatch(Diagnostic::error)) {
                remarks.addAll(ofShape(file));
                var _ = new DeclaredWork(file, Map.of());
            }
        } catch (Problem problem) {
            remarks.add(error(problem.line(), problem.getMessage()));
        }
        return remarks.stream().anyMatch(Diagnostic::error)
                ? Inspection.failed(source, remarks)
                : new Inspection(
                        source,
                        remarks,
                        Inspection.Form.C,
                        "run",
                        List.of(),
                        file.parameters(),
                        file.model() == Build.Model.OPENMP,
                        null,
                        Map.of());
    }

    /** What the compiler's own words leave a beginner to guess. */
    private static Optional<Diagnostic> likelyCause(CFile file, List<Diagnostic> remarks) {
        if (file.has("\\busing\\s+namespace\\b|\\bstd::|#\\h*include\\h*<\\w+>")) {
            return Optional.of(error(0, Messages.get("ccode.is-cpp")));
        }
        return remarks.stream()
                .filter(remark -> remark.message().matches(".*\\.h(: No such file or directory|' file not found)"))
                .findFirst()
                .map(remark -> error(0, Messages.get("ccode.header")));
    }

    private static List<Diagnostic> ofShape(CFile file) {
        if (file.lineOf("main") > 0 && file.lineOf("run") == 0) {
            return List.of(error(file.lineOf("main"), Messages.get("ccode.has-main")));
        }
        var remarks = new ArrayList<Diagnostic>();
        for (String function : List.of("setup", "run")) {
            if (!file.defines("void", function)) {
                int line = file.lineOf(function);
                remarks.add(error(line, Messages.get(line > 0 ? "ccode.signature" : "ccode.missing", function)));
            }
        }
        if (file.lineOf("result") > 0 && !file.defines("double", "result")) {
            remarks.add(warning(file.lineOf("result"), "ccode.result-signature"));
        }
        int acc = file.lineOfPragma("acc");
        if (acc > 0 && file.model() == Build.Model.OPENMP) {
            remarks.add(warning(acc, "ccode.both-models"));
        }
        int target = file.lineOfPragma("omp\\h+target");
        if (target > 0) {
            remarks.add(warning(target, "ccode.omp-target"));
        }
        return remarks;
    }

    private static Diagnostic warning(int line, String key) {
        return new Diagnostic(false, line, 0, 0, Messages.get("ccode.warning", Messages.get(key)));
    }

    private static Diagnostic error(int line, String message) {
        return new Diagnostic(true, line, 0, 0, message);
    }
}

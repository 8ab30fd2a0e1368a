package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.model.Inspection;
import dev.rafter.model.Source;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * One source, compiled in memory against the JDK and {@code dev.rafter.api}.
 *
 * @param classes the class files by binary name
 */
record Compilation(List<Inspection.Diagnostic> diagnostics, Map<String, byte[]> classes) {
    private static final List<String> OPTIONS =
            List.of("-g", "-parameters", "-proc:none", "-Xlint:-incubating", "--add-modules=jdk.incubator.vector");

    static Compilation of(Source source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw Problem.failed("own.no-compiler", System.getProperty("java.home"));
        }
        var remarks = new DiagnosticCollector<JavaFileObject>();
        try (var output = new Output(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8))) {
            boolean compiled = compiler.getTask(
                            Writer.nullWriter(), output, remarks, OPTIONS, null, List.of(new Input(source)))
                    .call();
            var diagnostics = new ArrayList<Inspection.Diagnostic>();
            for (var remark : remarks.getDiagnostics()) {
                if (remark.getKind() == Diagnostic.Kind.ERROR || remark.getLineNumber() > 0) {
                    diagnostics.add(placed(remark, source.text()));
                }
            }
            if (!compiled && diagnostics.stream().noneMatch(Inspection.Diagnostic::error)) {
                diagnostics.add(new Inspection.Diagnostic(true, 0, 0, 0, Messages.get("own.compiler-gave-up")));
            }
            return new Compilation(diagnostics, output.classes);
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The name that the class of a compact source file gets. */
    static String className(Source source) {
        String name = source.file().replaceFirst("\\.[^.]*$", "");
        return SourceVersion.isName(name) && name.matches("\\w+") ? name : "Kernel";
    }

    /** The compiler's own columns count a tab as up to eight, so they are worked out from its offsets. */
    private static Inspection.Diagnostic placed(Diagnostic<?> remark, String text) {
        boolean error = remark.getKind() == Diagnostic.Kind.ERROR;
        String message = remark.getMessage(Locale.ROOT).replaceAll(" {2,}", " ");
        if (remark.getPosition() == Diagnostic.NOPOS) {
            return new Inspection.Diagnostic(error, 0, 0, 0, message);
        }
        int caret = (int) Math.min(remark.getPosition(), text.length());
        if (remark.getCode().equals("compiler.err.illegal.char") && caret < text.length()) {
            message = pasted(text.charAt(caret)).orElse(message);
        }
        int lineStart = Math.max(text.lastIndexOf('\n', caret - 1), text.lastIndexOf('\r', caret - 1)) + 1;
        int lineEnd = lineStart
                + text.substring(lineStart).lines().findFirst().orElse("").length();
        int start = remark.getStartPosition() < lineStart ? caret : (int) Math.min(remark.getStartPosition(), caret);
        int length = (int) Math.max(0, Math.min(remark.getEndPosition(), lineEnd) - start);
        return new Inspection.Diagnostic(error, (int) remark.getLineNumber(), start - lineStart + 1, length, message);
    }

    /** The compiler gives only the number of a character that looks right, as those from slides and web pages do. */
    private static Optional<String> pasted(char illegal) {
        String code = "U+%04X".formatted((int) illegal);
        return Optional.ofNullable(
                switch (Character.getType(illegal)) {
                    case Character.SPACE_SEPARATOR -> Messages.get("own.pasted.space", code);
                    case Character.INITIAL_QUOTE_PUNCTUATION,
                            Character.FINAL_QUOTE_PUNCTUATION,
                            Character.DASH_PUNCTUATION ->
                        Messages.get("own.pasted.punctuation", String.valueOf(illegal));
                    default -> null;
                });
    }

    private static final class Input extends SimpleJavaFileObject {
        private final String text;

        Input(Source source) {
            super(URI.create("memory:///" + className(source) + ".java"), Kind.SOURCE);
            text = source.text();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may have any name, since an edit may rename it. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && SourceVersion.isIdentifier(simpleName);
        }
    }

    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final Map<String, byte[]> classes = new TreeMap<>();

        Output(StandardJavaFileManager files) throws IOException, URISyntaxException {
            super(files);
            Path rafter = Path.of(Setup.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(rafter));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            return location == StandardLocation.CLASS_PATH && !packageName.equals(Setup.class.getPackageName())
                    ? List.of()
                    : super.list(location, packageName, kinds, recurse);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}

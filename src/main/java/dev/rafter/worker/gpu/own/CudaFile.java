package dev.rafter.worker.gpu.own;

import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .cu} file as a list of its definitions, from which one kernel is taken with all that it uses and no host code. */
final class CudaFile {
    static final Pattern COMMENT_OR_LITERAL =
            Pattern.compile("//[^\\n]*+|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.\\w*)'");

    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*+#(?:[^\\n\\\\]++|\\\\\\n?)*+");
    private static final Pattern MACRO = Pattern.compile("(?s)\\s*#\\s*define\\s+(\\w+)(.*)");
    private static final Pattern SCOPE = Pattern.compile("\\s*(?:extern\\s*\"\\s*\"|namespace(?:\\s+\\w+)?)\\s*");

    /** Without comments. Like {@link #masked}, it has the original's length and lines. */
    private final String text;

    /** Without the contents of literals and without directives too. */
    private final String masked;

    private final List<Definition> definitions = new ArrayList<>();
    private final List<MatchResult> directives;

    /**
     * A kernel with what it uses.
     *
     * @param text what a compiler is given, with every line in its place
     * @param used the kernel first
     * @param hostCalls functions that it seems to call, but that are not for the device
     */
    record Extract(String text, List<Definition> used, List<Definition> hostCalls) {}

    CudaFile(String source) {
        String lines = source.replace("\r\n", "\n").replace('\r', '\n').replaceAll("[\\p{Zs}\\uFEFF]", " ");
        text = replace(COMMENT_OR_LITERAL, lines, found -> found.startsWith("/") ? blank(found) : found);
        String literal = replace(COMMENT_OR_LITERAL, text, found -> "\"" + blank(found.substring(2)) + "\"");
        directives = DIRECTIVE.matcher(literal).results().toList();
        masked = replace(DIRECTIVE, literal, CudaFile::blank);
        split();
        for (MatchResult directive : directives) {
            Matcher macro = MACRO.matcher(directive.group());
            if (macro.matches()) {
                definitions.add(new Definition(
                        Definition.Kind.MACRO,
                        Set.of(macro.group(1)),
                        directive.start(),
                        lineAt(directive.start()),
                        directive.group()));
            }
        }
    }

    List<Definition> definitions() {
        return definitions;
    }

    /** Throws a {@link Problem} unless the file has that kernel, or with no name exactly one. */
    Definition kernel(String name, int namedAt) {
        List<Definition> kernels = definitions.stream()
                .filter(each -> each.kind() == Definition.Kind.KERNEL)
                .toList();
        if (kernels.isEmpty()) {
            throw Problem.badInput("cuda.no-kernel");
        }
        List<String> names = kernels.stream().map(Definition::name).toList();
        if (name.isEmpty() && kernels.size() > 1) {
            throw Problem.badInput("cuda.several-kernels", String.join(", ", names), names.getFirst())
                    .at(kernels.get(1).line());
        }
        int index = name.isEmpty() ? 0 : Declarations.indexOf(name, names);
        if (index < 0) {
            throw Problem.badInput("cuda.unknown-kernel", name, String.join(", ", names))
                    .at(namedAt);
        }
        return kernels.get(index);
    }

    Extract extract(Definition kernel) {
        var used = new ArrayList<>(List.of(kernel));
        var hostCalls = new ArrayList<Definition>();
        var byName = new HashMap<String, List<Definition>>();
        definitions.forEach(each -> each.names()
                .forEach(name ->
                        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(each)));
        var seen = new HashSet<>(used);
        for (int i = 0; i < used.size(); i++) {
            // An operator is called without its name.
            for (String word : Definition.words(used.get(i).code() + " operator")) {
                for (Definition each : byName.getOrDefault(word, List.of())) {
                    if (each.kind() != Definition.Kind.KERNEL && seen.add(each)) {
                        (each.kind() == Definition.Kind.HOST ? hostCalls : used).add(each);
                    }
                }
            }
        }
        var kept = new StringBuilder(blank(text));
        for (Definition each : used) {
            keep(kept, each.start(), each.code().length());
        }
        for (MatchResult directive : directives) {
            if (directive.group().matches("(?s)\\s*#\\s*include.*")) {
                kept.replace(directive.start(), directive.end(), blank(directive.group()));
            } else if (!directive.group().matches("(?s)\\s*#\\s*pragma.*")) {
                keep(kept, directive.start(), directive.group().length());
            }
        }
        // The driver finds a kernel by its plain name only.
        int body = kernel.start() + kernel.code().indexOf('{');
        String head = replace(
                Pattern.compile("\\bstatic\\b|\\bextern\\s*\"C\""),
                kept.substring(kernel.start(), body),
                CudaFile::blank);
        kept.replace(kernel.start(), body, "extern \"C\" " + head);
        return new Extract(kept.toString(), List.copyOf(used), List.copyOf(hostCalls));
    }

    private void keep(StringBuilder kept, int start, int length) {
        kept.replace(start, start + length, text.substring(start, start + length));
    }

    /** A definition ends with a semicolon outside braces, or with a function's last brace. */
    private void split() {
        int start = 0;
        int opened = 0;
        int depth = 0;
        int scopes = 0;
        for (int at = 0; at < masked.length(); at++) {
            char c = masked.charAt(at);
            if (c == '{'
                    && depth == 0
                    && SCOPE.matcher(masked).region(start, at).matches()) {
                scopes++;
                start = at + 1;
            } else if (c == '{' && depth++ == 0) {
                opened = at;
            } else if (c == '}' && depth == 0) {
                if (scopes-- == 0) {
                    throw Problem.badInput("cuda.stray-brace").at(lineAt(at));
                }
                start = at + 1;
            } else if ((c == '}' && --depth == 0 && Definition.isFunction(masked.substring(start, opened)))
                    || (c == ';' && depth == 0)) {
                String code = masked.substring(start, at + 1).stripLeading();
                int first = at + 1 - code.length();
                definitions.add(Definition.of(code, first, lineAt(first)));
                start = at + 1;
            }
        }
        if (depth > 0) {
            throw Problem.badInput("cuda.open-brace").at(lineAt(opened));
        }
    }

    private int lineAt(int offset) {
        return 1 + Definition.newLines(text, offset);
    }

    private static String replace(Pattern what, String code, UnaryOperator<String> change) {
        return what.matcher(code).replaceAll(found -> Matcher.quoteReplacement(change.apply(found.group())));
    }

    /** Character for character, so that a symbol of two leaves two spaces. */
    private static String blank(String code) {
        char[] chars = code.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = chars[i] == '\n' ? '\n' : ' ';
        }
        return new String(chars);
    }
}

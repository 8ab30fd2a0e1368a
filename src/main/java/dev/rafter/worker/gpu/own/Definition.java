package dev.rafter.worker.gpu.own;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A function, a type, a variable or a macro at the top level of a file.
 *
 * @param names those that it defines
 * @param start its offset in the file
 * @param code without comments and the contents of literals
 */
record Definition(Kind kind, Set<String> names, int start, int line, String code) {
    private static final Pattern WORD = Pattern.compile("\\b[A-Za-z_]\\w*+");
    private static final Pattern CALL =
            Pattern.compile("\\b(?!__launch_bounds__|__attribute__|__align__|alignas)(\\w++)\\s*\\(");
    private static final Pattern DECLARED = Pattern.compile("\\b(\\w++)\\s*[=;,\\[{]");

    enum Kind {
        KERNEL,
        /** What a kernel may use: a {@code __device__} function, a type or a constant. */
        DEVICE,
        MACRO,
        /** A function for the host. */
        HOST,
        /** Of no use to a kernel, such as a variable of the host's. */
        OTHER
    }

    static Definition of(String code, int start, int line) {
        int brace = code.indexOf('{');
        String head = brace < 0 ? code : code.substring(0, brace);
        Set<String> words = words(head);
        if (isFunction(head)) {
            Matcher call = CALL.matcher(head);
            String name = words.contains("operator") ? "operator" : call.find() ? call.group(1) : "";
            Kind kind = words.contains("__device__")
                    ? Kind.DEVICE
                    : brace < 0 ? Kind.OTHER : words.contains("__global__") ? Kind.KERNEL : Kind.HOST;
            return new Definition(kind, kind == Kind.OTHER ? Set.of() : Set.of(name), start, line, code);
        }
        if (List.of(
                                "const",
                                "constexpr",
                                "typedef",
                                "using",
                                "struct",
                                "class",
                                "union",
                                "enum",
                                "__device__",
                                "__constant__",
                                "__shared__")
                        .stream()
                        .noneMatch(words::contains)
                || (words.contains("const") && head.matches("(?s)[^=]*(\\*|::).*"))) {
            return new Definition(Kind.OTHER, Set.of(), start, line, code);
        }
        String outside = words.contains("enum") || brace < 0
                ? code.replace('}', ';')
                : head + "{" + code.substring(code.lastIndexOf('}'));
        return new Definition(
                Kind.DEVICE,
                DECLARED.matcher(outside).results().map(found -> found.group(1)).collect(Collectors.toSet()),
                start,
                line,
                code);
    }

    /** {@code head} is what comes before the first brace. */
    static boolean isFunction(String head) {
        return CALL.matcher(head).find()
                ? !head.contains("=") || head.contains("operator") || head.indexOf('(') < head.indexOf('=')
                : head.contains("operator");
    }

    static Set<String> words(String code) {
        return WORD.matcher(code).results().map(MatchResult::group).collect(Collectors.toCollection(HashSet::new));
    }

    static int newLines(String text, int end) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }

    /** Of a function or a macro. */
    String name() {
        return names.iterator().next();
    }

    int lineAt(int offset) {
        return line + newLines(code, offset);
    }

    Optional<MatchResult> find(String pattern) {
        return Pattern.compile(pattern).matcher(code).results().findFirst();
    }
}

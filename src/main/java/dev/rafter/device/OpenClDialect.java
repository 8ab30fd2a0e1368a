package dev.rafter.device;

import java.util.regex.Pattern;

/** Rewrites what people commonly write in CUDA and {@link OpenClSource} does not expect, line for line. */
final class OpenClDialect {
    /** Ordinary names in CUDA, which OpenCL keeps for its types, qualifiers and functions. */
    private static final Pattern RESERVED =
            Pattern.compile("\\b(half|local|global|private|constant|kernel|generic|pipe|uniform"
                    + "|dot|cross|length|distance|normalize|step|smoothstep|mix|clamp|sign|select|rotate|shuffle|degrees|radians"
                    + "|mad|any|all|barrier|prefetch|fract|popcount)\\b");

    private static final String CONSTANT = "(?m)^[ \\t]*(?:static +)?const +";

    private OpenClDialect() {}

    /** {@code cuda} has no comments. */
    static String of(String cuda) {
        String code = RESERVED.matcher(cuda)
                .replaceAll("$1" + Program.RENAMED)
                .replaceAll("\\bconstexpr\\b", "const")
                .replaceAll("\\b(?:__host__|__noinline__|__inline__|inline)\\b", "")
                .replaceAll("\\bstatic(\\s+__device__)|(__device__\\s+)static\\b", "$1$2")
                .replaceAll("\\b__device__(\\s+__constant__)", "$1")
                .replaceAll("\\bu(?=int(?:8|16|32|64)_t\\b)", "unsigned ")
                .replaceAll("\\bint8_t\\b", "char")
                .replaceAll("\\bint16_t\\b", "short")
                .replaceAll("\\bint32_t\\b", "int")
                .replaceAll("\\bint64_t\\b", "long")
                // A kernel's parameter cannot be a size_t, whose width the host does not know.
                .replaceAll("\\b(?:std::)?size_t\\b", "unsigned long")
                .replaceAll("\\b(?:static|reinterpret|const)_cast *<([\\w *]+)>", "($1)")
                .replaceAll("(?<!unsigned )\\b(float|double|int|unsigned) *\\(", "($1)(")
                .replaceAll("(?m)^([ \\t]*)struct +(\\w+)(\\s*\\{)", "$1typedef struct $2 $2; struct $2$3")
                .replaceAll("(?m)^([ \\t]*)using +(\\w+) *= *([\\w ]+);", "$1typedef $3 $2;");
        return withConstants(code);
    }

    /** Outside a function OpenCL has only {@code __constant} data, and only an enumeration can size an array. */
    private static String withConstants(String code) {
        return Pattern.compile(CONSTANT + "([\\w ]+?) +(\\w+ *(?:\\[[^=;]*)?=[^;]*);")
                .matcher(code)
                .replaceAll(found -> {
                    String before = code.substring(0, found.start());
                    boolean outside = before.replace("{", "").length()
                            == before.replace("}", "").length();
                    if (!outside) {
                        return "$0";
                    }
                    return found.group(1).matches("(unsigned ?)?(int)?")
                                    && !found.group(2).contains("[")
                            ? "enum { $2 };"
                            : "__constant $1 $2;";
                });
    }
}

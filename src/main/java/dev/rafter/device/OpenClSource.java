package dev.rafter.device;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * CUDA C made readable to an OpenCL compiler, line for line. {@code gpu/prelude.cl} does all that macros can.
 *
 * @param takeSharedMemory the kernels that have been given a last parameter for their dynamic shared memory
 */
record OpenClSource(String text, Set<String> takeSharedMemory) {
    private static final Pattern COMMENT = Pattern.compile("//[^\\n]*|(?s:/\\*.*?\\*/)");
    private static final Pattern CUDA_ONLY =
            Pattern.compile("extern\\s+\"C\"|__launch_bounds__\\s*\\([^()]*(?:\\([^()]*\\)[^()]*)*\\)");

    private static final String TYPES = "(?:real|float|double|u?int|long|u?short|u?char)[24]?|unsigned";
    private static final Pattern REAL = Pattern.compile("\\breal\\b");
    private static final Pattern TYPEDEF = Pattern.compile("typedef[^;{]*(?:\\{[^}]*})?\\s*\\b(\\w+)\\s*;");
    private static final Pattern TYPE_MACRO =
            Pattern.compile("(?m)#define +(\\w+) +(?:unsigned )?(?:" + TYPES + ") *$");
    private static final Pattern ARRAY_PARAMETER =
            Pattern.compile("(?<=[(,])(\\s*(?:const +|unsigned +)*\\w+ +)(\\w+) *\\[[\\w ]*](?=\\s*[,)])");
    private static final Pattern KERNEL = Pattern.compile("__global__\\s+void\\s+(\\w+)\\s*\\(([^)]*)\\)");
    private static final Pattern DYNAMIC =
            Pattern.compile("extern +__shared__ +(?:__align__\\(\\d+\\) +)?([\\w ]+?) +(\\w+) *\\[ *]");

    static OpenClSource of(String cuda) {
        return of(cuda, atomics(blank(COMMENT, cuda)) + Resources.text("gpu/prelude.cl"));
    }

    /** C has no overloading, so a source has one kind of {@code atomicAdd}. */
    private static String atomics(String code) {
        if (!code.contains("atomicAdd")) {
            return "";
        }
        return REAL.matcher(code).find() ? "#define RAFTER_USES_ATOMICS\n" : "#define atomicAdd atomic_add\n";
    }

    /** A user's source may use more of CUDA than a built-in step does. */
    static OpenClSource ofOwn(String cuda) {
        return of(
                OpenClDialect.of(cuda),
                "#line " + Program.PRELUDE_LINE + "\n"
                        + (cuda.contains("atomicAdd") ? "#define RAFTER_OWN_ATOMICS\n" : "")
                        + Resources.text("gpu/prelude.cl") + Resources.text("gpu/own.cl"));
    }

    private static OpenClSource of(String cuda, String prelude) {
        String code = blank(CUDA_ONLY, blank(COMMENT, cuda)).replaceAll("\\blong +(?:long +int|long|int)\\b", "long");
        code = withAddressSpaces(ARRAY_PARAMETER.matcher(code).replaceAll("$1*$2"));
        var text = new StringBuilder(prelude).append("#line 1\n");
        var takers = new HashSet<String>();
        for (String part : code.split("(?=\\b__global__\\b)", -1)) {
            Matcher kernel = KERNEL.matcher(part);
            if (kernel.lookingAt() && DYNAMIC.matcher(part).find()) {
                takers.add(kernel.group(1));
                // The parameter's type aligns the memory for any other.
                text.append(part, 0, kernel.end(2))
                        .append(kernel.group(2).isBlank() ? "" : ", ")
                        .append("__local real4 *rafter_shared")
                        .append(DYNAMIC.matcher(part.substring(kernel.end(2)))
                                .replaceAll("__local $1 *$2 = (__local $1 *) rafter_shared"));
            } else {
                text.append(part);
            }
        }
        return new OpenClSource(text.toString(), Set.copyOf(takers));
    }

    /** A type's name before a star is never a product. */
    private static String withAddressSpaces(String code) {
        String types = Stream.concat(
                        TYPEDEF.matcher(code).results(),
                        TYPE_MACRO.matcher(code).results())
                .map(found -> "|" + found.group(1))
                .collect(Collectors.joining("", TYPES, ""));
        return Pattern.compile("\\b((?:(?:SHARED|const|volatile|unsigned|signed|struct)\\s+)*)(?:" + types
                        + ")\\s*(?:const\\s*)?\\*")
                .matcher(code)
                .replaceAll(found -> found.group(1).contains("SHARED") ? "$0" : "__global $0");
    }

    private static String blank(Pattern what, String code) {
        return what.matcher(code).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
    }
}

package dev.rafter.worker.c;

import dev.rafter.model.Build;
import dev.rafter.model.Draft;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.model.Sweep;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be read off a user's {@code .c} file: its functions, its parameters and its model. */
final class CFile {

    private static final Pattern COMMENT_OR_LITERAL =
            Pattern.compile("//[^\\n]*+|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");

    /** A whole number, or a product or shift of some. A leading zero would make one octal. */
    private static final Pattern DEFINE = Pattern.compile("(?m)^\\h*+#\\h*+define\\h++([A-Za-z]\\w*+)\\h++"
            + "((?:\\h*+(?:(?:0|[1-9]\\d*+)([uUlL]*+)(?![\\w.])|[(*)]|<<)){1,40})\\h*+$");

    private static final Set<String> RESERVED =
            Set.of(Sweep.THREADS, Draft.FLOPS, Draft.BYTES, Build.FLAGS, Precision.PARAMETER);

    private record Define(KernelInfo.Parameter parameter, int start, int end, String suffix) {}

    private final Source source;

    /** The text with blanks in place of its comments and literals. */
    private final String code;

    private final Map<String, Define> defines = new LinkedHashMap<>();

    CFile(Source source) {
        this.source = source;
        code = COMMENT_OR_LITERAL.matcher(source.text()).replaceAll(found -> blank(found.group()));
        var ambiguous = new HashSet<>(RESERVED);
        for (MatchResult found : DEFINE.matcher(code).results().toList()) {
            String name = found.group(1).toLowerCase(Locale.ROOT);
            whole(found.group(2)).ifPresent(value -> {
                var parameter = new KernelInfo.Parameter(name, value, value > 1 ? 1 : 0, Integer.MAX_VALUE);
                String suffix = found.group(2).replaceFirst("[^uUlL]*([uUlL]*).*", "$1");
                if (defines.put(name, new Define(parameter, found.start(2), found.end(2), suffix)) != null) {
                    ambiguous.add(name);
                }
            });
        }
        defines.keySet().removeAll(ambiguous);
    }

    List<KernelInfo.Parameter> parameters() {
        return defines.values().stream().map(Define::parameter).toList();
    }

    /** With these values in its {@code #define} lines. Every line keeps its number. */
    Source with(Map<String, String> params) {
        var text = new StringBuilder(source.text());
        for (Define define : new ArrayList<>(defines.values()).reversed()) {
            String value = params.get(define.parameter().name());
            if (value != null && Integer.parseInt(value) != define.parameter().byDefault()) {
                text.replace(define.start(), define.end(), value + define.suffix());
            }
        }
        return new Source(source.file(), text.toString());
    }

    Build.Model model() {
        return has("#\\h*(?:pragma\\h+omp\\b|include\\h*<omp\\.h>)")
                        || source.text().matches("(?s).*(?:_Pragma\\h*\\(\\h*\"omp|#include\\h*\"omp\\.h\").*")
                ? Build.Model.OPENMP
                : has("#\\h*pragma\\h+acc\\b") ? Build.Model.OPENACC : Build.Model.SERIAL;
    }

    /** Whether it defines {@code TYPE NAME(void)}, for others to call. */
    boolean defines(String type, String name) {
        return Pattern.compile("(\\bstatic\\s+(?:inline\\s+)?)?\\b" + type + "\\s+" + name
                        + "\\s*\\(\\s*(?:void\\s*)?\\)\\s*\\{")
                .matcher(code)
                .results()
                .anyMatch(found -> found.group(1) == null);
    }

    /** The line where a function of this name is defined, in whatever form, or zero. */
    int lineOf(String function) {
        Matcher found = Pattern.compile("\\b" + function + "\\s*\\([^(){};]*+\\)\\s*\\{")
                .matcher(code);
        return found.find() ? lineAt(found.start()) : 0;
    }

    /** That of the floating-point type that it names first, which is usually its data's. */
    Precision precision() {
        Matcher type =
                Pattern.compile("\\b(?:float|double(?!\\s+result\\s*\\())\\b").matcher(code);
        int resultAt = lineOf("result");
        return !type.find() || (resultAt > 0 && lineAt(type.start()) >= resultAt && resultAt > lineOf("run"))
                ? Precision.INT
                : type.group().equals("float") ? Precision.FP32 : Precision.FP64;
    }

    boolean has(String pattern) {
        return Pattern.compile(pattern).matcher(code).find();
    }

    List<MatchResult> comments() {
        return COMMENT_OR_LITERAL
                .matcher(source.text())
                .results()
                .filter(found -> found.group().startsWith("/"))
                .toList();
    }

    int lineAt(int offset) {
        return 1 + (int) code.chars().limit(offset).filter(each -> each == '\n').count();
    }

    /** A quote stays, so that a macro with a string is not taken for a number. */
    private static String blank(String text) {
        char[] blanks = text.toCharArray();
        for (int i = text.startsWith("/") ? 0 : 1; i < blanks.length; i++) {
            blanks[i] = blanks[i] == '\n' ? '\n' : ' ';
        }
        return new String(blanks);
    }

    private static Optional<Integer> whole(String text) {
        try {
            double value = Formula.parse(text).value(_ -> Double.NaN);
            return value <= Integer.MAX_VALUE ? Optional.of((int) value) : Optional.empty();
        } catch (Problem noNumber) {
            return Optional.empty();
        }
    }
}

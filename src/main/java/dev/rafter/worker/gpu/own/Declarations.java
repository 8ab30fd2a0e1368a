package dev.rafter.worker.gpu.own;

import dev.rafter.model.Inspection.Diagnostic;
import dev.rafter.text.Formula;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The comments that start with {@code rafter:}, which say what a kernel's code cannot. */
final class Declarations {
    static final String THREADS = "threads";
    static final String GRID = "grid";
    static final String BLOCK = "block";
    static final String SHARED = "shared";
    static final String KERNEL = "kernel";
    static final String PARTIAL = "partial";
    static final String PRECISION = "precision";
    static final String FLOPS = "flops";
    static final String BYTES = "bytes";

    /** These may have an x and a y. */
    private static final Set<String> EXTENTS = Set.of(THREADS, GRID, BLOCK);

    /** These take words, not formulas. */
    private static final Set<String> WORDS = Set.of(KERNEL, PARTIAL, PRECISION);

    private static final Pattern MARKED = Pattern.compile("(?i)[/*\\h]*+rafter\\h*:(.*?)(?://.*|\\*/)?");
    private static final Pattern UNMARKED = Pattern.compile("(?i)[/*\\h]*+((?:flops|bytes)\\h*[=:].*?)(?:\\*/)?");
    private static final Pattern BETWEEN = Pattern.compile(";|,(?=\\h*(?:const\\h+)?[A-Za-z_]\\w*\\h*[=:\\[])");
    private static final Pattern ARRAY = Pattern.compile("([A-Za-z_]\\w*) ?\\[([^=]*)](?: ?=(.*))?");
    private static final Pattern VALUE = Pattern.compile("(?i)(const )?([a-z_]\\w*) ?[=:](.*)");

    /** By name in lower case. */
    final Map<String, Value> values = new LinkedHashMap<>();

    final Map<String, Array> arrays = new LinkedHashMap<>();
    final List<Diagnostic> diagnostics = new ArrayList<>();

    /**
     * {@code name = text}.
     *
     * @param formulas two for an extent with a y, and none for a word
     * @param line zero when it was not in the file
     */
    record Value(String name, String text, List<Formula> formulas, boolean constant, int line) {
        Formula formula() {
            return formulas.getFirst();
        }

        Stream<String> names() {
            return formulas.stream().flatMap(formula -> formula.names().stream());
        }
    }

    /** {@code name[length] = initial}, where {@code initial} may use the index {@code i}. */
    record Array(String name, Formula length, @Nullable Formula initial, int line) {}

    Declarations(String source) {
        String text = source.replace("\r\n", "\n").replace('\r', '\n');
        int line = 1;
        int counted = 0;
        for (MatchResult comment : CudaFile.COMMENT_OR_LITERAL
                .matcher(text)
                .results()
                .filter(found -> found.group().startsWith("/"))
                .toList()) {
            line += Definition.newLines(text.substring(counted, comment.start()), Integer.MAX_VALUE);
            counted = comment.start();
            List<String> lines = comment.group().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                read(lines.get(i).strip(), line + i);
            }
        }
    }

    static boolean isKeyword(String name) {
        return EXTENTS.contains(name)
                || WORDS.contains(name)
                || Set.of(SHARED, FLOPS, BYTES).contains(name);
    }

    /** Letter case only matters between names that differ in nothing else. */
    static int indexOf(String name, List<String> names) {
        return names.contains(name)
                ? names.indexOf(name)
                : IntStream.range(0, names.size())
                        .filter(i -> names.get(i).equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(-1);
    }

    Optional<Value> value(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** One declaration, without the comment around it. */
    void declare(String typed, int line) {
        String text = typed.replaceAll("\\h+", " ").strip();
        Matcher array = ARRAY.matcher(text);
        Matcher value = VALUE.matcher(text);
        if (array.matches()) {
            String[] sides = array.group(2).split("] ?\\[", -1);
            Formula length = Formula.parse(sides.length == 1 ? sides[0] : "(" + String.join(") * (", sides) + ")");
            Formula initial = array.group(3) == null ? null : Formula.parse(array.group(3));
            once(arrays.putIfAbsent(array.group(1), new Array(array.group(1), length, initial, line)), array.group(1));
        } else if (value.matches()) {
            String name = value.group(2).toLowerCase(Locale.ROOT).replaceFirst("^blocks$", GRID);
            String right = value.group(3).strip();
            List<Formula> formulas = WORDS.contains(name)
                    ? List.of()
                    : EXTENTS.contains(name) ? extent(name, right) : List.of(Formula.parse(right));
            once(
                    values.putIfAbsent(name, new Value(value.group(2), right, formulas, value.group(1) != null, line)),
                    name);
        } else if (!text.isEmpty()) {
            throw Problem.badInput("cuda.declaration", text);
        }
    }

    private void read(String comment, int line) {
        Matcher marked = MARKED.matcher(comment);
        Matcher unmarked = UNMARKED.matcher(comment);
        if (marked.matches()) {
            for (String part : BETWEEN.split(marked.group(1), -1)) {
                try {
                    declare(part, line);
                } catch (Problem problem) {
                    diagnostics.add(new Diagnostic(true, line, 0, 0, problem.getMessage()));
                }
            }
        } else if (unmarked.matches()) {
            diagnostics.add(new Diagnostic(
                    false,
                    line,
                    0,
                    0,
                    Messages.get("cuda.unmarked", unmarked.group(1).strip())));
        }
    }

    private static List<Formula> extent(String name, String text) {
        String[] sides =
                text.replaceFirst("^(?:dim3 ?)?\\(([^()]*,[^()]*)\\)$", "$1").split(",|(?<=\\d)x(?=\\d)| x ", -1);
        // The digits after a thousands separator would pass for a y.
        if (sides.length > 2 || (sides.length == 2 && sides[1].strip().matches("0\\d+"))) {
            throw Problem.badInput("cuda.extent", name, text);
        }
        return Stream.of(sides).map(Formula::parse).toList();
    }

    private static void once(@Nullable Object earlier, String name) {
        if (earlier != null) {
            throw Problem.badInput("cuda.twice", name);
        }
    }
}

package dev.rafter.worker.gpu.own;

import static dev.rafter.worker.gpu.own.Declarations.BLOCK;
import static dev.rafter.worker.gpu.own.Declarations.GRID;
import static dev.rafter.worker.gpu.own.Declarations.KERNEL;
import static dev.rafter.worker.gpu.own.Declarations.PARTIAL;
import static dev.rafter.worker.gpu.own.Declarations.PRECISION;
import static dev.rafter.worker.gpu.own.Declarations.SHARED;
import static dev.rafter.worker.gpu.own.Declarations.THREADS;

import dev.rafter.device.Extent;
import dev.rafter.kernels.gpu.Sizes;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A user's kernel with its declarations, held against each other and completed with what is safe to assume. */
final class OwnKernel {
    private static final int USUAL_BLOCK = 256;

    /** With a loop in each thread the work may grow with another power of n, so the default size is modest. */
    private static final int LOOPED_VECTOR = 1 << 14;

    private static final int LOOPED_MATRIX = 512;
    private static final String STRIDES = "\\bgridDim\\b";

    final KernelCode code;
    final Declarations declared;
    final Gpu gpu;

    /** The declarations that were added, as the user would write them. */
    final List<String> assumed = new ArrayList<>();

    private final Map<String, Declarations.Array> lengths = new HashMap<>();
    private final Set<String> partial = new HashSet<>();

    /** Throws a {@link Problem} at the line of the first mistake. */
    OwnKernel(Source source, Declarations declared, Gpu gpu) {
        this.declared = declared;
        this.gpu = gpu;
        var file = new CudaFile(source.text());
        Optional<Declarations.Value> named = declared.value(KERNEL);
        code = new KernelCode(
                file,
                file.kernel(
                        named.map(Declarations.Value::text).orElse(""),
                        named.map(Declarations.Value::line).orElse(0)),
                gpu.api());
        declared.arrays.values().forEach(array -> {
            if (lengths.put(array(array.name(), array.line()), array) != null) {
                throw Problem.badInput("cuda.twice", array.name()).at(array.line());
            }
        });
        declared.value(PARTIAL)
                .ifPresent(names -> Stream.of(names.text().split("[, ]+", -1))
                        .forEach(name -> partial.add(array(name, names.line()))));
        requireWhatCannotBeAssumed();
        assumeScalars();
        assumeLaunch();
    }

    static OwnKernel of(Source source, Gpu gpu) {
        return new OwnKernel(source, new Declarations(source.text()), gpu);
    }

    Declarations.Array lengthOf(Argument array) {
        return Objects.requireNonNull(lengths.get(array.name()));
    }

    /** Whether each element is one block's share of a total, so that only the total means anything. */
    boolean isPartial(Argument array) {
        return partial.contains(array.name());
    }

    /** Whether a thread steps through the data by the size of the grid, so that a part of the grid does all of the work. */
    boolean strides() {
        return code.uses(STRIDES);
    }

    /** The whole numbers that depend on nothing else. */
    List<KernelInfo.Parameter> parameters() {
        var parameters = new ArrayList<KernelInfo.Parameter>();
        declared.values.forEach((name, value) -> {
            if (!Declarations.isKeyword(name)
                    && !value.constant()
                    && value.names().allMatch(name::equals)
                    && scalar(name).map(argument -> argument.element().whole()).orElse(true)) {
                double number = new Scope(this, Map.of()).applyAsDouble(name);
                if (number == (int) number) {
                    parameters.add(new KernelInfo.Parameter(
                            name, (int) number, Math.min((int) number, name.equals("n") ? 1 : 0), Integer.MAX_VALUE));
                }
            }
        });
        return parameters;
    }

    /** What the operations are in and {@code real} stands for, unless a parameter says otherwise. */
    Precision precision() {
        Optional<Declarations.Value> stated = declared.value(PRECISION);
        if (stated.isPresent()) {
            return switch (stated.get().text().toLowerCase(Locale.ROOT)) {
                case "fp64", "double" -> Precision.FP64;
                case "fp32", "float", "single" -> Precision.FP32;
                case String word when word.equals("int") && !code.usesReal() -> Precision.INT;
                default ->
                    throw Problem.badInput("cuda.precision", stated.get().text())
                            .at(stated.get().line());
            };
        }
        if (code.usesReal()) {
            return gpu.defaultPrecision();
        }
        List<Element> elements =
                code.arguments().stream().map(Argument::element).toList();
        if (elements.contains(Element.DOUBLE) || (!elements.contains(Element.FLOAT) && code.uses("\\bdouble\\b"))) {
            return Precision.FP64;
        }
        return elements.contains(Element.FLOAT) || code.uses("\\bfloat\\b") ? Precision.FP32 : Precision.INT;
    }

    /** Only the declared size where another would overrun a shared array or leave work undone. */
    Blocks blocks() {
        Extent block = new Scope(this, Map.of()).declaredBlock();
        int threads = (int) block.count();
        boolean compiledIn = code.lacks("BLOCK");
        boolean gridStaysPut = declared.value(GRID)
                        .filter(grid -> grid.names().noneMatch(BLOCK::equals))
                        .isPresent()
                && !strides();
        if (declared.value(BLOCK).orElseThrow().names().findAny().isPresent()
                || (!compiledIn && (gridStaysPut || staticShared().isPresent()))) {
            return new Blocks(threads, threads, threads, false);
        }
        boolean halved = Integer.bitCount(threads) == 1 && (compiledIn || code.uses("\\b__shared__\\b"));
        int least = twoSided() ? block.x() : halved ? Math.min(threads, Multiprocessor.WARP) : 1;
        int most = Math.max(
                least, Math.min(gpu.mostThreadsPerBlock(), Multiprocessor.MOST_THREADS_PER_BLOCK) / least * least);
        return new Blocks(Math.min(threads, halved ? Integer.highestOneBit(most) : most), least, most, halved);
    }

    /** Whether the block keeps its width, and another number of threads changes its height. */
    boolean twoSided() {
        return declared.value(BLOCK).orElseThrow().formulas().size() == 2;
    }

    /** A name that nothing uses is most likely misspelt, and one that the code has fixed would change only half of the launch. */
    void requireEveryNameUsed() {
        var used = new HashSet<String>();
        declared.values.values().forEach(value -> value.names().forEach(used::add));
        for (Declarations.Array array : lengths.values()) {
            used.addAll(array.length().names());
            Optional.ofNullable(array.initial()).ifPresent(initial -> used.addAll(initial.names()));
        }
        declared.values.forEach((name, value) -> {
            if (Declarations.isKeyword(name) || scalar(name).isPresent()) {
                return;
            }
            code.constant(name)
                    .filter(constant -> code.uses("\\b" + constant.name() + "\\b"))
                    .ifPresent(constant -> {
                        throw Problem.badInput("cuda.fixed", constant.name(), Integer.toString(constant.line()))
                                .at(value.line());
                    });
            if (!used.contains(name) && !isMacro(value)) {
                boolean array = arrays().anyMatch(argument -> argument.name().equalsIgnoreCase(name));
                throw Problem.badInput(array ? "cuda.length" : "cuda.unused", value.name(), value.text())
                        .at(value.line());
            }
        });
    }

    /** A name in capitals that the code uses and does not define is given to the compiler. */
    boolean isMacro(Declarations.Value value) {
        return value.name().matches("[A-Z][A-Z0-9_]*") && value.formulas().size() == 1 && code.lacks(value.name());
    }

    private void requireWhatCannotBeAssumed() {
        if (declared.value(THREADS).isPresent()) {
            declared.value(GRID).ifPresent(grid -> {
                throw Problem.badInput("cuda.threads-and-grid").at(grid.line());
            });
        }
        if (declared.value(BLOCK).isEmpty() && !code.lacks("BLOCK")) {
            staticShared().ifPresent(line -> {
                throw Problem.badInput("cuda.needs-block").at(line);
            });
        }
        if (declared.value(SHARED).isEmpty()) {
            code.lineOf("\\bextern\\s+__shared__\\b").ifPresent(line -> {
                throw Problem.badInput("cuda.needs-shared").at(line);
            });
        }
    }

    private void assumeScalars() {
        List<Argument> missing = code.arguments().stream()
                .filter(argument -> !argument.array()
                        && declared.value(argument.name().toLowerCase(Locale.ROOT))
                                .isEmpty())
                .toList();
        long wholes = code.arguments().stream()
                .filter(argument -> !argument.array() && argument.element().whole())
                .count();
        for (Argument argument : missing) {
            String name = argument.name();
            Optional<KernelCode.Constant> same = code.constant(name.toLowerCase(Locale.ROOT));
            boolean isSize = name.equalsIgnoreCase("n")
                    || (wholes == 1 && declared.value("n").isEmpty());
            if (same.isPresent()) {
                assume(name + " = " + same.get().name());
            } else if (!argument.element().whole()) {
                assume(name + " = 0.5");
            } else if (isSize) {
                assume(name + " = " + defaultSize());
            } else if (wholes == 1) {
                assume(name + " = n");
            } else {
                throw Problem.badInput("cuda.needs-value", name).at(argument.line());
            }
        }
    }

    private void assumeLaunch() {
        for (Argument array :
                arrays().filter(each -> !lengths.containsKey(each.name())).toList()) {
            String size = size("cuda.needs-length", array.name(), array.line());
            assume(array.name() + "[" + (flat() ? size : size + " * " + size) + "]");
            lengths.put(array.name(), Objects.requireNonNull(declared.arrays.get(array.name())));
        }
        if (declared.value(THREADS).isEmpty() && declared.value(GRID).isEmpty()) {
            String size = size("cuda.needs-threads", code.name(), code.line());
            assume(THREADS + " = " + (flat() ? size : size + ", " + size));
        }
        if (declared.value(BLOCK).isEmpty()) {
            int threads = Math.min(USUAL_BLOCK, Integer.highestOneBit(gpu.mostThreadsPerBlock()));
            int width = Math.min(threads, Multiprocessor.WARP);
            assume(BLOCK + " = "
                    + (code.uses("\\bthreadIdx\\s*\\.\\s*y\\b") ? width + ", " + threads / width : threads));
        }
        Declarations.Value cover =
                declared.value(THREADS).or(() -> declared.value(GRID)).orElseThrow();
        if (cover.formulas().size() == 1 && code.uses("\\bblockIdx\\s*\\.\\s*y\\b")) {
            throw Problem.badInput("cuda.needs-y", cover.name()).at(cover.line());
        }
        if (!twoSided() && code.uses("\\bthreadIdx\\s*\\.\\s*y\\b")) {
            throw Problem.badInput("cuda.needs-y", BLOCK)
                    .at(declared.value(BLOCK).orElseThrow().line());
        }
    }

    /** The name that lengths and threads default to. With several whole numbers, such as m, n and k, any guess is a poor one. */
    private String size(String key, String needer, int line) {
        List<String> wholes = code.arguments().stream()
                .filter(argument -> !argument.array() && argument.element().whole())
                .map(Argument::name)
                .toList();
        boolean hasN = declared.value("n").isPresent() || code.constant("n").isPresent();
        if (wholes.size() > 1 && !(hasN && flat())) {
            throw Problem.badInput(key, needer).at(line);
        }
        if (wholes.isEmpty() && !hasN) {
            assume("n = " + defaultSize());
        }
        return hasN || wholes.isEmpty() ? "n" : wholes.getFirst();
    }

    /** A power of two, which is what a kernel without a bounds check needs. */
    private int defaultSize() {
        boolean looped = code.uses("\\b(?:for|while)\\b") && !strides() && !(flat() && code.uses("\\b__shared__\\b"));
        int roomy = (flat() ? Sizes.vectors(gpu, 3) : Sizes.matrices(gpu, 3)).byDefault();
        return Integer.highestOneBit(looped ? Math.min(roomy, flat() ? LOOPED_VECTOR : LOOPED_MATRIX) : roomy);
    }

    private void assume(String declaration) {
        declared.declare(declaration, 0);
        assumed.add(declaration);
    }

    private boolean flat() {
        return !code.uses("\\bblockIdx\\s*\\.\\s*y\\b");
    }

    private Optional<Integer> staticShared() {
        return code.lineOf("(?<!extern\\s{1,9})\\b__shared__\\b");
    }

    private Stream<Argument> arrays() {
        return code.arguments().stream().filter(Argument::array);
    }

    private Optional<Argument> scalar(String name) {
        return code.arguments().stream()
                .filter(argument -> !argument.array() && argument.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private String array(String typed, int line) {
        List<String> names = arrays().map(Argument::name).toList();
        int index = Declarations.indexOf(typed, names);
        if (index < 0) {
            throw Problem.badInput("cuda.unknown-array", code.name(), typed, String.join(", ", names))
                    .at(line);
        }
        return names.get(index);
    }
}

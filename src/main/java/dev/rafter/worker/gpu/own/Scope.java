package dev.rafter.worker.gpu.own;

import static dev.rafter.worker.gpu.own.Declarations.BLOCK;
import static dev.rafter.worker.gpu.own.Declarations.GRID;
import static dev.rafter.worker.gpu.own.Declarations.THREADS;

import dev.rafter.device.Extent;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Precision;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The value of every name that a formula may use, for one choice of parameters. */
final class Scope implements ToDoubleFunction<String> {
    private static final String BLOCKS = "blocks";
    private static final int DEEPEST = 40;

    private final OwnKernel kernel;
    private final Map<String, String> params;
    private final Map<String, Double> known = new HashMap<>();
    private final Set<String> pending = new HashSet<>();
    private int depth;

    /** {@code params} are the trial's. Whatever they leave out has its declared value. */
    Scope(OwnKernel kernel, Map<String, String> params) {
        this.kernel = kernel;
        this.params = params;
    }

    @Override
    public double applyAsDouble(String typed) {
        String name = typed.toLowerCase(Locale.ROOT);
        // Files often have a constant THREADS or BLOCK, which only its letter case tells from the keyword.
        if ((Declarations.isKeyword(name) || name.equals(BLOCKS))
                && kernel.code
                        .constant(name)
                        .filter(constant -> constant.name().equals(typed))
                        .isPresent()) {
            return constant(name).orElseThrow(() -> Problem.badInput("cuda.circular", typed));
        }
        Double value = known.get(name);
        if (value != null) {
            return value;
        }

        // In n = N, the second is the file's constant.
        if (!pending.add(name)) {
            return constant(name).orElseThrow(() -> Problem.badInput("cuda.circular", name));
        }
        double found = lookUp(name);
        pending.remove(name);
        known.put(name, found);
        return found;
    }

    Precision precision() {
        String chosen = params.get(Precision.PARAMETER);
        return chosen != null && kernel.code.usesReal()
                ? Precision.valueOf(chosen.toUpperCase(Locale.ROOT))
                : kernel.precision();
    }

    /** Throws a {@link Problem} at the formula's line, or at that of another one that it depends on. */
    double value(Formula formula, int line) {
        try {
            if (++depth > DEEPEST) {
                throw Problem.badInput("cuda.circular", formula);
            }
            return formula.value(this);
        } catch (Problem problem) {
            throw problem.line() > 0 ? problem : problem.at(line);
        } finally {
            depth--;
        }
    }

    /** Rounded down, as in C, where {@code (n + 255) / 256} counts blocks. */
    long whole(String what, Formula formula, int line, long least, long most) {
        double exact = value(formula, line);
        double whole = Math.abs(exact - Math.rint(exact)) < 1e-6 ? Math.rint(exact) : Math.floor(exact);
        if (whole < least || whole > most) {
            throw Problem.badInput(
                            "cuda.out-of-range",
                            what,
                            formula,
                            Math.abs(whole) < 1e18 ? Long.toString((long) whole) : Double.toString(whole),
                            Long.toString(least),
                            Long.toString(most))
                    .at(line);
        }
        return (long) whole;
    }

    Extent declaredBlock() {
        Declarations.Value declared = kernel.declared.value(BLOCK).orElseThrow();

        List<Long> sides = sides(declared, Multiprocessor.MOST_THREADS_PER_BLOCK);

        long threads = sides.getFirst() * sides.getLast();
        if (threads > Multiprocessor.MOST_THREADS_PER_BLOCK) {
            throw Problem.badInput("cuda.large-block", Long.toString(threads)).at(declared.line());
        }
        return new Extent(sides.getFirst().intValue(), sides.getLast().intValue());
    }

    /** A block that is declared by a name, such as {@code TILE, TILE}, follows that name whatever the parameter says. */
    Extent block() {
        Extent declared = declaredBlock();
        String chosen = params.get(BLOCK);
        if (chosen == null
                || kernel.declared.value(BLOCK).orElseThrow().names().findAny().isPresent()) {
            return declared;
        }
        int threads = Integer.parseInt(chosen);
        return kernel.twoSided() ? new Extent(declared.x(), threads / declared.x()) : Extent.of(threads);
    }

    Extent grid() {
        Optional<Declarations.Value> threads = kernel.declared.value(THREADS);
        Declarations.Value declared =
                threads.or(() -> kernel.declared.value(GRID)).orElseThrow();
        Extent each = threads.isPresent() ? block() : Extent.of(1);
        List<Long> sides = sides(declared, Integer.MAX_VALUE);
        return new Extent(
                (int) Math.ceilDiv(sides.getFirst(), each.x()), (int) Math.ceilDiv(sides.getLast(), each.y()));
    }

    private List<Long> sides(Declarations.Value extent, int most) {
        return Stream.concat(
                        extent.formulas().stream().map(side -> whole(extent.name(), side, extent.line(), 1, most)),
                        Stream.of(1L))
                .limit(2)
                .toList();
    }

    private double lookUp(String name) {
        if (name.equals(BLOCK)) {
            return (double) block().count();
        }
        if (name.equals(BLOCKS) || name.equals(GRID)) {
            return (double) grid().count();
        }
        if (name.startsWith("sizeof(")) {
            return kernel.code
                    .typeIgnoringCase(name.substring("sizeof(".length(), name.length() - 1))
                    .map(type -> type.element().in(precision()).bytes * type.lanes())
                    .orElseThrow(() -> unknown(name));
        }
        Optional<Declarations.Value> declared =
                kernel.declared.value(name).filter(value -> value.formulas().size() == 1);
        String chosen = params.get(name);
        if (declared.isPresent() && chosen != null && !Declarations.isKeyword(name)) {
            return Double.parseDouble(chosen);
        }
        return declared.map(value -> value(value.formula(), value.line()))
                .or(() -> constant(name))
                .orElseThrow(() -> unknown(name));
    }

    private Optional<Double> constant(String name) {
        return kernel.code.constant(name).map(constant -> {
            double value = value(constant.formula(), 0);
            return constant.whole() ? Math.floor(value) : value;
        });
    }

    private Problem unknown(String name) {
        Stream<String> own = kernel.declared.values.keySet().stream().filter(each -> !Declarations.isKeyword(each));
        return Problem.badInput(
                "cuda.unknown-name",
                name,
                Stream.concat(own, Stream.of(BLOCK, BLOCKS)).collect(Collectors.joining(", ")));
    }
}

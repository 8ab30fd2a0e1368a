package dev.rafter.lab;

import dev.rafter.model.Bytes;
import dev.rafter.model.Draft;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work that a user declares of a program: {@code flops} and {@code bytes}, as formulas in the other parameters. */
final class ProgramWork {
    private static final int DEEPEST = 40;

    /** Years of work for the largest computer. */
    private static final double MOST = 1e27;

    private final Map<String, String> params;
    private final Map<String, Double> known = new HashMap<>(Formula.SIZES);
    private final Set<String> pending = new HashSet<>();
    private final Precision precision;
    private final @Nullable Double flops;
    private final @Nullable Double bytes;

    /** Throws a {@link Problem} that names the parameter at fault. The names in {@code params} are in lower case. */
    ProgramWork(Map<String, String> params) {
        this.params = params;
        String typed = params.getOrDefault(Precision.PARAMETER, Precision.FP64.name());
        precision = Stream.of(Precision.values())
                .filter(each -> each.name().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> Problem.badInput("program.precision", typed));
        flops = count(Draft.FLOPS, true);
        bytes = count(Draft.BYTES, false);
    }

    /** The type for a counter of floating-point operations that tells none. Null when no counter is wanted. */
    @Nullable
    Precision countAs() {
        return flops == null && precision != Precision.INT ? precision : null;
    }

    boolean lacksBytes() {
        return bytes == null;
    }

    /** The parameters that neither count depends on, which may be slips of the pen. */
    List<String> unused() {
        return params.keySet().stream()
                .filter(name -> !known.containsKey(name) && !name.equals(Precision.PARAMETER))
                .toList();
    }

    /** What is declared joins what the counters gave. A program that only copies is plotted by the elements that it moves. */
    RunBuilder addTo(Run timed) {
        RunBuilder run = timed.toBuilder();
        if (bytes != null) {
            run.bytes(new Bytes(Map.of(Level.DRAM, bytes), bytes));
        }
        Double moved = run.build().bytes().levels().get(Level.DRAM);
        if (flops != null && flops > 0) {
            run.operations(Map.of(precision, flops));
        } else if (flops != null && moved != null) {
            run.elements(precision.elementsCopied(moved));
        }
        return run.origins(new Origins(
                flops == null ? timed.origins().operations() : Origin.DECLARED,
                bytes == null ? timed.origins().bytes() : Origin.DECLARED));
    }

    private @Nullable Double count(String name, boolean mayBeZero) {
        if (!params.containsKey(name)) {
            return null;
        }
        double count = value(name);
        if ((count < 1 && !(mayBeZero && count == 0)) || count > MOST) {
            throw Problem.badInput("program.count", name, params.get(name));
        }
        return count;
    }

    private double value(String typed) {
        String name = typed.toLowerCase(Locale.ROOT);
        Double value = known.get(name);
        if (value != null) {
            return value;
        }
        String text = params.get(name);
        if (text == null) {
            throw Problem.badInput("program.unknown-name", typed);
        }
        if (!pending.add(name) || pending.size() > DEEPEST) {
            throw Problem.badInput("program.circular", name);
        }
        Formula formula;
        try {
            formula = Formula.parse(text);
        } catch (Problem unreadable) {
            throw Problem.badInput("program.formula", name, unreadable.getMessage());
        }
        double found = formula.value(this::value);
        pending.remove(name);
        known.put(name, found);
        return found;
    }
}

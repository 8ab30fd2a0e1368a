package dev.rafter.worker.c;

import dev.rafter.model.Bytes;
import dev.rafter.model.Draft;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Origin;
import dev.rafter.model.Origins;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import dev.rafter.worker.program.CallCounts;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The work of a user's C file, from its {@code // rafter:} comments or, before those, from the run's parameters. */
final class DeclaredWork {

    private static final Pattern MARKED = Pattern.compile("(?im)^[/*\\h]*+rafter\\h*:(.*?)(?://.*|\\*/)?$");
    private static final List<String> NAMES = List.of(Draft.FLOPS, Draft.BYTES, Precision.PARAMETER);

    /** {@code line} is zero for a parameter of the run. */
    private record Said(String text, int line) {}

    private final Map<String, Said> said = new HashMap<>();
    private final Map<String, Double> values = new HashMap<>(Formula.SIZES);
    private final CFile file;
    private final Precision precision;
    private final @Nullable Double flops;
    private final @Nullable Double bytes;

    /** Throws a {@link Problem}, at its line, for a declaration that makes no sense. */
    DeclaredWork(CFile file, Map<String, String> params) {
        this.file = file;
        file.comments().forEach(this::read);
        params.forEach((name, text) -> said.put(name, new Said(text, 0)));
        for (KernelInfo.Parameter parameter : file.parameters()) {
            String set = params.get(parameter.name());
            values.put(parameter.name(), set == null ? parameter.byDefault() : Double.parseDouble(set));
        }
        Said named = said.get(Precision.PARAMETER);
        precision = named == null ? file.precision() : precision(named);
        flops = amount(Draft.FLOPS);
        bytes = amount(Draft.BYTES);
    }

    /** One count without the other would be held against half of the roofs, so it takes both. */
    void giveTo(RunBuilder run) {
        if (flops != null && bytes != null) {
            run.operations(flops > 0 ? Map.of(precision, flops) : Map.of())
                    .elements(flops > 0 ? null : precision.elementsCopied(bytes))
                    .bytes(new Bytes(Map.of(), bytes))
                    .dataBytes(bytes)
                    .origins(new Origins(Origin.DECLARED, Origin.DECLARED));
        }
    }

    /** Asks the counters for what is not declared. It gives the timed run both counts, or still neither. */
    void completeFrom(CallCounts counters, RunBuilder run) {
        if (flops != null && bytes != null) {
            return;
        }
        RunBuilder trial = run.build().toBuilder().origins(new Origins(Origin.DECLARED, Origin.DECLARED));
        if (bytes != null) {
            trial.bytes(new Bytes(Map.of(), bytes)).dataBytes(bytes);
        }
        if (flops != null) {
            trial.operations(Map.of(precision, flops));
        }
        boolean operations =
                flops != null ? flops > 0 : precision != Precision.INT && counters.addOperations(trial, precision);
        if (operations && (bytes != null || counters.addTraffic(trial))) {
            Run counted = trial.build();
            run.operations(counted.operations())
                    .bytes(counted.bytes())
                    .dataBytes(counted.dataBytes())
                    .origins(counted.origins());
        }
    }

    private void read(MatchResult comment) {
        for (MatchResult marked : MARKED.matcher(comment.group()).results().toList()) {
            int line = file.lineAt(comment.start() + marked.start());
            for (String part : marked.group(1).split(";|,(?=\\h*[A-Za-z]+\\h*=)", -1)) {
                String[] sides = part.split("[=:]", 2);
                String name = sides[0].strip().toLowerCase(Locale.ROOT);
                if (sides.length == 2 && NAMES.contains(name)) {
                    said.put(name, new Said(sides[1].strip(), line));
                } else if (!part.isBlank()) {
                    throw Problem.badInput("ccode.declaration", part.strip()).at(line);
                }
            }
        }
    }

    private static Precision precision(Said named) {
        return switch (named.text().toLowerCase(Locale.ROOT)) {
            case "fp64", "double" -> Precision.FP64;
            case "fp32", "float" -> Precision.FP32;
            case "int" -> Precision.INT;
            default ->
                throw Problem.badInput("lab.no-choice", Precision.PARAMETER, named.text(), "fp64, fp32, int")
                        .at(named.line());
        };
    }

    private @Nullable Double amount(String name) {
        Said formula = said.get(name);
        if (formula == null) {
            return null;
        }
        try {
            double amount = Formula.parse(formula.text()).value(this::value);
            if (amount == 0 && name.equals(Draft.BYTES)) {
                throw Problem.badInput("ccode.no-bytes");
            }
            if (amount < 0) {
                throw Problem.badInput("ccode.not-positive", name, formula.text());
            }
            return amount;
        } catch (Problem problem) {
            throw problem.at(formula.line());
        }
    }

    private double value(String name) {
        Double value = values.get(CFile.parameterOf(name));
        if (value == null) {
            String known =
                    file.parameters().stream().map(KernelInfo.Parameter::name).collect(Collectors.joining(", "));
            throw Problem.badInput("ccode.unknown-name", name, known.isEmpty() ? "–" : known);
        }
        return value;
    }
}

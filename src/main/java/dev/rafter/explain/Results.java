package dev.rafter.explain;

import dev.rafter.model.Run;
import dev.rafter.text.Language;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run computed, as opposed to how fast. */
public final class Results {

    /** As many as the benchmarks' official values have. */
    private static final MathContext OFFICIAL = new MathContext(13);

    /** The last digits of a sum depend on its order, and so on the step. */
    private static final MathContext ORDINARY = new MathContext(10);

    /** These say how much data there was, so they come before the figures that count a part of it. */
    private static final List<String> SIZES = List.of("rows", "columns", "satellites");

    private Results() {}

    /** A benchmark's verified figures and its official rate, or the figures that a kernel has words for. */
    public static List<Fact> of(Run run) {
        Double mops = run.results().get(Run.MOPS);
        if (!run.phases().isEmpty() && mops != null) {
            return official(run, mops);
        }
        return names(run).stream().flatMap(name -> fact(run, name).stream()).toList();
    }

    /** In the order in which they are shown. */
    static List<String> names(Run run) {
        return Stream.concat(SIZES.stream().filter(run.results()::containsKey), run.results().keySet().stream())
                .distinct()
                .toList();
    }

    static Optional<Fact> fact(Run run, String name) {
        Double value = run.results().get(name);
        return value == null
                ? Optional.empty()
                : Messages.find("kernel." + run.kernel() + ".result." + name)
                        .or(() -> Optional.of(name + "()").filter(_ -> run.build() != null && run.version() != null))
                        .map(label -> new Fact(label, figure(value), ""));
    }

    private static String figure(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? NumberFormat.getIntegerInstance(Language.locale()).format(value)
                : local(BigDecimal.valueOf(value)
                        .round(ORDINARY)
                        .stripTrailingZeros()
                        .toString()
                        .replace("E+", "e")
                        .replace('E', 'e'));
    }

    private static List<Fact> official(Run run, double mops) {
        var facts = new ArrayList<Fact>();
        String verified = run.results().entrySet().stream()
                .filter(result -> !result.getKey().equals(Run.MOPS))
                .map(result -> result.getKey() + " = "
                        + local(BigDecimal.valueOf(result.getValue())
                                .round(OFFICIAL)
                                .stripTrailingZeros()
                                .toPlainString()))
                .collect(Collectors.joining("; "));
        if (!verified.isEmpty()) {
            facts.add(Fact.of("phases.verified", verified));
        }
        facts.add(Fact.of("phases.official", Messages.get("phases.mops", Units.number(mops, 4))));
        return facts;
    }

    private static String local(String figure) {
        return figure.replace(
                '.', DecimalFormatSymbols.getInstance(Language.locale()).getDecimalSeparator());
    }
}

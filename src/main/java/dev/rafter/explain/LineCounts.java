package dev.rafter.explain;

import dev.rafter.model.Census;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Site;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one line of source did in one invocation, for showing beside the code.
 *
 * @param details a sentence or a figure each, for a tooltip
 */
public record LineCounts(int line, Map<Precision, Double> operations, Map<Level, Double> bytes, List<String> details) {
    /** The lines that have operations, traffic, allocations or uncounted calls, in order. Empty until the run is counted. */
    public static List<LineCounts> of(Run run) {
        Counts counts = run.counts();
        if (counts == null) {
            return List.of();
        }
        Census census = Objects.requireNonNullElse(counts.census(), new Census(List.of(), List.of(), null));
        Map<Integer, Census.Line> executed =
                census.lines().stream().collect(Collectors.toMap(Census.Line::line, line -> line, (first, _) -> first));
        return Stream.concat(executed.keySet().stream(), counts.sites().stream().map(Site::line))
                .distinct()
                .sorted()
                .map(number -> of(number, executed.get(number), census, counts))
                .filter(line -> !line.details().isEmpty())
                .toList();
    }

    public double operationCount() {
        return operations.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Such as "2 M" or "2 M fp32 + 1 M int": only FP64 alone goes without its name. Empty when there are none. */
    public String operationsText() {
        return operations.entrySet().stream()
                .map(entry -> brief(entry.getValue())
                        + (operations.keySet().equals(Set.of(Precision.FP64)) ? "" : " " + Json.id(entry.getKey())))
                .collect(Collectors.joining(" + "));
    }

    /** Empty when the line moves nothing there. */
    public String bytesText(Level level) {
        double moved = bytes.getOrDefault(level, 0.0);
        return moved < 0.5 ? "" : Units.traffic(moved);
    }

    private static String brief(double count) {
        return count >= 1e4 && count < 999_500 ? Units.number(count / 1e3, 3) + " k" : Units.count(count);
    }

    private static LineCounts of(int number, Census.@Nullable Line executed, Census census, Counts counts) {
        var details = new ArrayList<String>();
        if (executed != null) {
            executed.operations()
                    .forEach((precision, count) ->
                            details.add(Messages.get("lines.operations", precision, Units.count(count))));
            executed.functions()
                    .forEach((name, count) ->
                            details.add(Messages.get("lines.function", Names.function(name), Units.count(count))));
            if (executed.allocations() > 0) {
                details.add(Messages.get(
                        "lines.allocations",
                        Units.count(executed.allocations()),
                        Units.traffic(executed.allocatedBytes())));
            }
        }
        counts.sites().stream()
                .filter(site -> site.line() == number)
                .map(LineCounts::describe)
                .distinct()
                .forEach(details::add);
        census.uncounted().stream()
                .filter(call -> call.line() == number)
                .forEach(
                        call -> details.add(Messages.get("lines.uncounted", call.method(), Units.count(call.calls()))));
        return new LineCounts(
                number,
                executed == null ? Map.of() : executed.operations(),
                counts.bytes(line -> line == number),
                details);
    }

    private static String describe(Site site) {
        Long stride = site.strideBytes();
        String order = site.accesses() <= 1
                ? "once"
                : stride == null
                        ? "unsteady"
                        : stride == 0 ? "same" : Math.abs(stride) <= site.accessBytes() ? "in-order" : "stride";
        return Messages.get(
                "lines.site." + order,
                Messages.get(
                        site.store() ? "lines.stores" : "lines.loads",
                        Objects.requireNonNullElse(site.array(), Messages.get("advice.an-array"))),
                Units.count(site.accesses()),
                Units.traffic(stride == null ? 0 : Math.abs((double) stride)));
    }
}

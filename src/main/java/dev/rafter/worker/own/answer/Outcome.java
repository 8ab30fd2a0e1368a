package dev.rafter.worker.own.answer;

import dev.rafter.worker.own.DraftSubject;
import dev.rafter.worker.own.state.Column;
import dev.rafter.worker.own.state.Columns;
import dev.rafter.worker.own.state.Digest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one call of a fresh kernel did.
 *
 * @param outputs the columns of its {@code result()} or, without one, those that the call changed
 * @param explicit whether they are from {@code result()}
 * @param before every column as it was before the call
 * @param after the same after it
 */
public record Outcome(
        List<Output> outputs, boolean explicit, String printed, Map<String, Digest> before, Map<String, Digest> after) {
    /** A column, and all the names that lead to it, the shortest first. */
    public record Output(List<String> names, Column column) {
        String name() {
            return names.getFirst();
        }
    }

    /** {@code call} runs the kernel once, and returns what it printed. */
    public static Outcome of(DraftSubject subject, Supplier<String> call) {
        subject.restart();
        subject.reset();
        Map<String, Digest> before = digests(subject.columns());
        String printed = call.get();
        Columns columns = subject.columns();
        Map<String, Digest> after = digests(columns);
        var outputs = new LinkedHashMap<>(subject.result().map(Columns::all).orElse(Map.of()));
        boolean explicit = !outputs.isEmpty();
        if (!explicit) {
            outputs.putAll(columns.all());
            outputs.keySet().removeIf(name -> Objects.equals(before.get(name), after.get(name)));
        }
        return new Outcome(withoutAliases(outputs), explicit, printed, before, after);
    }

    public static Map<String, Digest> digests(Columns columns) {
        var digests = new HashMap<String, Digest>();
        columns.all().forEach((name, column) -> digests.put(name, Digest.of(column)));
        return digests;
    }

    /** A copy that later calls do not change. */
    public Outcome frozen() {
        return new Outcome(
                outputs.stream()
                        .map(each -> new Output(each.names(), each.column().frozen()))
                        .toList(),
                explicit,
                printed,
                before,
                after);
    }

    /** Without the outputs, so that it does not keep the kernel's arrays alive. */
    public Outcome withoutValues() {
        return new Outcome(List.of(), explicit, printed, before, after);
    }

    /** The names whose values are not now what they were before the call. */
    public Set<String> changedIn(Map<String, Digest> now) {
        return Stream.concat(before.keySet().stream(), now.keySet().stream())
                .filter(name -> !Objects.equals(before.get(name), now.get(name)))
                .collect(Collectors.toSet());
    }

    private static List<Output> withoutAliases(Map<String, Column> columns) {
        var outputs = new ArrayList<Output>();
        columns.forEach((name, column) -> {
            Output twin = outputs.stream()
                    .filter(each -> each.column().isAliasOf(column))
                    .findFirst()
                    .orElse(null);
            if (twin == null) {
                outputs.add(new Output(new ArrayList<>(List.of(name)), column));
            } else {
                twin.names().add(name);
                twin.names().sort(Comparator.comparingInt(String::length));
            }
        });
        return outputs;
    }
}

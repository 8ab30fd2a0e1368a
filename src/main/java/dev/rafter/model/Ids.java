package dev.rafter.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists whose items have ids such as {@code r1} and {@code r2}. */
final class Ids {
    private Ids() {}

    static String next(String prefix, Stream<String> taken) {
        long highest = taken.filter(id -> id.matches(prefix + "\\d{1,15}"))
                .mapToLong(id -> Long.parseLong(id.substring(prefix.length())))
                .max()
                .orElse(0);
        return prefix + (highest + 1);
    }

    /** Adds an item at the end, or in the place of the one with its id. */
    static <T> List<T> put(List<T> list, T item, Function<T, String> id) {
        var byId = new LinkedHashMap<String, T>();
        list.forEach(old -> byId.put(id.apply(old), old));
        byId.put(id.apply(item), item);
        return List.copyOf(byId.values());
    }
}

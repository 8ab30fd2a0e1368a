package dev.rafter.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An unmodifiable list that finds an item by its id in constant time. A study's components are its file format, so the
 * index cannot be one of them. It is built when first asked for, and studies that share the list share it too.
 */
class Indexed<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;
    private final Function<T, String> id;
    private volatile @Nullable Map<String, Integer> positions;

    Indexed(List<T> items, Function<T, String> id) {
        this.items = List.copyOf(items);
        this.id = id;
    }

    /** The list itself, if it has an index already. */
    static <T> Indexed<T> of(List<T> items, Function<T, String> id) {
        return items instanceof Indexed<T> indexed ? indexed : new Indexed<>(items, id);
    }

    @Override
    public T get(int position) {
        return items.get(position);
    }

    @Override
    public int size() {
        return items.size();
    }

    /** From 0; -1 when there is none. */
    int positionOf(String wanted) {
        Map<String, Integer> known = positions;
        if (known == null) {
            known = HashMap.newHashMap(size());
            for (int position = 0; position < size(); position++) {
                known.putIfAbsent(id.apply(get(position)), position);
            }
            positions = known;
        }
        return known.getOrDefault(wanted, -1);
    }

    Optional<T> find(String wanted) {
        int position = positionOf(wanted);
        return position < 0 ? Optional.empty() : Optional.of(get(position));
    }

    /** With an item at the end, or in the place of the one with its id. */
    Indexed<T> with(T item) {
        int position = positionOf(id.apply(item));
        var changed = new ArrayList<>(items);
        if (position < 0) {
            changed.add(item);
            return new Indexed<>(changed, id);
        }
        changed.set(position, item);
        var replaced = new Indexed<>(changed, id);
        replaced.positions = positions;
        return replaced;
    }

    /** Most changes to a study leave its lists alone, and whoever asks whether it has changed should not walk them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Indexed<?> indexed
                ? size() == indexed.size() && items.equals(indexed.items)
                : items.equals(other);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}

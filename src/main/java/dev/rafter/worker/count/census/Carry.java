package dev.rafter.worker.count.census;

import dev.rafter.model.Loop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value that goes round a loop: its new content is computed from its old.
 *
 * @param chain one iteration's part of the way round
 * @param line where it is first written
 */
record Carry(
        Loop.Carried kind, Chain chain, int line, @Nullable String variable) {
    /** Values may hand on to one another, as in a Fibonacci sequence. Rounds through more than this many are ignored. */
    private static final int LONGEST_ROUND = 4;

    /** All but the loop's counters and its integer reductions, which the JIT vectorises. */
    static List<Carry> findIn(Iteration iteration) {
        var sources = new HashMap<Atom, Map<Atom, Chain>>();
        var writes = new HashMap<Atom, Atom>();
        for (Atom place : iteration.read.keySet()) {
            List<Atom> way = wayToWrite(place, iteration);
            for (int i = 1; i < way.size(); i++) {
                Value value = iteration.written.get(way.get(i));
                sources.put(way.get(i - 1), value != null ? value.chains() : Map.of(way.get(i), Chain.EMPTY));
                writes.put(place, way.get(i));
            }
        }
        var carries = new ArrayList<Carry>();
        iteration.read.forEach((place, name) -> {
            Chain round = round(place, sources);
            Loop.Carried kind = kindOf(place, round, iteration, sources);
            if (kind != Loop.Carried.NOTHING) {
                int line = iteration.firstWrites.getOrDefault(writes.getOrDefault(place, place), 0);
                carries.add(new Carry(kind, round, line, name.orElse(null)));
            }
        });
        return carries;
    }

    /** From a place to the one whose write reaches it, an iteration at a time: {@code x[i - 2], x[i - 1], x[i]}. Empty if none does. */
    private static List<Atom> wayToWrite(Atom place, Iteration iteration) {
        var way = new ArrayList<>(List.of(place));
        while (way.size() <= LONGEST_ROUND) {
            way.add(iteration.atoms.next(way.getLast(), iteration.written));
            if (iteration.written.containsKey(way.getLast())) {
                return way;
            }
        }
        return List.of();
    }

    private static Loop.Carried kindOf(
            Atom place, Chain round, Iteration iteration, Map<Atom, Map<Atom, Chain>> sources) {
        if (round.address()) {
            return Loop.Carried.ADDRESS;
        }
        if (round.associative() && !isUsedOnTheWay(place, iteration, sources)) {
            return round.links() > 0 ? Loop.Carried.REDUCTION : Loop.Carried.NOTHING;
        }
        return !round.operators().isEmpty() || isUnevenIndex(place, iteration)
                ? Loop.Carried.RECURRENCE
                : Loop.Carried.NOTHING;
    }

    /** An index whose step a branch decides, such as that of a filter's output, is no counter. */
    private static boolean isUnevenIndex(Atom place, Iteration iteration) {
        Value next = iteration.written.get(place);
        return next != null
                && iteration.indices.contains(place)
                && iteration.advanced.contains(place)
                && isFresh(next.term());
    }

    private static boolean isFresh(Term term) {
        return term.multiples().keySet().stream().anyMatch(atom -> atom.form.kind() == Atom.Kind.FRESH);
    }

    /** Follows a place's sources back, an iteration at a time, and takes the longest way that returns to it. */
    private static Chain round(Atom place, Map<Atom, Map<Atom, Chain>> sources) {
        Chain longest = Chain.EMPTY;
        Map<Atom, Chain> reached = Map.of(place, Chain.EMPTY);
        for (int iterations = 1; iterations <= LONGEST_ROUND; iterations++) {
            var earlier = new HashMap<Atom, Chain>();
            reached.forEach((via, soFar) -> sources.getOrDefault(via, Map.of())
                    .forEach((source, chain) -> earlier.merge(source, chain.then(soFar), Chain::or)));
            Chain whole = earlier.remove(place);
            if (whole != null) {
                List<String> functions = whole.functions()
                        .subList(0, Math.round((float) whole.functions().size() / iterations));
                longest = longest.or(new Chain(
                        Math.round((float) whole.links() / iterations), functions, whole.operators(), whole.address()));
            }
            reached = earlier;
        }
        return longest;
    }

    /** Locals that no later iteration reads, and the fields of new objects, are only steps on the way to its new value. */
    private static boolean isUsedOnTheWay(Atom place, Iteration iteration, Map<Atom, Map<Atom, Chain>> sources) {
        Atom target = iteration.atoms.next(place, iteration.written);
        boolean moves = !target.equals(place) && !isInNewObject(target);
        return moves
                || iteration.examined.contains(place)
                || sources.entrySet().stream()
                        .anyMatch(other -> !other.getKey().equals(place)
                                && other.getValue().containsKey(place))
                || iteration.written.entrySet().stream()
                        .filter(store -> store.getKey().form.kind() == Atom.Kind.MEMORY)
                        .filter(store -> !store.getKey().equals(target) && !isInNewObject(store.getKey()))
                        .anyMatch(store -> store.getValue().chains().containsKey(place));
    }

    private static boolean isInNewObject(Atom place) {
        return place.form.operands().stream().limit(1).anyMatch(Carry::isFresh);
    }
}

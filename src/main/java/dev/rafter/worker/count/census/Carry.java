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
@SuppressWarnings("BadInstanceof") // A pattern tests for null and names the value in one.
record Carry(
        Loop.Carried kind, Chain chain, int line, @Nullable String variable) {
    /** Values may hand on to one another, as in a Fibonacci sequence. Rounds through more than this many are ignored. */
    private static final int LONGEST_ROUND = 4;

    /** All but the loop's counters and its integer reductions, which the JIT vectorises. */
    static List<Carry> findIn(Iteration iteration) {
        var sources = new HashMap<Atom, Map<Atom, Chain>>();
        for (Atom place : iteration.read.keySet()) {
            if (iteration.written.get(iteration.atoms.next(place, iteration.written)) instanceof Value value) {
                sources.put(place, value.chains());
            }
        }
        var carries = new ArrayList<Carry>();
        iteration.read.forEach((place, name) -> {
            Chain round = round(place, sources);
            Loop.Carried kind = round.address()
                    ? Loop.Carried.ADDRESS
                    : round.associative() && !isUsedOnTheWay(place, iteration, sources)
                            ? round.links() > 0 ? Loop.Carried.REDUCTION : Loop.Carried.NOTHING
                            : round.operators().isEmpty() ? Loop.Carried.NOTHING : Loop.Carried.RECURRENCE;
            if (kind != Loop.Carried.NOTHING) {
                int line = iteration.firstWrites.getOrDefault(iteration.atoms.next(place, iteration.written), 0);
                carries.add(new Carry(kind, round, line, name.orElse(null)));
            }
        });
        return carries;
    }

    /** Follows a place's sources back, an iteration at a time, and takes the longest way that returns to it. */
    private static Chain round(Atom place, Map<Atom, Map<Atom, Chain>> sources) {
        Chain longest = Chain.EMPTY;
        Map<Atom, Chain> reached = Map.of(place, Chain.EMPTY);
        for (int iterations = 1; iterations <= LONGEST_ROUND; iterations++) {
            var earlier = new HashMap<Atom, Chain>();
            reached.forEach((via, soFar) -> sources.getOrDefault(via, Map.of())
                    .forEach((source, chain) -> earlier.merge(source, chain.then(soFar), Chain::or)));
            if (earlier.remove(place) instanceof Chain whole) {
                List<String> functions = whole.functions()
                        .subList(0, Math.ceilDiv(whole.functions().size(), iterations));
                longest = longest.or(new Chain(
                        Math.ceilDiv(whole.links(), iterations), functions, whole.operators(), whole.address()));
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
        return place.form.operands().stream()
                .limit(1)
                .flatMap(owner -> owner.multiples().keySet().stream())
                .anyMatch(owner -> owner.form.kind() == Atom.Kind.FRESH);
    }
}

package dev.rafter.worker.phases;

import dev.rafter.model.Census;
import dev.rafter.model.Counts;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import dev.rafter.protocol.Event;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Sorts what was counted in {@link PhaseCopies} into phases, and gives everything its line in the source again. */
public final class PhaseCounts {
    private PhaseCounts() {}

    public static Event.Counted sorted(Counts counts, List<String> phases) {
        if (phases.isEmpty()) {
            return new Event.Counted(counts, Map.of());
        }
        var parts = new HashMap<String, Counts>();
        for (String phase : phases) {
            parts.put(phase, part(counts, line -> PhaseCopies.phaseAt(line) == phases.indexOf(phase), null));
        }
        return new Event.Counted(part(counts, _ -> true, counts.touched()), parts);
    }

    private static Counts part(Counts counts, IntPredicate within, Counts.@Nullable Touched touched) {
        Census census = counts.census();
        return new Counts(
                counts.sampledShare(),
                counts.sites().stream()
                        .filter(site -> within.test(site.line()))
                        .map(PhaseCounts::inSource)
                        .sorted(Comparator.comparingInt(Site::line))
                        .toList(),
                counts.loops().stream()
                        .filter(loop -> within.test(loop.line()))
                        .map(PhaseCounts::inSource)
                        .toList(),
                census == null ? null : part(census, within),
                touched);
    }

    /** How the threads share the work is only known of the whole run, and is taken to hold in each phase. */
    private static Census part(Census census, IntPredicate within) {
        var lines = new TreeMap<Integer, Census.Line>();
        census.lines().stream().filter(line -> within.test(line.line())).forEach(line -> {
            int number = PhaseCopies.sourceLine(line.line());
            lines.put(
                    number,
                    sum(lines.getOrDefault(number, new Census.Line(number, Map.of(), 0, Map.of(), 0, 0, 0, 0)), line));
        });
        Census.Teamwork team = census.teamwork();
        return new Census(
                List.copyOf(lines.values()),
                census.uncounted().stream()
                        .filter(call -> within.test(call.line()))
                        .map(call -> new Census.Call(call.method(), PhaseCopies.sourceLine(call.line()), call.calls()))
                        .toList(),
                team == null ? null : inSource(team));
    }

    private static Census.Line sum(Census.Line first, Census.Line second) {
        return new Census.Line(
                first.line(),
                sum(first.operations(), second.operations()),
                first.vectorOperations() + second.vectorOperations(),
                sum(first.functions(), second.functions()),
                first.instructions() + second.instructions(),
                first.allocations() + second.allocations(),
                first.allocatedBytes() + second.allocatedBytes(),
                first.mispredictions() + second.mispredictions());
    }

    private static <K> Map<K, Double> sum(Map<K, Double> first, Map<K, Double> second) {
        var sum = new HashMap<>(first);
        second.forEach((key, value) -> sum.merge(key, value, Double::sum));
        return sum;
    }

    private static Census.Teamwork inSource(Census.Teamwork team) {
        Integer serial = team.serialLine();
        return new Census.Teamwork(
                team.threads(),
                team.work(),
                team.serialWork(),
                team.longestPath(),
                PhaseCopies.sourceLine(team.line()),
                serial == null ? null : PhaseCopies.sourceLine(serial));
    }

    private static Site inSource(Site site) {
        return new Site(
                PhaseCopies.sourceLine(site.line()),
                site.array(),
                site.store(),
                site.vector(),
                site.accessBytes(),
                site.accesses(),
                site.strideBytes(),
                site.bytes(),
                site.usedBytes(),
                site.habits());
    }

    private static Loop inSource(Loop loop) {
        Loop.Body body = loop.body();
        return new Loop(
                PhaseCopies.sourceLine(loop.line()),
                loop.iterations(),
                loop.entries(),
                loop.chains(),
                loop.chainOperations(),
                loop.vector(),
                body == null
                        ? null
                        : new Loop.Body(
                                body.lines().stream()
                                        .map(PhaseCopies::sourceLine)
                                        .distinct()
                                        .toList(),
                                body.carried(),
                                body.variable(),
                                body.chainFunctions(),
                                body.branches(),
                                body.wideProducts(),
                                body.gathers()));
    }
}

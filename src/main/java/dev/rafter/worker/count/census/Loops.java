package dev.rafter.worker.count.census;

import dev.rafter.model.Loop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Describes the innermost loops that ran. One that calls a method with a loop in it, or runs a stream, is not innermost. */
final class Loops {
    /** A call of an elementary function stays in its loop even when its arguments never change. */
    private static final Set<String> HOISTABLE =
            Set.of("divide", "divide32", "sqrt", "sqrt32", "int-divide", "long-divide");

    /** What holds a loop back most: an address to wait for, then the longest chain, then one that cannot be reordered. */
    private static final Comparator<Carry> SLOWER = Comparator.<Carry, Boolean>comparing(
                    carry -> carry.kind() == Loop.Carried.ADDRESS)
            .thenComparingInt(carry -> carry.chain().weight())
            .thenComparing(Carry::kind)
            .thenComparingInt(carry -> -carry.line());

    final List<Loop> found = new ArrayList<>();

    /** The divides and roots that the JIT moves out of their loops. */
    final Set<Node> hoisted = new HashSet<>();

    private final Facts facts;
    private final Totals totals;
    private final List<Callback> callbacks;

    Loops(Facts facts, Totals totals) {
        this.facts = facts;
        this.totals = totals;
        callbacks = Callback.findIn(facts);
        facts.program().routines.values().forEach(routine -> routine.innermost().forEach(this::describe));
        callbacks.forEach(this::describe);
        found.sort(Comparator.comparingInt(Loop::line));
    }

    private void describe(Cycle loop) {
        long entries = totals.entriesTo(loop);
        long iterations = totals.of(loop.head()) - (loop.testsFirst() ? entries : 0);
        if (iterations <= 0) {
            return;
        }
        var iteration = new Iteration(loop, facts, totals);
        iteration.met().stream()
                .filter(node -> isHoistable(node, loop) && iteration.isSteady(node))
                .forEach(hoisted::add);
        addIfInnermost(loop.nodes().toList(), iteration, iterations, entries, firstStatement(loop));
    }

    private void describe(Callback callback) {
        Routine body = callback.body();
        if (totals.ran(body) && body.cycles.stream().allMatch(loop -> totals.of(loop.head()) == 0)) {
            addIfInnermost(
                    callback.nodes(),
                    new Iteration(callback, facts, totals),
                    totals.of(body.blocks.getFirst()),
                    totals.of(callback.call()),
                    body.nodes.getFirst().line);
        }
    }

    private void addIfInnermost(List<Node> own, Iteration iteration, long iterations, long entries, int firstLine) {
        var callees = new HashSet<Routine>();
        own.forEach(node -> addCallees(node, callees));
        List<Node> nodes = Stream.concat(own.stream(), callees.stream().flatMap(callee -> callee.nodes.stream()))
                .filter(node -> totals.of(node) > 0)
                .toList();
        Stream<Block> innerHeads = Stream.concat(
                callees.stream().flatMap(callee -> callee.cycles.stream()).map(Cycle::head),
                callbacks.stream()
                        .filter(callback -> nodes.contains(callback.call()))
                        .map(callback -> callback.body().blocks.getFirst()));
        if (innerHeads.anyMatch(head -> totals.of(head) >= 2 * iterations)) {
            return;
        }
        List<Carry> carries = Carry.findIn(iteration);
        List<Carry> floating =
                carries.stream().filter(carry -> carry.chain().links() > 0).toList();
        Optional<Carry> slowest = carries.stream().max(SLOWER);
        Loop.Carried kind = slowest.map(Carry::kind).orElse(Loop.Carried.NOTHING);
        var body = new Loop.Body(
                nodes.stream().map(node -> node.line).distinct().sorted().toList(),
                kind,
                slowest.map(Carry::variable).orElse(null),
                slowest.map(carry -> carry.chain().functions()).orElse(List.of()),
                nodes.stream()
                        .anyMatch(node -> facts.flow().branchesOnData(node)
                                && !(iteration.met().contains(node) && iteration.isSteady(node))),
                nodes.stream().anyMatch(node -> facts.program().calls(node, Library.UPPER_HALF)) ? true : null,
                iteration.gathers() ? true : null);
        found.add(new Loop(
                carries.stream()
                        .filter(carry -> carry.kind() == kind)
                        .mapToInt(Carry::line)
                        .min()
                        .orElse(firstLine),
                (double) iterations,
                (double) entries,
                floating.size(),
                floating.stream().mapToInt(carry -> carry.chain().links()).max().orElse(0),
                nodes.stream().anyMatch(node -> facts.program().calls(node, Call::onVector)),
                body));
    }

    private void addCallees(Node node, Set<Routine> callees) {
        if (totals.of(node) > 0) {
            for (Routine callee :
                    facts.program().callees(node).filter(totals::ran).toList()) {
                if (callees.add(callee)) {
                    callee.nodes.forEach(inner -> addCallees(inner, callees));
                }
            }
        }
    }

    /** One in a method that other code calls as well may be needed there. Of a method's own loop, only the first round was seen. */
    private boolean isHoistable(Node node, Cycle loop) {
        Operation operation = facts.arithmetic().of(node);
        return operation != null
                && operation.function() != null
                && HOISTABLE.contains(operation.function())
                && (node.routine.equals(loop.head().last().routine)
                        || (facts.program().callers(node.routine).size() == 1 && node.routine.cycles.isEmpty()));
    }

    /** The first line after that of the loop's test, if there is one. */
    private static int firstStatement(Cycle loop) {
        int head = loop.head().nodes.getFirst().line;
        return !loop.testsFirst()
                ? head
                : loop.nodes()
                        .mapToInt(node -> node.line)
                        .filter(line -> line > head)
                        .findFirst()
                        .orElse(head);
    }
}

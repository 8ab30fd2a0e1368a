package dev.rafter.worker.count.census;

import dev.rafter.model.Loop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Describes the innermost loops that ran. One that calls a method with a loop in it is not innermost. */
@SuppressWarnings("BadInstanceof") // A pattern tests for null and names the value in one.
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

    Loops(Facts facts, Totals totals) {
        this.facts = facts;
        this.totals = totals;
        facts.program().routines.values().forEach(routine -> routine.innermost().forEach(this::describe));
        found.sort(Comparator.comparingInt(Loop::line));
    }

    private void describe(Cycle loop) {
        long entries = totals.entriesTo(loop);
        long iterations = totals.of(loop.head()) - (loop.testsFirst() ? entries : 0);
        if (iterations <= 0) {
            return;
        }
        var callees = new HashSet<Routine>();
        loop.nodes().forEach(node -> addCallees(node, callees));
        var iteration = new Iteration(loop, facts, totals);
        iteration.met().stream()
                .filter(node -> isHoistable(node, loop) && iteration.isSteady(node))
                .forEach(hoisted::add);
        if (callees.stream()
                .flatMap(callee -> callee.cycles.stream())
                .anyMatch(inner -> totals.of(inner.head()) >= 2 * iterations)) {
            return;
        }
        List<Node> nodes = Stream.concat(loop.nodes(), callees.stream().flatMap(callee -> callee.nodes.stream()))
                .filter(node -> totals.of(node) > 0)
                .toList();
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
                                && !(iteration.met().contains(node) && iteration.isSteady(node))));
        found.add(new Loop(
                carries.stream()
                        .filter(carry -> carry.kind() == kind)
                        .mapToInt(Carry::line)
                        .min()
                        .orElseGet(() -> firstStatement(loop)),
                (double) iterations,
                (double) entries,
                floating.size(),
                floating.stream().mapToInt(carry -> carry.chain().links()).max().orElse(0),
                nodes.stream().anyMatch(node -> facts.program().call(node) instanceof Call call && call.onVector()),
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

    /** One in a method that other code calls as well may be needed there. */
    private boolean isHoistable(Node node, Cycle loop) {
        return facts.arithmetic().of(node) instanceof Operation operation
                && operation.function() instanceof String function
                && HOISTABLE.contains(function)
                && (node.routine.equals(loop.head().last().routine)
                        || facts.program().callers(node.routine).size() == 1);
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

package dev.rafter.advice;

import dev.rafter.model.Census;
import dev.rafter.model.Costs;
import dev.rafter.model.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Divides, roots and elementary functions count as one operation each, and take as long as many. */
final class ExpensiveMath implements Rule {
    private static final double TIME_SHARE = 0.3;

    /** The costs are those of the easiest arguments, with nothing else to do. In a real loop they may be twice that. */
    private static final double SLACK = 2;

    /** @param vector whether it is a vector instruction that the code has asked for */
    private record Use(int line, String function, double calls, double seconds, boolean vector) {}

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        if (evidence.waits().waiting(Wait.FUNCTIONS) < TIME_SHARE * evidence.time()) {
            return Optional.empty();
        }
        double seconds = evidence.waits().waiting(Wait.FUNCTIONS);
        double others = Math.max(
                evidence.waits().boundWithout(evidence::bytesAt, Wait.FUNCTIONS, Wait.CHAIN, Wait.SCALAR),
                DependencyChain.secondsWithoutFunctions(evidence));
        double onChains = evidence.waits().waiting(Wait.CHAIN) - DependencyChain.secondsWithoutFunctions(evidence);
        double bound = Math.max(others, evidence.time() - SLACK * Math.max(seconds, onChains));
        return uses(evidence).stream()
                .filter(_ -> seconds >= Waits.IN_SIGHT * others)
                .max(Comparator.comparingDouble(Use::seconds))
                .map(use -> finding(evidence, use, evidence.gain(bound), seconds));
    }

    private static Finding finding(Evidence evidence, Use use, double gain, double functionSeconds) {
        var finding = new Finding(
                "expensive-math",
                gain,
                use.line(),
                null,
                use.function(),
                Map.of(
                        "calls",
                        use.calls(),
                        "callSeconds",
                        use.seconds() * evidence.parallelism() / use.calls(),
                        "functionSeconds",
                        functionSeconds,
                        "seconds",
                        evidence.time()));
        return use.vector() ? finding.withFigure("vector", 1) : finding;
    }

    static double seconds(Evidence evidence) {
        return total(uses(evidence));
    }

    /** A run that was quicker than its functions one at a time has had them vectorised. */
    private static List<Use> uses(Evidence evidence) {
        List<Use> scalar = uses(evidence, false);
        return total(scalar) <= 1.15 * evidence.time() ? scalar : uses(evidence, true);
    }

    private static List<Use> uses(Evidence evidence, boolean vectorised) {
        Map<String, Costs.Function> costs =
                evidence.costs().map(Costs::functions).orElse(Map.of());
        var uses = new ArrayList<Use>();
        for (Census.Line line : evidence.lines()) {
            line.functions().forEach((name, calls) -> {
                Costs.Function cost = costs.get(name);
                if (cost != null && calls > 0) {
                    // Only the Vector API can call a library function on all lanes at once. That is not measured.
                    int lanes = line.vectorOperations() > 0 ? evidence.lanes() : 1;
                    double each = vectorised || line.vectorOperations() > 0
                            ? Objects.requireNonNullElse(cost.vectorSeconds(), cost.scalarSeconds() / lanes)
                            : cost.scalarSeconds();
                    boolean vector = line.vectorOperations() > 0 && cost.vectorSeconds() != null;
                    uses.add(new Use(line.line(), name, calls, calls * each / evidence.parallelism(), vector));
                }
            });
        }
        return uses;
    }

    private static double total(List<Use> uses) {
        return uses.stream().mapToDouble(Use::seconds).sum();
    }
}

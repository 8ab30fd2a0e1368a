package dev.rafter.worker.gpu.own;

import dev.rafter.text.Messages;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The results that an edit must match: the arrays that round 1 changes, kept on the host. */
final class Baseline {
    private final List<Values> steady = new ArrayList<>();
    private final List<String> unsteady = new ArrayList<>();

    /** Runs the kernel twice. What then differs by more than the tolerance, as after a race, can judge no edit. */
    Baseline(Execution first, @Nullable Double tolerance, Arena arena) {
        List<Layout.Array> results = first.once();
        List<Values> before =
                results.stream().map(array -> first.operands.read(array, arena)).toList();
        first.secondsPerFreshCall(1, results);
        for (Values values : before) {
            try (Arena brief = Arena.ofConfined()) {
                if (new Tally(tolerance).compare(values, first.operands.read(values.array(), brief))) {
                    steady.add(values);
                } else {
                    unsteady.add(values.array().name());
                }
            }
        }
    }

    /** Holds what the edit's last launch has left against it. */
    Tally judge(Execution edit, Layout layout, Seeds seeds, @Nullable Double tolerance) {
        var tally = new Tally(tolerance);
        unsteady.forEach(tally::leaveOut);
        for (Values expected : steady) {
            Optional<Layout.Array> counterpart = layout.arrays().stream()
                    .filter(array -> seeds.nameOf(array).equals(expected.array().name()))
                    .findFirst();
            try (Arena brief = Arena.ofConfined()) {
                counterpart.ifPresentOrElse(
                        array -> tally.compare(expected, edit.operands.read(array, brief)),
                        () -> tally.leaveOut(expected.array().name()));
            }
        }
        return tally;
    }

    /** Why nothing could be compared, should that be so. */
    String obstacle() {
        return Messages.get(
                !steady.isEmpty()
                        ? "cuda.obstacle.unmatched"
                        : unsteady.isEmpty() ? "cuda.obstacle.resultless" : "cuda.obstacle.unsteady");
    }
}

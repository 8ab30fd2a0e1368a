package dev.rafter.worker.timing;

import dev.rafter.worker.own.DraftSubject;
import dev.rafter.worker.own.answer.Outcome;
import dev.rafter.worker.own.flow.Dataflow;
import dev.rafter.worker.own.state.Column;
import dev.rafter.worker.own.state.Columns;
import dev.rafter.worker.own.state.Digest;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Decides, from a kernel's data and code and never from a time, whether its repeats would do different work. */
final class Repeats {
    private Repeats() {}

    /**
     * They would if the first call has left behind something that steers the next, or a collection of another size. A
     * whole program expects to find its static fields as they were, so there any change counts.
     */
    static boolean differ(DraftSubject subject, Outcome first, Dataflow flow) {
        subject.reset();
        Columns columns = subject.columns();
        Map<String, Digest> now = subject.resets() ? Outcome.digests(columns) : first.after();
        Set<String> carried = new HashSet<>(first.changedIn(now));
        carried.removeIf(name -> (name + ".").startsWith(Dataflow.RETURNED + "."));
        if (subject.isWholeProgram() && !carried.isEmpty()) {
            return true;
        }
        return Stream.concat(carried.stream(), columns.unreadable().stream()).anyMatch(flow::steers)
                || carried.stream().anyMatch(columns::isInCollection);
    }

    /**
     * Whether repeats have driven the numbers to subnormals, which are many times slower on some processors, or out of
     * range, or through the subnormals to zero.
     */
    static boolean drifted(DraftSubject subject, Outcome first) {
        Set<String> changed = first.changedIn(first.after());
        return subject.columns().all().entrySet().stream()
                .filter(each ->
                        changed.contains(each.getKey()) && each.getValue().kind() != Column.Kind.WHOLE)
                .anyMatch(each -> {
                    Digest once = first.after().get(each.getKey());
                    Digest now = Digest.of(each.getValue());
                    return once != null
                            && (now.abnormal() > once.abnormal() || now.zeros() - once.zeros() > now.size() / 2);
                });
    }
}

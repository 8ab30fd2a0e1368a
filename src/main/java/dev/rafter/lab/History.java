package dev.rafter.lab;

import dev.rafter.model.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The states that a study has been in. Each is a whole study, which shares its runs with its neighbours, so going to
 * one can neither lose nor bring back anything else.
 *
 * <p>A measurement takes its place when it begins, and the edits made meanwhile come after it. What the lab then writes
 * goes into all of those states, so the outcome is as if the user had waited for it to end.
 */
final class History {
    private static final int MOST_STEPS = 200;
    private static final int LEAST_STEPS = 20;

    /** A state may have its own list of all the runs. This many list entries are some tens of megabytes at worst. */
    private static final int MOST_LISTED = 1_000_000;

    private static final int NONE = -1;

    private record State(UndoStep step, Study study) {}

    private final List<State> states = new ArrayList<>();
    private int now;
    private int measuring = NONE;

    /** What could be redone when the measurement began. */
    private List<State> parked = List.of();

    History(Study opened) {
        states.add(new State(UndoStep.edit(""), opened));
    }

    Study study() {
        return states.get(now).study();
    }

    /** Nothing from before a measurement can be undone during it: the lab has built on that. */
    Optional<UndoStep> undoable() {
        return now > Math.max(0, measuring) ? Optional.of(states.get(now).step()) : Optional.empty();
    }

    Optional<UndoStep> redoable() {
        return states.stream().skip(now + 1L).map(State::step).findFirst();
    }

    Optional<UndoStep> undo() {
        Optional<UndoStep> step = undoable();
        step.ifPresent(_ -> now--);
        return step;
    }

    Optional<UndoStep> redo() {
        Optional<UndoStep> step = redoable();
        step.ifPresent(_ -> now++);
        return step;
    }

    /** Returns whether this has put an undone measurement out of Redo's reach. A change that changes nothing is no step. */
    boolean edit(UndoStep step, UnaryOperator<Study> change) {
        Study changed = change.apply(study());
        if (changed.equals(study()) && step.renamings().isEmpty()) {
            return false;
        }
        int at = now;
        List<State> undone = cutUndone();
        states.add(++now, new State(step, changed));
        boolean buried = bury(at, undone);
        trim();
        return buried;
    }

    void begin(UndoStep measurement) {
        parked = cutUndone();
        states.add(new State(measurement, study()));
        measuring = ++now;
    }

    /** The states that the lab writes to. */
    List<Study> open() {
        return measuring == NONE
                ? List.of(study())
                : states.stream().skip(measuring).map(State::study).toList();
    }

    /** Outside a measurement, the change joins the last step. */
    void record(UnaryOperator<Study> change) {
        List<Study> changed = open().stream().map(change).toList();
        if (measuring == NONE) {
            cutUndone();
        }
        int first = states.size() - changed.size();
        for (int i = 0; i < changed.size(); i++) {
            states.set(first + i, new State(states.get(first + i).step(), changed.get(i)));
        }
    }

    /** A measurement that recorded nothing is no step, and leaves Redo as it was. */
    void end() {
        int before = measuring - 1;
        if (states.get(measuring).study().equals(states.get(before).study())) {
            states.remove(measuring);
            now--;
        }
        if (now == before && !parked.isEmpty()) {
            cutUndone();
            states.addAll(parked);
        } else {
            bury(before, parked);
        }
        measuring = NONE;
        parked = List.of();
        trim();
    }

    private List<State> cutUndone() {
        List<State> undone = states.subList(now + 1, states.size());
        List<State> copy = List.copyOf(undone);
        undone.clear();
        return copy;
    }

    /**
     * Steps that were undone are forgotten at the next change, unless there is a measurement among them. Then they
     * stay in the past, followed by their own undoing, where Undo still reaches them.
     */
    private boolean bury(int at, List<State> undone) {
        List<UndoStep> steps = undone.stream().map(State::step).toList();
        if (steps.stream().noneMatch(UndoStep::measured)) {
            return false;
        }
        states.add(at + 1, new State(UndoStep.takingBack(steps), states.get(at).study()));
        states.addAll(at + 1, undone);
        now += undone.size() + 1;
        return true;
    }

    private void trim() {
        if (measuring == NONE) {
            int listed = 1 + study().runs().size() + study().sources().size();
            int surplus = Math.max(0, now - Math.clamp(MOST_LISTED / listed, LEAST_STEPS, MOST_STEPS));
            states.subList(0, surplus).clear();
            now -= surplus;
        }
    }
}

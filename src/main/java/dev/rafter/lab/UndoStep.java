package dev.rafter.lab;

import java.util.List;

/**
 * What one undo takes back.
 *
 * @param name the key of a message that says what was done
 * @param measured whether it holds a recording, which nobody could make again
 * @param renamings of the user's kernels, which live outside the study and must follow it
 */
public record UndoStep(String name, boolean measured, List<Renaming> renamings) {
    public record Renaming(String from, String to) {}

    public static UndoStep edit(String name) {
        return new UndoStep(name, false, List.of());
    }

    public static UndoStep measurement(String name) {
        return new UndoStep(name, true, List.of());
    }

    /** What undoing it does to the kernels' names, in order. */
    public List<Renaming> renamingsBack() {
        return renamings.reversed().stream()
                .map(renaming -> new Renaming(renaming.to(), renaming.from()))
                .toList();
    }

    /** The undoing of some steps, as a step of its own. */
    static UndoStep takingBack(List<UndoStep> steps) {
        return new UndoStep(
                "keep.step.take-back",
                false,
                steps.reversed().stream()
                        .flatMap(step -> step.renamingsBack().stream())
                        .toList());
    }
}

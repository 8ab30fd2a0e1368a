package dev.rafter.worker.own.answer;

import dev.rafter.model.Agreement;
import dev.rafter.model.Check;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import dev.rafter.worker.own.answer.Outcome.Output;
import dev.rafter.worker.own.flow.Dataflow;
import dev.rafter.worker.own.state.Column;
import dev.rafter.worker.own.state.Digest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Holds an edit's outputs against round 1's. Each of round 1's must have a counterpart that agrees, unless it differs
 * between two runs of round 1 itself, or is scratch: a step on the way to another output that does agree.
 */
public final class Judge {
    private final Witness first;
    private final Witness edit;
    private final Dataflow flow;
    private final Tolerance tolerance;

    /** By name, the number of values in each of round 1's outputs that agrees. */
    private final Map<String, Long> agreeing = new LinkedHashMap<>();

    private final List<Tolerance.Result> results = new ArrayList<>();
    private final List<String> compared = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final Set<Output> taken = new HashSet<>();
    private String obstacle = "nothing";

    /** {@code error} is null unless the check failed. */
    public record Ruling(
            Check check, Agreement agreement, @Nullable String error) {
        /** Nothing could be compared, for the reason that this sentence gives. */
        public static Ruling obstructed(@Nullable Double tolerance, String obstacle) {
            return new Ruling(
                    Check.NONE,
                    new Agreement(
                            Objects.requireNonNullElse(tolerance, Tolerance.DOUBLES),
                            List.of(),
                            List.of(),
                            0,
                            null,
                            obstacle),
                    null);
        }
    }

    private Judge(Witness first, Dataflow flow, Witness edit, @Nullable Double chosen) {
        this.first = first;
        this.flow = flow;
        this.edit = edit;
        tolerance = new Tolerance(
                chosen,
                first.code().addsFloats() || edit.code().addsFloats(),
                first.outcome().before().values().stream()
                        .filter(input -> input.size() > 1 && input.magnitude() > 0)
                        .mapToDouble(Digest::magnitude)
                        .min()
                        .orElse(0));
    }

    /** {@code flow} is round 1's. */
    public static Ruling rule(Witness first, Dataflow flow, Witness edit, @Nullable Double tolerance) {
        return new Judge(first, flow, edit, tolerance).rule();
    }

    private Ruling rule() {
        var unmatched = new ArrayList<Output>();
        for (Output output : first.outcome().outputs()) {
            if (!repeats(output)) {
                leaveOutAsUnsteady(output.name());
            } else if (isMeaningless(output)) {
                leftOut.add(shown(output.name()));
                obstacle = "not-a-number";
            } else if (!match(output)) {
                unmatched.add(output);
            }
        }
        comparePrinted();
        for (Output output : unmatched) {
            if (isScratch(output)) {
                leftOut.add(shown(output.name()));
            } else {
                compared.add(shown(output.name()));
                errors.addFirst(complaint(output));
            }
        }
        double values = results.stream().mapToDouble(Tolerance.Result::values).sum();
        Check check = !errors.isEmpty() ? Check.FAILED : values > 0 ? Check.PASSED : Check.NONE;
        return new Ruling(
                check,
                new Agreement(
                        results.stream()
                                .mapToDouble(Tolerance.Result::tolerance)
                                .max()
                                .orElse(tolerance.of(Column.Kind.DOUBLE, Column.Kind.DOUBLE)),
                        compared,
                        leftOut,
                        values,
                        check == Check.PASSED
                                ? results.stream()
                                        .mapToDouble(Tolerance.Result::largest)
                                        .max()
                                        .orElse(0)
                                : null,
                        check == Check.NONE ? Messages.get("own.obstacle." + obstacle) : null),
                errors.isEmpty() ? null : errors.getFirst());
    }

    private boolean repeats(Output output) {
        return first.again().outputs().stream()
                .filter(other -> other.name().equals(output.name()))
                .anyMatch(other -> other.equals(output)
                        || tolerance.compare(output.column(), other.column()).mismatch() == null);
    }

    /** Any two computations that have overflowed agree. */
    private static boolean isMeaningless(Output output) {
        Column column = output.column();
        for (var values = column.iterator(); values.hasNext(); ) {
            if (Double.isFinite(column.kind().value(values.nextLong()))) {
                return false;
            }
        }
        return column.size() > 0;
    }

    private void leaveOutAsUnsteady(String name) {
        leftOut.add(shown(name));
        obstacle = "unsteady";
    }

    private boolean match(Output output) {
        for (Output candidate : candidates(output)) {
            Tolerance.Result result = tolerance.compare(output.column(), candidate.column());
            if (result.mismatch() == null) {
                taken.add(candidate);
                output.names().forEach(name -> agreeing.put(name, result.values()));
                compared.add(shown(output.name()));
                results.add(result);
                return true;
            }
        }
        return false;
    }

    /** The outputs of the same name, and then those under names that round 1 did not write to. */
    private List<Output> candidates(Output output) {
        List<Output> outputs = edit.outcome().outputs();
        Set<String> known = first.outcome().outputs().stream()
                .flatMap(each -> each.names().stream())
                .collect(Collectors.toSet());
        List<Output> namesakes = namesakes(output);
        if (!namesakes.isEmpty()) {
            return namesakes;
        }
        return outputs.stream()
                .filter(each -> !taken.contains(each) && !known.containsAll(each.names()))
                .sorted(Comparator.comparing(each -> !lastPart(each.name()).equals(lastPart(output.name()))))
                .toList();
    }

    private List<Output> namesakes(Output output) {
        return edit.outcome().outputs().stream()
                .filter(each -> !Collections.disjoint(each.names(), output.names()))
                .toList();
    }

    private void comparePrinted() {
        if (first.outcome().explicit() || first.outcome().printed().isBlank()) {
            return;
        }
        Printout printout = first.printout();
        if (!printout.steady()) {
            leaveOutAsUnsteady(Dataflow.PRINTED);
            return;
        }
        Tolerance.Result result = printout.compare(edit.printout(), tolerance);
        Tolerance.Mismatch mismatch = result.mismatch();
        if (mismatch != null
                && edit.outcome().printed().isBlank()
                && !edit.outcome().outputs().isEmpty()) {
            leftOut.add(shown(Dataflow.PRINTED));
            obstacle = "no-longer-printed";
        } else if (mismatch != null) {
            compared.add(shown(Dataflow.PRINTED));
            results.add(result);
            errors.add(Messages.get(
                    "own.differs.printed"
                            + (mismatch.actual().isEmpty()
                                    ? "-less"
                                    : mismatch.expected().isEmpty() ? "-more" : ""),
                    mismatch.actual(),
                    mismatch.expected(),
                    Units.scientific(result.tolerance())));
        } else if (result.values() > 0) {
            compared.add(shown(Dataflow.PRINTED));
            results.add(result);
            agreeing.put(Dataflow.PRINTED, result.values());
        }
    }

    private boolean isScratch(Output output) {
        return output.names().stream()
                .allMatch(name ->
                        agreeing.keySet().stream().anyMatch(other -> leadsTo(name, other) && vouches(other, output)));
    }

    /** Scratch carries nothing into the call, and goes into another output. */
    private boolean leadsTo(String name, String other) {
        return !first.outcome().explicit()
                && flow.feeds(name, other)
                && (flow.writesFirst(name) || (startedBlank(name) && !flow.feeds(other, name)));
    }

    /**
     * Any output vouches for scratch that the edit has removed or resized. If the edit still has it, the output must be
     * of like size, since a checksum can agree while the array behind it is wrong. If the edit never fills it, only the
     * array that it was a second buffer for will do.
     */
    private boolean vouches(String other, Output scratch) {
        long size = scratch.column().size();
        boolean refilled =
                namesakes(scratch).stream().anyMatch(each -> each.column().size() == size);
        if (!refilled && !isUntouched(scratch)) {
            return true;
        }
        return size > 1
                && 2 * agreeing.getOrDefault(other, 0L) >= size
                && !flow.takesTurns(scratch.name())
                && (refilled || flow.feeds(other, scratch.name()));
    }

    private boolean isUntouched(Output output) {
        return namesakes(output).isEmpty()
                && !edit.outcome().explicit()
                && edit.outcome().after().containsKey(output.name());
    }

    private boolean startedBlank(String name) {
        Digest before = first.outcome().before().get(name);
        return before == null || before.blank();
    }

    private String complaint(Output output) {
        String name = shown(output.name());
        List<Output> candidates = candidates(output);
        List<Output> alike = candidates.stream()
                .filter(each -> each.column().size() == output.column().size())
                .toList();
        Output counterpart = !alike.isEmpty()
                ? alike.getFirst()
                : candidates.size() == 1 || !namesakes(output).isEmpty() ? candidates.getFirst() : null;
        if (isUntouched(output)) {
            boolean step = agreeing.keySet().stream().anyMatch(other -> leadsTo(output.name(), other));
            return Messages.get(step ? "own.differs.unused" : "own.differs.unchanged", name);
        }
        if (counterpart == null) {
            return Messages.get("own.differs.missing", name);
        }
        Tolerance.Result result = tolerance.compare(output.column(), counterpart.column());
        Tolerance.Mismatch mismatch = Objects.requireNonNull(result.mismatch());
        results.add(result);
        if (mismatch.index() < 0) {
            return Messages.get(
                    "own.differs.length", shown(counterpart.name()), mismatch.actual(), mismatch.expected());
        }
        String complaint = Messages.get(
                result.tolerance() == 0 ? "own.differs.exact" : "own.differs.value",
                shown(namesakes(output).isEmpty() ? counterpart.name() : output.name())
                        + output.column().subscript(mismatch.index()),
                mismatch.actual(),
                mismatch.expected(),
                Units.scientific(result.tolerance()));
        return first.code().drawsRandomNumbers() && !sameInputs()
                ? Messages.get("own.differs.inputs", complaint)
                : complaint;
    }

    private boolean sameInputs() {
        return first.outcome().before().values().stream()
                .filter(input -> input.size() > 1 && !input.blank())
                .allMatch(edit.outcome().before().values()::contains);
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static String shown(String name) {
        return switch (name) {
            case Dataflow.PRINTED -> Messages.get("own.name.printed");
            case Dataflow.RETURNED -> Messages.get("own.name.returned");
            default -> name;
        };
    }
}

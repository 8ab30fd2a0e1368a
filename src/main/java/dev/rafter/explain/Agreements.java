package dev.rafter.explain;

import dev.rafter.model.Agreement;
import dev.rafter.model.Check;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Version;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether an edit still computes what round 1 did, in words. */
public record Agreements(String headline, List<String> details) {
    /** Empty for a built-in step, and for a run that ended before it had a result. */
    public static Optional<Agreements> of(Study study, Run run) {
        Version version = run.version();
        if (version == null || (run.error() != null && run.check() != Check.FAILED)) {
            return Optional.empty();
        }
        Agreement agreement = version.agreement();
        if (agreement == null) {
            String kind = run.check() == Check.FAILED
                    ? "by-block"
                    : study.parentOf(run).isPresent() ? "uncompared" : "first";
            return Optional.of(new Agreements(
                    Messages.get("agreement.headline." + kind),
                    kind.equals("first")
                            ? List.of(Messages.get(
                                    run.build() != null && version.resultless()
                                            ? "ccode.no-result"
                                            : "agreement.first"))
                            : List.of()));
        }
        var details = new ArrayList<>(Stream.ofNullable(agreement.obstacle()).toList());
        Double difference = agreement.difference();
        if (run.check() == Check.PASSED) {
            details.add(Messages.get(
                    difference == null || difference == 0 ? "agreement.exact" : "agreement.close",
                    String.join(", ", agreement.compared()),
                    Messages.get(
                            agreement.values() == 1 ? "agreement.one-value" : "agreement.values",
                            Units.count(agreement.values())),
                    Units.scientific(agreement.tolerance()),
                    Units.scientific(Objects.requireNonNullElse(difference, 0.0))));
        }
        if (!agreement.leftOut().isEmpty()) {
            details.add(Messages.get("agreement.left-out", String.join(", ", agreement.leftOut())));
        }
        String kind = switch (run.check()) {
            case PASSED -> "agrees";
            case FAILED -> "differs";
            case NONE -> "uncompared";
        };
        return Optional.of(new Agreements(Messages.get("agreement.headline." + kind), details));
    }
}

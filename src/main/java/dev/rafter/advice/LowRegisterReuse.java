package dev.rafter.advice;

import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The core spends its time loading and storing values that it could have kept in registers. */
final class LowRegisterReuse implements Rule {
    /** Each value must be asked for this often. A stencil's handful of neighbours leaves little to gain. */
    private static final double RELOADS = 8;

    @Override
    public Optional<Finding> examine(Evidence evidence) {
        boolean applies = evidence.operations() > 0
                && evidence.bindingLevel(evidence.threads()) != null
                && evidence.bytesAt(Level.L1) >= RELOADS * evidence.dataBytes()
                && evidence.secondsAt(Level.L1) >= LowReuse.TIME_SHARE * evidence.time();
        // Registers cannot make up for traffic from beyond L2, so while that costs time it is to be mended first.
        boolean fartherFirst = new LowReuse()
                .examine(evidence)
                .filter(far -> far.level() != Level.L2 && far.gainUpTo() >= Finding.WORTHWHILE)
                .isPresent();
        if (!applies || fartherFirst) {
            return Optional.empty();
        }
        // A load that is no longer made cannot miss L1 either. Further out, only cache tiles change the traffic.
        double bound = evidence.waits()
                .boundWithout(
                        level -> level.isBeyond(Level.L2) ? evidence.bytesAt(level) : evidence.unavoidableAt(level));
        var figures = new HashMap<>(Map.of(
                "bytes",
                evidence.bytesAt(Level.L1),
                "dataBytes",
                evidence.dataBytes(),
                "bytesPerOperation",
                evidence.bytesAt(Level.L1) / evidence.operations()));
        if (evidence.hotspots().reloadsInvariants()) {
            figures.put("invariants", 1.0);
        }
        return evidence.hotspots()
                .worstSite(site -> site.bytesAt(Level.L1))
                .map(site ->
                        new Finding("low-register-reuse", evidence.gain(bound), site.line(), Level.L1, null, figures));
    }
}

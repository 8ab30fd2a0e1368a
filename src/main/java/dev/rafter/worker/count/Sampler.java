package dev.rafter.worker.count;

import dev.rafter.text.Problem;
import dev.rafter.worker.count.trace.Recording;
import dev.rafter.worker.count.trace.Recording.Gate;
import dev.rafter.worker.count.trace.Tally;
import dev.rafter.worker.subject.Subject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Decides which parts of a run to model: all of it if that can be afforded; otherwise a long stretch from the start,
 * one more for each later phase, and short spot checks on the way. Between them the kernel is skimmed, with its probes
 * shut.
 */
final class Sampler implements Recording.Director {
    private enum Stage {
        MODELLING,
        SKIMMING,
        WARMING_FOR_SPOT,
        SPOT
    }

    /** Shares of the budget's effort: between decisions, and for the first stretch, a later one, and half a spot check. */
    private static final double STEP = 1 / 32.0, FIRST_STRETCH = 0.5, LATER_STRETCH = 1 / 16.0, HALF_SPOT = 1 / 128.0;

    /** The spot checks in a whole run. It is no round number, so that they do not fall in step with a loop. */
    private static final double SPOTS = 16.618;

    /** When so many have shown nothing new, the rest of a long run is not skimmed. */
    private static final int QUIET_SPOTS = 2;

    /** A spot check warms the model for up to so many times as long as it then measures. */
    private static final int MOST_WARMINGS = 3;

    /** The rest is short if it has fewer accesses than this for each unit of the budget's effort. */
    private static final double SHORT_REST = 10;

    /** A run that takes no more than this share of the most effort is repeated, for its steady state. */
    private static final double REPEATABLE_SHARE = 0.5;

    /** A second run that does other work than the first, by more than this share, is not the one that was timed. */
    private static final double SAME_WORK = 0.1;

    private final Rig rig;
    private final Budget budget;
    private final DoubleConsumer progress;
    private final long startNanos;
    private final List<Reading> history = new ArrayList<>(List.of(Reading.NOTHING));

    private Stage stage = Stage.MODELLING;
    private double nextDecision;
    private double stretchEnd;
    private boolean inLongStretch = true;
    private boolean skimmed;
    private boolean repeating;
    private boolean needsSpot;
    private boolean stalled;
    private long lastRoundNanos = System.nanoTime();
    private BitSet wanted = new BitSet();
    private Reading previous = Reading.NOTHING;

    // The spot checks: all of them, their measured halves, and where the present one and its half began.
    private Reading aside = Reading.NOTHING;
    private Reading spots = Reading.NOTHING;
    private Reading spotStart = Reading.NOTHING;
    private Reading spotMiddle = Reading.NOTHING;
    private int spotCount;
    private int warmings;
    private double spotAccesses;

    /** @param startNanos when the budget's seconds began to run */
    Sampler(Rig rig, Budget budget, long startNanos, DoubleConsumer progress) {
        this.rig = rig;
        this.budget = budget;
        this.startNanos = startNanos;
        this.progress = progress;
        stretchEnd = FIRST_STRETCH * budget.effort();
    }

    /** Runs the kernel on empty caches, to its end or until enough has been seen. */
    Sample firstRun(Subject subject) {
        open();
        boolean ended = rig.recording.run(subject, this);
        Reading end = rig.read();
        if (ended && !skimmed) {
            return Sample.whole(rig, end);
        }
        if (stalled) {
            throw Problem.failed("count.unfinished");
        }
        if (stage == Stage.SPOT || stage == Stage.WARMING_FOR_SPOT) {
            endSpot(end);
        }
        return sample(end);
    }

    /** Runs it again on the caches as the first run left them, if the budget allows. */
    Optional<Sample> secondRun(Subject subject, Sample first) {
        if (!first.whole || rig.effort() > REPEATABLE_SHARE * budget.mostEffort()) {
            return Optional.empty();
        }
        repeating = true;
        rig.reset(subject);
        open();
        if (!rig.recording.run(subject, this)) {
            return Optional.empty();
        }
        Reading second = rig.read().minus(first.seen);
        double work = new Quotas(rig, second).passed() / new Quotas(rig, first.seen).passed();
        return Math.abs(work - 1) <= SAME_WORK ? Optional.of(Sample.whole(rig, second)) : Optional.empty();
    }

    @Override
    public void afterRound() {
        lastRoundNanos = System.nanoTime();
        double effort = rig.effort();
        if (stage == Stage.SKIMMING || effort < nextDecision) {
            return;
        }
        progress.accept(effort / (effort + budget.effort() / 2));
        nextDecision = effort + STEP * budget.effort();
        if (repeating) {
            // It is doing far more than the first run did.
            if (effort > 2 * budget.mostEffort()) {
                rig.recording.stop();
            }
            return;
        }
        Reading now = rig.read();
        if (stage == Stage.WARMING_FOR_SPOT || (stage == Stage.SPOT && mayStillBeWarming(now))) {
            stage = Stage.SPOT;
            warmings++;
            spotMiddle = now;
            nextDecision = effort + HALF_SPOT * budget.effort();
            return;
        }
        if (stage == Stage.SPOT) {
            endSpot(now);
        } else {
            history.add(now.minus(aside));
        }
        decide(now, effort);
        previous = now;
    }

    /** A skim leaves the caches without the lines in use, so misses that look like a change may only be fetching those. */
    private boolean mayStillBeWarming(Reading now) {
        return warmings < MOST_WARMINGS && new Sample(rig, false, now, history, now.minus(spotMiddle)).drifts();
    }

    private void endSpot(Reading now) {
        aside = aside.plus(now.minus(spotStart));
        Reading measured = now.minus(spotMiddle);
        double accesses = new Quotas(rig, measured).passed();
        if (stage == Stage.SPOT && accesses > 0) {
            // Each stands for as many accesses as the next, though its effort buys fewer where they miss.
            spotAccesses = spotAccesses == 0 ? accesses : spotAccesses;
            spots = spots.plus(measured.times(spotAccesses / accesses));
        }
        spotCount++;
        stage = Stage.MODELLING;
    }

    private void decide(Reading now, double effort) {
        var quotas = new Quotas(rig, now);
        double wholeEffort = effort * quotas.total() / Math.max(1, quotas.passed());
        if (effort < stretchEnd || (wholeEffort <= budget.mostEffort() && !skimmed)) {
            return;
        }
        wanted = quotas.wanted(budget.effort() / wholeEffort);
        boolean anyActive = wanted.stream().anyMatch(site -> now.passed(site) > previous.passed(site));
        if (!wanted.isEmpty()) {
            inLongStretch = anyActive;
            if (!anyActive) {
                skim(quotas);
            }
        } else if (!wantsMore(now, effort)) {
            Sample sample = sample(now);
            boolean doubtful = Extent.of(rig, sample).stream().anyMatch(pool -> pool.isInDoubt() && !pool.roams());
            // Taking one tile for all the data, or a sieve's start for its whole, would be far worse than being late.
            needsSpot = spotCount < QUIET_SPOTS || sample.drifts() || (doubtful && spotCount < SPOTS / 3);
            boolean useful = doubtful || quotas.total() < SHORT_REST * budget.effort();
            if (needsSpot || (useful && !isLate())) {
                skim(quotas);
            } else {
                rig.recording.stop();
            }
        }
    }

    /** Whether the present stretch should go on, although every site has had its share. */
    private boolean wantsMore(Reading now, double effort) {
        if (!inLongStretch || effort >= budget.mostEffort()) {
            return false;
        }
        if (effort < budget.effort()) {
            return true;
        }
        // Until a sweep has been seen to its end, or has overrun the last cache, what that cache saves is unknown.
        List<Extent> extents = Extent.of(rig, sample(now));
        double capacity = rig.capacity(rig.caches.levels().getLast());
        return extents.stream().anyMatch(Extent::isInFirstSweep)
                && extents.stream().mapToDouble(Extent::bytes).sum() > capacity
                && extents.stream()
                                .mapToDouble(pool -> pool.seen(Tally.NEW_BYTES))
                                .sum()
                        < 2 * capacity;
    }

    private Sample sample(Reading now) {
        var moments = new ArrayList<>(history);
        moments.add(now.minus(aside));
        return new Sample(rig, false, now, moments, spots);
    }

    private void skim(Quotas quotas) {
        stage = Stage.SKIMMING;
        skimmed = true;
        long[] paces = spotCount < 2 * SPOTS ? quotas.paces() : new long[rig.sites.size()];
        rig.recording.direct(
                rig.sites.size(),
                site -> wanted.get(site) ? Gate.WATCHED : paces[site] > 0 ? Gate.PACING : Gate.CLOSED,
                site -> paces[site],
                Math.round(quotas.total() / SPOTS / rig.replay.busyCores()));
    }

    @Override
    public void resume(boolean watched) {
        double effort = rig.effort();
        inLongStretch = watched;
        if (watched) {
            stage = Stage.MODELLING;
            stretchEnd = effort + LATER_STRETCH * budget.effort();
            nextDecision = effort;
        } else {
            stage = Stage.WARMING_FOR_SPOT;
            spotStart = rig.read();
            warmings = 0;
            nextDecision = effort + HALF_SPOT * budget.effort();
        }
        open();
    }

    @Override
    public boolean isOverdue() {
        if (stage == Stage.SKIMMING && wanted.isEmpty() && !needsSpot) {
            return isLate();
        }
        stalled = secondsSince(lastRoundNanos) > budget.stallSeconds();
        return stalled;
    }

    private void open() {
        rig.recording.direct(rig.sites.size(), site -> rig.isInRegister(site) ? Gate.CLOSED : Gate.OPEN, _ -> 0, 0);
    }

    private boolean isLate() {
        return secondsSince(startNanos) > budget.seconds();
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}

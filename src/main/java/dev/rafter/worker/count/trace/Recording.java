package dev.rafter.worker.count.trace;

import dev.rafter.api.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a step on recording threads, and is its team.
 *
 * <p>Members run one after another, a trace-full at a time, and each round's traces are replayed interleaved. Members
 * that share a cache therefore compete for it and share lines in it as they do in a real run, a sample covers all of
 * them, and the outcome does not depend on the system's scheduler.
 */
public final class Recording implements Team {
    public static final int MOST_LOOPS = 1 << 12;

    /** A lone thread replays its own trace, which is then best kept within the real L1 and L2. */
    private static final int LEADER_CAPACITY = 1 << 11;

    /** Changing threads takes as long as thousands of accesses, so the members' traces are long. */
    private static final int TEAM_CAPACITY = 1 << 19, LEAST_MEMBER_CAPACITY = 1 << 14;

    private final int size;
    private final Replay replay;
    private final List<Member> members = new ArrayList<>();
    private final List<Strand> strands = new ArrayList<>();
    private @Nullable Strand leader;
    private BooleanSupplier goOn = () -> true;
    private @Nullable Throwable failure;
    private boolean stopped;
    private long turns;

    public Recording(int size, Replay replay) {
        this.size = size;
        this.replay = replay;
    }

    /**
     * Runs the step once, with its counts of operations and loops starting from zero. What it throws is thrown here.
     *
     * @param goOn asked after each round of replay, while the step stands still
     * @return whether it ran to its end
     */
    public boolean run(Runnable step, BooleanSupplier goOn) {
        this.goOn = goOn;
        stopped = false;
        failure = null;
        var strand = new Strand(LEADER_CAPACITY, () -> lead(step), this::pause);
        leader = strand;
        strands.clear();
        strands.add(strand);
        try {
            strand.start();
            strand.join();
        } catch (InterruptedException e) {
            this.goOn = () -> false;
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (failure != null) {
            throw Recording.<RuntimeException>rethrow(failure);
        }
        if (!stopped) {
            replay.interleave(List.of(strand.trace));
        }
        return !stopped;
    }

    private void lead(Runnable step) {
        try {
            step.run();
        } catch (Throwable thrown) {
            failure = stopped ? null : thrown;
        } finally {
            members.forEach(Member::dismiss);
            members.clear();
        }
    }

    private void pause(Strand self) {
        if (stopped) {
            self.trace.length = 0;
            throw new Stopped();
        }
        replay.interleave(List.of(self.trace));
        stopIfAsked();
    }

    private void stopIfAsked() {
        if (!goOn.getAsBoolean()) {
            stopped = true;
            throw new Stopped();
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void split(int count, Share share) {
        if (size == 1 || !(Thread.currentThread() instanceof Strand self && self.equals(leader))) {
            for (int member = 0; member < size; member++) {
                shareOf(member, count, share).run();
            }
            return;
        }
        pause(self);
        for (int member = 0; member < size; member++) {
            if (member == members.size()) {
                members.add(new Member(Math.max(LEAST_MEMBER_CAPACITY, TEAM_CAPACITY / size)));
                strands.add(members.getLast().strand);
            }
            members.get(member).assign(shareOf(member, count, share));
        }
        try {
            while (members.stream().anyMatch(Member::isBusy)) {
                round();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Runnable shareOf(int member, long count, Share share) {
        return () -> share.run(member, (int) (count * member / size), (int) (count * (member + 1) / size));
    }

    private void round() throws InterruptedException {
        for (Member member : members) {
            if (member.isBusy()) {
                member.takeTurn();
                turns++;
            }
            Throwable thrown = member.takeFailure();
            if (thrown != null) {
                throw Recording.<RuntimeException>rethrow(thrown);
            }
        }
        replay.interleave(members.stream()
                .map(member -> member.isPaused() ? member.strand.trace : new Trace(0))
                .toList());
        stopIfAsked();
    }

    /** Lets a step's own exception through, whether or not it is a checked one. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** How often a member has been given a turn. */
    public long turns() {
        return turns;
    }

    /** The floating-point operations of the latest run, so far. */
    public long operations() {
        long sum = 0;
        for (Strand strand : strands) {
            sum += strand.operations;
        }
        return sum;
    }

    /** The counters of {@link Probe#loop} for the first so many loops, in the latest run so far. */
    public long[] loopCounters(int loops) {
        long[] sums = new long[2 * loops];
        for (Strand strand : strands) {
            for (int counter = 0; counter < sums.length; counter++) {
                sums[counter] += strand.loops[counter];
            }
        }
        return sums;
    }
}

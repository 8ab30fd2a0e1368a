package dev.rafter.worker.own.watch;

import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.own.Code;
import dev.rafter.worker.own.hooks.Handovers;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Observes a few calls, to count the threads that work at once in them. The evidence is where the code hands work over
 * and waits, how many threads exist together, and their CPU times. Other load on the machine changes none of these.
 */
public final class Crew {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** A thread with less than this share of the busiest one's time was only woken. */
    private static final double LEAST_SHARE = 0.02;

    /** The caller takes less than this to get from handing work over to waiting for it. */
    private static final long PASSING_NANOS = 50_000;

    /** Starting a thread costs the caller less than this. */
    private static final long START_NANOS = 300_000;

    private final Watch watch;
    private final Code code;
    private final ThreadTeam team;
    private final Handovers handovers = new Handovers();
    private final Strays strays;
    private final List<Shift> shifts = new ArrayList<>();

    /** The threads of one call: the others, and whether the caller worked beside them. */
    private record Shift(int others, boolean caller, int forkJoin, int members) {}

    public Crew(Watch watch, Code code, ThreadTeam team) {
        this.watch = watch;
        this.code = code;
        this.team = team;
        strays = new Strays(watch, handovers, code.spinningLines());
    }

    /** Notes where a set-up starts its threads. */
    public <T> T observeSetUp(Supplier<T> setUp) {
        var made = new ArrayList<T>();
        Handovers.Tally _ = handovers.record(() -> made.add(setUp.get()));
        return made.getFirst();
    }

    /** Throws a {@link Problem} if work goes on after the call. */
    public void observe(Runnable call) {
        team.forgetSplits();
        if (!code.startsThreads()) {
            call.run();
            shifts.add(new Shift(0, true, 0, team.widestSplit()));
            return;
        }
        Map<Thread, Long> before = cpuNanos();
        THREADS.resetPeakThreadCount();
        int peakBefore = THREADS.getPeakThreadCount();
        long start = System.nanoTime();
        Handovers.Tally tally = handovers.record(call);
        long wall = System.nanoTime() - start;
        strays.refuse(tally.waited());
        Map<Thread, Long> used = cpuNanos();
        int stayed = (int) used.keySet().stream()
                .filter(thread -> !before.containsKey(thread))
                .count();
        used.replaceAll((thread, nanos) -> nanos - before.getOrDefault(thread, 0L));
        long own = Objects.requireNonNull(used.remove(Thread.currentThread()));
        long busiest = used.values().stream().reduce(0L, Math::max);
        int others = Math.max(0, THREADS.getPeakThreadCount() - peakBefore - stayed)
                + (int) used.values().stream()
                        .filter(nanos -> nanos > LEAST_SHARE * busiest && nanos > own / 1000)
                        .count();
        if (tally.most() > 0 && !tally.uncounted()) {
            others = Math.min(others, tally.most());
        }
        boolean caller = tally.most() == 0
                ? own > busiest / 10
                : tally.besideNanos()
                        > Math.max(wall / 200, PASSING_NANOS + (tally.uncounted() ? START_NANOS * others : 0));
        shifts.add(new Shift(others, caller, tally.forkJoinThreads(), team.widestSplit()));
    }

    /** Throws a {@link Problem} if work has piled up behind the calls. */
    public void requireIdle() {
        if (code.startsThreads()) {
            strays.refuse(true);
        }
    }

    public int threads() {
        // In the first call the caller also loads classes and links lambdas.
        List<Shift> steady = shifts.subList(shifts.size() > 1 ? 1 : 0, shifts.size());
        int others = steady.stream().mapToInt(Shift::others).max().orElse(0);
        int forkJoin = steady.stream().mapToInt(Shift::forkJoin).max().orElse(0);
        boolean caller = 2 * steady.stream().filter(Shift::caller).count() > steady.size();
        int own = forkJoin > 0 ? Math.max(forkJoin, others) : others + (caller ? 1 : 0);
        // A caller that has started as many threads as it was told to use only leads them.
        if (code.asksForThreads() && others == team.size()) {
            own = others;
        }
        int members = shifts.stream().mapToInt(Shift::members).max().orElse(0);
        return Math.max(members, Math.clamp(own, 1, ThreadTeam.CPUS));
    }

    private Map<Thread, Long> cpuNanos() {
        var nanos = new HashMap<Thread, Long>();
        for (Thread thread : watch.threads()) {
            if (!team.includes(thread)) {
                nanos.put(thread, Math.max(0, THREADS.getThreadCpuTime(thread.threadId())));
            }
        }
        return nanos;
    }
}

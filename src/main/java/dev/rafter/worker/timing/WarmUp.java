package dev.rafter.worker.timing;

/** Decides when the JIT has settled. It is fed with numbers, and needs no clock of its own. */
final class WarmUp {
    /** Long enough for a run of a microsecond to pass the JIT's last threshold, of some thousands of calls. */
    private static final double LEAST_SECONDS = 0.25;

    /** Of the program's own time. Much vector code keeps the JIT busy for longer than this on a slow machine. */
    private static final double MOST_SECONDS = 4;

    /** Calls are judged in windows of this length, by the fastest in each. */
    private static final double WINDOW_SECONDS = 0.08;

    /** A window this much faster than all before it shows that the code is still improving. */
    private static final double IMPROVEMENT = 0.95;

    /** The JIT replaces a running loop within tens of milliseconds, so one call this long has outlasted it. */
    private static final double LONG_CALL_SECONDS = 0.7;

    /** A window that spent more of its time on the compiler is slow for that reason, and proves nothing. */
    private static final double MOST_COMPILING = 0.1;

    private double elapsed;
    private double compiling;
    private double windowCompiling;
    private double windowElapsed;
    private double windowBest = Double.POSITIVE_INFINITY;
    private double best = Double.POSITIVE_INFINITY;
    private boolean settled;

    /** Says how long the JIT worked during the batch that is added next. */
    void compiled(double seconds) {
        compiling += seconds;
        windowCompiling += seconds;
    }

    /** Takes one batch of calls. */
    void add(double secondsPerCall, double batchSeconds) {
        elapsed += batchSeconds;
        windowElapsed += batchSeconds;
        windowBest = Math.min(windowBest, secondsPerCall);
        if (windowElapsed >= WINDOW_SECONDS) {
            settled = elapsed >= LEAST_SECONDS
                    && windowCompiling <= MOST_COMPILING * windowElapsed
                    && (windowBest > IMPROVEMENT * best || secondsPerCall > LONG_CALL_SECONDS);
            best = Math.min(best, windowBest);
            windowElapsed = 0;
            windowCompiling = 0;
            windowBest = Double.POSITIVE_INFINITY;
        }
    }

    boolean settled() {
        return settled;
    }

    /** Whether the calls so far were too much the compiler's time to stand for the program's. */
    boolean heldUp() {
        return heldUp(compiling, elapsed);
    }

    static boolean heldUp(double compilingSeconds, double seconds) {
        return compilingSeconds > MOST_COMPILING * seconds;
    }

    boolean done() {
        return settled || elapsed - compiling >= MOST_SECONDS;
    }
}

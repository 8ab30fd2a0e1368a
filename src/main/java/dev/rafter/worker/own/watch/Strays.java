package dev.rafter.worker.own.watch;

import dev.rafter.text.Messages;
import dev.rafter.worker.own.hooks.Handovers;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Looks for work that goes on after a call has returned, and so would not be timed. */
record Strays(Watch watch, Handovers handovers, Set<Integer> spinningLines) {
    /** A thread that has been handed work may take this long to wake, in looks. */
    private static final int PATIENT_LOOKS = 40;

    private static final int LOOKS = 2;
    private static final int MOST_LOOKS = 200;
    private static final long BETWEEN_LOOKS_NANOS = 500_000;

    /** A waiting loop ends within so many lines of its call of {@code onSpinWait}. */
    private static final int SPIN_LINES = 2;

    /**
     * A thread that has signalled the end of its work still has a line or two to run, so after a call that waited, it
     * must be seen at work twice.
     */
    void refuse(boolean waited) {
        var seen = new HashSet<Thread>();
        for (int looks = 0, quiet = 0; quiet < (waited ? LOOKS : PATIENT_LOOKS) && looks < MOST_LOOKS; looks++) {
            quiet++;
            for (Thread thread : others()) {
                StackTraceElement[] stack = thread.getStackTrace();
                if (atWork(thread, stack)) {
                    if (!waited || !seen.add(thread)) {
                        int line = handovers.lineOf(thread);
                        throw Faults.placed(Messages.get("own.fault.stray"), line > 0 ? line : Faults.lineOf(stack));
                    }
                    quiet = 0;
                } else if (stack.length == 0
                        && thread.getState() == Thread.State.RUNNABLE
                        && handovers.started().contains(thread)) {
                    // It has not had its first turn, or is on its way out.
                    quiet = 0;
                }
            }
            LockSupport.parkNanos(BETWEEN_LOOKS_NANOS);
        }
    }

    private List<Thread> others() {
        return Stream.concat(handovers.started().stream(), watch.threads().stream())
                .filter(thread -> thread.isAlive() && !thread.equals(Thread.currentThread()))
                .distinct()
                .toList();
    }

    /** In the user's code, and neither waiting there nor signalling. Sleep is work that has been put off. */
    private boolean atWork(Thread thread, StackTraceElement[] stack) {
        int line = Faults.lineOf(stack);
        List<String> above = Arrays.stream(stack)
                .takeWhile(frame -> !Faults.isOwn(frame))
                .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                .toList();
        if (line == 0 || spinningLines.stream().anyMatch(spin -> Math.abs(spin - line) <= SPIN_LINES)) {
            return false;
        }
        return above.contains("java.lang.Thread.sleep")
                || (thread.getState() == Thread.State.RUNNABLE
                        && above.stream()
                                .noneMatch(
                                        call -> call.matches(
                                                "java\\.util\\.concurrent\\.(locks\\.)?[A-Z].*|java\\.lang\\.Object\\.(wait|notify).*")));
    }
}

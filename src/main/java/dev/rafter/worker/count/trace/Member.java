package dev.rafter.worker.count.trace;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One member of the counted team: a thread that runs only during its turn, until its trace is full. */
final class Member {
    private static final long PATIENCE_MILLIS = 5;

    final Strand strand;

    private final Semaphore turn = new Semaphore(0);
    private final Semaphore paused = new Semaphore(0);
    private volatile @Nullable Runnable share;
    private volatile @Nullable Throwable failure;
    private volatile boolean dismissed;
    private boolean midTurn;

    Member(int capacity) {
        strand = new Strand(capacity, this::serve, this::pause);
    }

    void assign(Runnable work) {
        share = work;
        if (strand.getState() == Thread.State.NEW) {
            strand.start();
        }
    }

    boolean isBusy() {
        return share != null || midTurn;
    }

    /** False while it waits for another member in the middle of a turn: its trace cannot be read then. */
    boolean isPaused() {
        return !midTurn;
    }

    @Nullable
    Throwable takeFailure() {
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }

    /** Lets it run until it pauses, finishes, or waits for a lock or barrier that only another member can open. */
    void takeTurn() throws InterruptedException {
        if (!midTurn) {
            midTurn = true;
            turn.release();
        }
        while (!paused.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
            if (turn.availablePermits() == 0
                    && strand.getState() != Thread.State.RUNNABLE
                    && paused.availablePermits() == 0) {
                return;
            }
        }
        midTurn = false;
    }

    void dismiss() {
        dismissed = true;
        turn.release();
        strand.interrupt();
    }

    private void serve() {
        turn.acquireUninterruptibly();
        while (!dismissed) {
            try {
                Runnable work = share;
                if (work != null) {
                    work.run();
                }
            } catch (Throwable thrown) {
                failure = thrown;
            }
            share = null;
            handBack();
        }
    }

    private void pause(Strand self) {
        handBack();
        if (dismissed) {
            self.trace.length = 0;
            throw new Stopped();
        }
    }

    private void handBack() {
        if (!dismissed) {
            paused.release();
            turn.acquireUninterruptibly();
        }
    }
}

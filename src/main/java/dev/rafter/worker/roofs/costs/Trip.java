package dev.rafter.worker.roofs.costs;

import java.util.function.IntConsumer;

/** A loop whose cost for each iteration is wanted, with the best that it has shown so far. */
final class Trip {
    /** Enough short calls to take a method through every tier of the JIT. */
    private static final int WARM_UP_CALLS = 1300;

    /** Runs so many iterations, and leaves their result where the JIT cannot tell that nobody reads it. */
    private final IntConsumer loop;

    private final int iterations;
    private double best = Double.POSITIVE_INFINITY;

    /** @param iterations those of one sample: long beside the clock's tick, and short beside a time slice */
    Trip(IntConsumer loop, int iterations) {
        this.loop = loop;
        this.iterations = iterations;
    }

    /** The JIT unrolls a loop no further than the calls that it has seen would repay. */
    Trip warmedUp(int iterationsOfACall) {
        for (int call = 0; call < WARM_UP_CALLS; call++) {
            loop.accept(iterationsOfACall);
        }
        return this;
    }

    /** Takes samples for about so long, and two at least. */
    Trip sample(double seconds) {
        long now = System.nanoTime();
        long deadline = now + (long) (seconds * 1e9);
        for (int taken = 0; taken < 2 || now < deadline; taken++) {
            long start = now;
            loop.accept(iterations);
            now = System.nanoTime();
            best = Math.min(best, (now - start) * 1e-9 / iterations);
        }
        return this;
    }

    double seconds() {
        return best;
    }
}

package dev.rafter.worker.count;

import static dev.rafter.model.Level.DRAM;
import static dev.rafter.model.Level.L1;
import static dev.rafter.worker.count.Machines.WHOLE;
import static dev.rafter.worker.count.Machines.count;
import static dev.rafter.worker.count.Machines.effort;
import static dev.rafter.worker.count.Machines.site;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.model.Counts;
import dev.rafter.model.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class ThreadsTest {
    /** Two threads that each count up their own element of a small array, so many elements apart. */
    private static Site counters(String fork, int apart) {
        Counts counts = count("""
                long[] counts = new long[64];
                void work(int t) { for (int i = 0; i < 150_000; i++) counts[t * %d]++; }
                public void run() { try { %s } catch (Exception e) { throw new IllegalStateException(e); } }
                """.formatted(apart, fork), 2, WHOLE);
        return site(counts, "counts", true);
    }

    private static final String PLATFORM =
            "Thread a = new Thread(() -> work(0)), b = new Thread(() -> work(1)); a.start(); b.start(); a.join(); b.join();";

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLATFORM,
                "try (var pool = Executors.newFixedThreadPool(2)) { pool.submit(() -> work(0)); pool.submit(() -> work(1)); }",
                "Thread a = Thread.startVirtualThread(() -> work(0)); work(1); a.join();",
                "IntStream.range(0, 2).parallel().forEach(this::work);"
            })
    void threadsOfAnyKindShareALineFalsely(String fork) {
        Site stores = counters(fork, 1);
        assertThat(stores.accesses()).isEqualTo(3e5);
        // A busy machine may start one thread so late that the other has had a round or two alone.
        assertThat(stores.habits().falselySharedStores()).isGreaterThan(0.3 * stores.accesses());
        // Two threads may have swapped their tasks since the run before.
        assertThat(stores.habits().sharedStores()).isLessThan(0.01 * stores.accesses());
    }

    @Test
    void aPoolsThreadKeepsItsCoreFromOneStreamToTheNext() {
        // The second run counts, and by then the pool's thread has forgotten its thread-locals.
        Counts counts = count("""
                static class Tally { long sum; }
                Tally[] tallies = {new Tally(), new Tally()};
                int[] data = new int[100_000];
                public void run() {
                    IntStream.range(0, 2).parallel().forEach(t -> {
                        Tally own = tallies[t];
                        for (int i = 0; i < data.length; i++) own.sum += data[i];
                    });
                }
                """, 2, WHOLE);
        Site stores = site(counts, "sum", true);
        assertThat(stores.habits().falselySharedStores()).isGreaterThan(0.3 * stores.accesses());
    }

    @Test
    void paddedCountersAndThreadsThatFollowOneAnotherShareNothing() {
        assertThat(counters(PLATFORM, 16).habits().falselySharedStores()).isZero();
        String inTurn = PLATFORM.replace("b.start(); a.join();", "a.join(); b.start();");
        assertThat(counters(inTurn, 1).habits().falselySharedStores()).isLessThan(1000);
    }

    @Test
    void objectsAllocatedInTurnShareALine() {
        Counts counts = count("""
                static class Tally { volatile int hits; }
                Tally[] tallies = {new Tally(), new Tally(), new Tally()};
                public void run() {
                    List<Thread> threads = Stream.of(tallies)
                            .map(own -> Thread.ofPlatform().start(() -> { for (int i = 0; i < 100_000; i++) own.hits++; }))
                            .toList();
                    try { for (Thread t : threads) t.join(); } catch (InterruptedException e) { }
                }
                """, 3, WHOLE);
        assertThat(site(counts, "hits", false).accesses()).isEqualTo(3e5);
        assertThat(site(counts, "hits", true).habits().falselySharedStores()).isGreaterThan(1e5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"extends Thread", "implements Runnable"})
    void theFieldsOfThreadsKeepTheirTalliesApart(String kind) {
        Counts counts = count("""
                static class Worker %s {
                    long hits;
                    public void run() { for (int i = 0; i < 100_000; i++) hits++; }
                }
                public void run() {
                    Thread[] threads = new Thread[3];
                    for (int t = 0; t < 3; t++) {
                        Runnable worker = new Worker();
                        threads[t] = worker instanceof Thread own ? own : new Thread(worker);
                    }
                    for (Thread t : threads) t.start();
                    try { for (Thread t : threads) t.join(); } catch (InterruptedException e) { }
                }
                """.formatted(kind), 3, WHOLE);
        assertThat(site(counts, "hits", true).habits().falselySharedStores()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e12, 3e5})
    void threadsMayWaitForEachOtherInAnyWayAndCatchAnything(double effort) {
        Counts counts = count("""
                double[] x = new double[100_000];
                public void run() {
                    var barrier = new CyclicBarrier(3);
                    var ready = new ConcurrentLinkedQueue<Integer>();
                    var threads = new ArrayList<Thread>();
                    for (int t = 0; t < 3; t++) {
                        boolean first = t == 0;
                        threads.add(Thread.ofPlatform().start(() -> {
                            while (!first && ready.isEmpty()) Thread.onSpinWait();
                            for (int step = 0; step < 10; ) {
                                try {
                                    synchronized (x) { for (int i = 0; i < x.length; i++) x[i] = i; }
                                    ready.add(step++);
                                    barrier.await();
                                } catch (Throwable e) { }
                            }
                        }));
                    }
                    try { for (Thread t : threads) t.join(); } catch (InterruptedException e) { }
                }
                """, 3, effort(effort));
        assertThat(site(counts, "x", true).bytesAt(L1)).isEqualTo(24e6);
        assertThat(site(counts, "x", true).bytesAt(DRAM)).isCloseTo(48e6, withinPercentage(15));
    }

    @Test
    void thousandsOfShortThreadsAreAllSeen() {
        Counts counts = count("""
                double[] x = new double[200_000];
                public void run() {
                    try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
                        for (int t = 0; t < 2000; t++) {
                            int from = 100 * t;
                            pool.execute(() -> { for (int i = from; i < from + 100; i++) x[i] = i; });
                        }
                    }
                }
                """, 2, WHOLE);
        assertThat(counts.touched()).isEqualTo(new Counts.Touched(16e5, 16e5, 2e5));
    }
}

package dev.rafter.worker.count.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What threads do between a fork and its join. It is shared out as it would be on an idle machine, so that neither
 * other load nor the order in which the threads happened to run has any say.
 */
final class Part {
    /** With more pieces than this, the rest even out. */
    private static final int MOST_PIECES = 4096;

    /** A pool without a limit gives each task a thread, unless there are so many that it reuses them. */
    private static final int MOST_FRESH_THREADS = 64;

    /** Threads that each come back for more this often are taking work as they become free. */
    private static final int LEAST_CLAIMS = 3;

    /** A caller that does less than this beside the busiest thread is only starting it and waiting. */
    private static final double LEAST_CALLER_SHARE = 0.1;

    private final TreeMap<Long, Piece> tasks = new TreeMap<>();
    private final List<Piece> threads = new ArrayList<>();
    private final List<Piece> leaves = new ArrayList<>();
    private Piece rest = Piece.NONE;
    private final Set<Object> pools = Collections.newSetFromMap(new IdentityHashMap<>());
    private int workers;
    private boolean divisible;
    private boolean team;
    private boolean forked;
    private boolean virtual;

    /** @param shares the work of each thread, largest first */
    record Outcome(List<Piece> shares, Piece serial) {}

    void fork(Fork fork, @Nullable Object receiver) {
        forked = true;
        team |= fork == Fork.TEAM;
        if (fork == Fork.STREAM || fork == Fork.SUBTASK) {
            divisible = true;
            workers = Math.max(
                    workers, receiver instanceof ForkJoinPool pool ? pool.getParallelism() : commonWorkers() + 1);
        } else if (fork != Fork.TEAM
                && fork != Fork.THREAD
                && pools.add(receiver == null ? ForkJoinPool.commonPool() : receiver)) {
            workers += sizeOf(receiver);
        }
    }

    /** A task has split its work further, as a parallel stream does inside a pool of its own. */
    void divide() {
        divisible |= !team && !pools.isEmpty();
    }

    boolean isDivisible() {
        return divisible;
    }

    /** @param before what its thread had done outside any leaf */
    void addLeaf(Piece leaf, Piece before) {
        rest = rest.and(before);
        if (leaves.size() < MOST_PIECES) {
            leaves.add(leaf);
        } else {
            rest = rest.and(leaf);
        }
    }

    void addTask(long number, Piece piece, Thread by) {
        virtual |= by.isVirtual();
        if (tasks.size() < MOST_PIECES) {
            tasks.put(number, piece);
        } else {
            rest = rest.and(piece);
        }
    }

    void addThread(Piece piece, Thread by) {
        if (piece.work() > 0) {
            virtual |= by.isVirtual();
            if (threads.size() < MOST_PIECES) {
                threads.add(piece);
            } else {
                rest = rest.and(piece);
            }
        }
    }

    Outcome shareOut(Piece caller) {
        threads.sort(Comparator.comparingLong(Piece::work).reversed());
        List<Piece> pieces =
                Stream.concat(tasks.values().stream(), threads.stream()).toList();
        Piece others = pieces.stream().reduce(rest, Piece::and);
        Piece all = others.and(caller);
        if (divisible) {
            return shareOutLeaves(all);
        }
        if (pieces.isEmpty() || (!forked && others.work() < LEAST_CALLER_SHARE * caller.work())) {
            return new Outcome(List.of(), all);
        }
        int count = threadsFor(pieces.size());
        if (all.claims() >= (long) LEAST_CLAIMS * pieces.size()) {
            boolean helps = team || caller.claims() > 0;
            int helpers = count + (helps ? 1 : 0);
            return outcome(
                    Collections.nCopies(helpers, split(helps ? all : others, helpers)), helps ? Piece.NONE : caller);
        }
        Collection<Piece> shares = deal(pieces, rest, count);
        long largest = shares.stream().mapToLong(Piece::work).max().orElseThrow();
        boolean helps = team || (pools.isEmpty() && !virtual && caller.work() >= LEAST_CALLER_SHARE * largest);
        if (helps) {
            shares.add(caller);
        }
        return outcome(shares, helps ? Piece.NONE : caller);
    }

    /**
     * The order in which leaves are stolen is a matter of chance, so the largest go first. What imbalance is left then
     * comes from how the work was cut.
     *
     * @param loose the work outside the leaves, which is taken to split evenly
     */
    private Outcome shareOutLeaves(Piece loose) {
        leaves.sort(Comparator.comparingLong(Piece::work).reversed());
        boolean onlyLeaves = !leaves.isEmpty()
                && loose.work() < LEAST_CALLER_SHARE * leaves.getFirst().work();
        return outcome(deal(leaves, loose, onlyLeaves ? Math.min(workers, leaves.size()) : workers), Piece.NONE);
    }

    /** Each piece in turn goes to the thread that is free first. */
    private static Collection<Piece> deal(List<Piece> pieces, Piece even, int threads) {
        var shares = new PriorityQueue<>(Comparator.comparingLong(Piece::work));
        shares.addAll(Collections.nCopies(threads, split(even, threads)));
        pieces.forEach(piece -> shares.add(shares.remove().and(piece)));
        return shares;
    }

    private int threadsFor(int pieces) {
        boolean reused = virtual || (!pools.isEmpty() && pieces > MOST_FRESH_THREADS);
        int most = workers > 0 && !virtual ? workers : reused ? carriers() : pieces;
        return Math.min(pieces, most);
    }

    private static Outcome outcome(Collection<Piece> shares, Piece serial) {
        return shares.size() < 2
                ? new Outcome(List.of(), shares.stream().reduce(serial, Piece::and))
                : new Outcome(
                        shares.stream()
                                .sorted(Comparator.comparingLong(Piece::work).reversed())
                                .toList(),
                        serial);
    }

    private static Piece split(Piece piece, int ways) {
        return new Piece(piece.work() / ways, piece.block(), 0);
    }

    /** The threads of a pool, or 0 if it has no limit. */
    private static int sizeOf(@Nullable Object pool) {
        return switch (pool) {
            case null -> ForkJoinPool.getCommonPoolParallelism();
            case ForkJoinPool stealing -> stealing.getParallelism();
            case ThreadPoolExecutor plain -> plain.getCorePoolSize();
            // Executors hides a pool of one thread behind a class of this name.
            default -> pool.getClass().getName().contains("Delegated") ? 1 : 0;
        };
    }

    /** The threads that virtual ones run on, which are as many as the run may use. */
    private static int carriers() {
        return Integer.getInteger(
                "jdk.virtualThreadScheduler.parallelism", Runtime.getRuntime().availableProcessors());
    }

    /** The common pool says that it has one thread even when it has been told to have none. */
    private static int commonWorkers() {
        return Integer.getInteger(
                "java.util.concurrent.ForkJoinPool.common.parallelism", ForkJoinPool.getCommonPoolParallelism());
    }
}

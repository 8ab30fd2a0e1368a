package dev.rafter.worker.count.code;

import dev.rafter.text.Problem;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.trace.Recording;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The sites and loops that have probes, by number. It grows as the step's classes are loaded. */
public final class Catalogue {
    public record Access(int line, @Nullable String array, boolean store, boolean vector) {}

    /** A loop that {@code testsFirst} passes through its head once more than it iterates. */
    public record InnerLoop(int line, boolean testsFirst, int chains, int chainOperations, boolean vector) {}

    private final List<Access> sites = new CopyOnWriteArrayList<>();
    private final List<InnerLoop> loops = new CopyOnWriteArrayList<>();

    public List<Access> sites() {
        return sites;
    }

    public List<InnerLoop> loops() {
        return loops;
    }

    synchronized int add(Access site) {
        return append(sites, site, Ledger.MOST_SITES);
    }

    synchronized int add(InnerLoop loop) {
        return append(loops, loop, Recording.MOST_LOOPS);
    }

    private static <T> int append(List<T> list, T item, int most) {
        if (list.size() == most) {
            throw Problem.failed("count.tooLarge", most);
        }
        list.add(item);
        return list.size() - 1;
    }
}

package dev.rafter.worker.count.code;

import dev.rafter.text.Problem;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sites that have probes, by number. */
public final class Catalogue {
    /**
     * One load or store in the kernel's code.
     *
     * @param method with its class
     * @param bytes the width of an access, or 0 if only the run can tell
     * @param burst whether one execution makes any number of accesses, as a copy does
     * @param executions in one run, by the census
     */
    public record Access(
            String method,
            int line,
            @Nullable String array,
            boolean store,
            boolean vector,
            int bytes,
            boolean burst,
            long executions,
            @Nullable Slot field) {}

    private final List<Access> sites = new ArrayList<>();

    public List<Access> sites() {
        return Collections.unmodifiableList(sites);
    }

    /** Returns the constant for the site's probe. */
    int add(Access site) {
        if (sites.size() == Ledger.MOST_SITES) {
            throw Problem.failed("count.tooLarge");
        }
        sites.add(site);
        return Trace.code(sites.size() - 1, site.store(), site.bytes());
    }
}

package dev.rafter.benchmark;

import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Draft;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Source;
import dev.rafter.protocol.Trial;
import dev.rafter.worker.own.Inspector;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A student's kernel from {@code cachegrind/} among the tests' resources, most of which are also in C there.
 *
 * @param times how often one run goes through its loops
 */
public record Twin(String kernel, int size, int times) {
    /** The lines that the first cache and the last one fetch. */
    public record Misses(double first, double last) {
        /** These kernels never read what they write, so half of a store's lines are fetches and half write-backs. */
        public static Misses of(Counts counts, List<Cache> caches) {
            return new Misses(
                    fetches(counts, caches.get(1).level(), caches.getFirst()),
                    fetches(counts, Level.DRAM, caches.getLast()));
        }

        private static double fetches(Counts counts, Level supplier, Cache cache) {
            return counts.sites().stream()
                            .mapToDouble(site -> site.bytes().getOrDefault(supplier, 0.0) / (site.store() ? 2 : 1))
                            .sum()
                    / cache.lineBytes();
        }
    }

    public Trial trial() {
        String text = resource(kernel + ".java.txt")
                .replace("$SIZE", Integer.toString(size))
                .replace("$TIMES", Integer.toString(times));
        var draft = new Draft(Inspector.inspect(new Source(kernel + ".java", text)));
        return new Trial(Machine.CPU, draft.source().file(), Draft.STEP, Map.of(), 1, draft, null);
    }

    static String resource(String name) {
        try (InputStream text = Twin.class.getResourceAsStream("/cachegrind/" + name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return String.format(Locale.UK, "%s, n = %,d", kernel, size) + (times > 1 ? ", × " + times : "");
    }
}

package dev.rafter.worker.hardware;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code sysctl}. On Apple silicon the plain keys describe the efficiency cores; level 0 is the fast kind. */
final class MacSystem {
    private final String sysctl;

    MacSystem(String sysctl) {
        this.sysctl = sysctl;
    }

    static MacSystem here() {
        try {
            Process process = new ProcessBuilder("/usr/sbin/sysctl", "hw", "machdep.cpu")
                    .redirectErrorStream(true)
                    .start();
            return new MacSystem(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Topology topology() {
        int cores = (int) number("hw.physicalcpu");
        int kinds = (int) number("hw.nperflevels");
        boolean apple = Fields.value(sysctl, "machdep.cpu.vendor").isEmpty();
        int clusters = 0;
        for (int kind = 0; kind < kinds; kind++) {
            clusters += (int) (number("hw.perflevel" + kind + ".logicalcpu")
                    / Math.max(1, number("hw.perflevel" + kind + ".cpusperl2")));
        }
        var caches = new ArrayList<>(List.of(
                cache(Level.L1, "l1dcachesize", cores),
                cache(Level.L2, "l2cachesize", clusters > 0 ? clusters : cores)));
        if (size("l3cachesize") > 0) {
            caches.add(cache(Level.L3, "l3cachesize", 1));
        }
        String signature = apple
                ? "apple"
                : text("machdep.cpu.vendor") + "-" + text("machdep.cpu.family") + "-" + text("machdep.cpu.model");
        return new Topology(
                text("machdep.cpu.brand_string"), signature, cores, (int) number("hw.logicalcpu"), kinds > 1, caches);
    }

    private Cache cache(Level level, String key, int copies) {
        return new Cache(level, size(key), (int) number("hw.cachelinesize"), 0, copies, Origin.DECLARED);
    }

    private long size(String key) {
        return Math.max(number("hw.perflevel0." + key), number("hw." + key));
    }

    private long number(String key) {
        return Fields.value(sysctl, key).map(Long::parseLong).orElse(0L);
    }

    private String text(String key) {
        return Fields.value(sysctl, key).orElse("");
    }
}

package dev.rafter.worker.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.benchmark.Cachegrind;
import dev.rafter.benchmark.Twin;
import dev.rafter.device.TestTools;
import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.worker.subject.Blueprints;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the whole count of a student's kernel, from its source to its bytes, against cachegrind on the same loop in C. */
class CachegrindTest {
    private static final Cache L1 = Machines.cache(Level.L1, 4, 64, 4, 1);
    private static final Cache L2 = Machines.cache(Level.L2, 64, 64, 8, 1);

    @TempDir
    static Path folder;

    private static Cachegrind cachegrind;

    @ParameterizedTest
    @CsvSource({
        "Triad, 30000",
        "Columns, 300",
        "Columns, 512",
        "Multiply, 100",
        "Multiply, 128",
        "Stencil, 250",
        "Transpose, 250",
        "Gather, 50000",
        "Particles, 10000"
    })
    void missesAreWithinFivePercentOfCachegrind(String kernel, int size) throws Exception {
        if (cachegrind == null) {
            cachegrind = new Cachegrind(TestTools.program("gcc"), TestTools.program("valgrind"), folder);
        }
        var twin = new Twin(kernel, size, 1);
        List<Cache> caches = List.of(L1, L2);
        Counts counts = Counter.count(Blueprints.of(twin.trial()), Map.of(), 1, caches, () -> Machines.WHOLE, _ -> {});

        Twin.Misses ours = Twin.Misses.of(counts, caches);
        Twin.Misses theirs = cachegrind.misses(twin, L1, L2);
        assertThat(theirs.last()).as("the data outgrows both caches").isGreaterThan(1000);
        assertThat(ours.first()).as("L1").isCloseTo(theirs.first(), withinPercentage(5));
        assertThat(ours.last()).as("L2").isCloseTo(theirs.last(), withinPercentage(5));
    }
}

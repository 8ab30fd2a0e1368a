package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Cache;
import dev.rafter.model.Constructed;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CachesTest {
    private static final Hardware DESKTOP = Constructed.desktop(4).hardware();

    @Property(seed = "1", tries = 200)
    void aSizeReadsTheSameHoweverItIsSpelt(@ForAll @IntRange(min = 1, max = 999) int half) {
        long bytes = half * (512L << 10);
        String mebi = half / 2 + (half % 2 == 0 ? "" : ".5");

        assertThat(List.of(
                        mebi + "MiB",
                        mebi + " mb",
                        mebi.replace('.', ',') + " M",
                        " " + half * 512 + "k ",
                        "" + bytes,
                        bytes + " B"))
                .allSatisfy(typed -> assertThat(Caches.size(Level.L2, typed)).isEqualTo(bytes));
    }

    @Test
    void whatIsNoCacheIsRefusedByName() {
        assertThatThrownBy(() -> Caches.size(Level.L2, "large")).hasMessageContaining("L2 must be a size");
        assertThatThrownBy(() -> Caches.resized(DESKTOP, Map.of(Level.L1, 64L))).hasMessageContaining("give the unit");
        assertThatThrownBy(() -> Caches.resized(DESKTOP, Map.of(Level.DRAM, 1L << 20)))
                .hasMessageContaining("L1, L2, L3");
    }

    @Test
    void aCacheKeepsItsWaysAndGetsWholeSets() {
        List<Cache> resized = Caches.resized(DESKTOP, Map.of(Level.L1, 50_000L));

        assertThat(resized.getFirst()).extracting(Cache::bytes, Cache::ways).containsExactly(98 * 512L, 8);
        assertThat(resized.subList(1, 3)).isEqualTo(DESKTOP.caches().subList(1, 3));
    }
}

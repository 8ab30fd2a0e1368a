package dev.rafter.model;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WorkingSetsTest {
    @Property(seed = "1", tries = 100)
    void eachSetFitsItsCacheAndNotTheOneBefore(@ForAll @IntRange(min = 1, max = 128) int threads) {
        Hardware hardware = Constructed.desktop(64).hardware();

        WorkingSets.perThread(hardware, threads, 16L << 30)
                .forEach((level, bytes) -> assertThat(hardware.home((double) bytes * threads, threads))
                        .isEqualTo(level));
    }

    @Test
    void anL3NoLargerThanTheL2sTogetherGetsNoRoof() {
        assertThat(WorkingSets.perThread(Constructed.desktop(64).hardware(), 64, 16L << 30))
                .containsOnlyKeys(Level.L1, Level.L2, Level.DRAM);
    }

    @Test
    void aSmallContainerIsNotFilled() {
        assertThat(WorkingSets.dramBytes(Constructed.desktop(2).hardware(), 1L << 30))
                .isEqualTo(256L << 20);
    }
}

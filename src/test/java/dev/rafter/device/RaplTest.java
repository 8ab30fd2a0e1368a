package dev.rafter.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.model.Energy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A zone's name has colons")
class RaplTest {
    private static final long RANGE = 262_143_328_850L;
    private static final String PACKAGE = "intel-rapl:0";

    @TempDir
    Path folder;

    private Powercap files;

    @BeforeEach
    void onePackage() {
        files = new Powercap(folder).zone(PACKAGE, "package-0", 7, RANGE);
    }

    @Test
    void packagesAndMemoryCountOnceAndTheirPartsAndCopiesNever() {
        String[][] others = {
            {"intel-rapl:0:0", "core"}, {"intel-rapl:0:1", "uncore"}, {"intel-rapl:0:2", "dram"},
            {"intel-rapl:1", "package-0-die-1"}, {"intel-rapl:2", "psys"}, {"intel-rapl-mmio:0", "package-0"},
            {"intel-rapl-mmio:0:0", "dram"}
        };
        for (String[] zone : others) {
            files.zone(zone[0], zone[1], 7, RANGE);
        }
        Rapl rapl = rapl();
        files.count(PACKAGE, 7 + 1_000_000);
        for (int i = 0; i < others.length; i++) {
            files.count(others[i][0], 7 + (2_000_000L << i));
        }
        assertThat(rapl.joules()).hasValueCloseTo(1.0 + 8 + 16, within(1e-9));
        assertThat(rapl.basis()).isEqualTo(Energy.Basis.RAPL_DRAM);
    }

    @Test
    void anyNumberOfWrapsAddsUpToWhatWasUsed() {
        var random = new Random(8);
        for (int machine = 0; machine < 10; machine++) {
            long range = random.nextLong(1000, RANGE);
            long start = random.nextLong(range);
            files.zone(PACKAGE, "package-0", start, range);
            Rapl rapl = rapl();
            long used = 0;
            for (int reading = 0; reading < 30; reading++) {
                used += random.nextLong(range);
                files.count(PACKAGE, (start + used) % range);
                assertThat(rapl.joules()).hasValueCloseTo(used / 1e6, within(1e-6));
            }
            assertThat(used).isGreaterThan(5 * range);
        }
    }

    @Test
    void wrapsAreSeenWhileNobodyAsks() throws InterruptedException {
        files.zone(PACKAGE, "package-0", 0, 10_000_000);
        Rapl rapl = rapl().followed(Duration.ofMillis(1));
        // Each lap has four steps, so the thread may miss two of them.
        for (int step = 1; step <= 9; step++) {
            files.count(PACKAGE, step * 2_500_000L % 10_000_000);
            Thread.sleep(60);
        }
        assertThat(rapl.joules()).hasValueCloseTo(22.5, within(1e-9));
    }

    @Test
    void onePackageThatCannotBeReadMakesTheSumUnknown() throws IOException {
        files.zone("intel-rapl:1", "package-1", 7, RANGE);
        Files.delete(folder.resolve("intel-rapl:1/energy_uj"));
        assertThat(rapl().joules()).isEmpty();
    }

    @Test
    void aWrapOfUnknownRangeOrAMissedReadingIsUnknownFromThenOn() {
        Rapl missed = rapl();
        files.set(PACKAGE, "energy_uj", "");
        assertThat(missed.joules()).isEmpty();
        files.count(PACKAGE, 9).set(PACKAGE, "max_energy_range_uj", "");
        assertThat(missed.joules()).isEmpty();
        Rapl unbounded = rapl();
        files.count(PACKAGE, 3);
        assertThat(unbounded.joules()).isEmpty();
    }

    @Test
    void aMemoryZoneThatNeverCountedIsNotClaimed() {
        files.zone("intel-rapl:0:0", "dram", 0, RANGE);
        assertThat(rapl().basis()).isEqualTo(Energy.Basis.RAPL);
    }

    @Test
    void theLimitIsTheHighestThatIsSetOfEveryPackage() {
        assertThat(rapl().limitWatts()).isEmpty();
        files.set(PACKAGE, "constraint_0_max_power_uw", 15_000_000)
                .set(PACKAGE, "constraint_1_power_limit_uw", 51_000_000);
        assertThat(rapl().limitWatts()).hasValueCloseTo(51.0, within(1e-9));
        files.zone("intel-rapl:1", "package-1", 7, RANGE);
        assertThat(rapl().limitWatts()).isEmpty();
        files.set("intel-rapl:1", "constraint_0_max_power_uw", 125_000_000)
                .set("intel-rapl:1", "constraint_0_power_limit_uw", 4_095_875_000L);
        assertThat(rapl().limitWatts()).hasValueCloseTo(176.0, within(1e-9));
    }

    @Test
    void aMachineWithoutZonesHasNone() {
        assertThat(Rapl.in(folder.resolve("absent"))).isEmpty();
        assertThat(Rapl.in(folder.resolve(PACKAGE))).isEmpty();
    }

    private Rapl rapl() {
        return Rapl.in(folder).orElseThrow();
    }
}

package dev.rafter.worker.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.explain.Caveats;
import dev.rafter.model.Cache;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other machines, through copies of what their systems report. */
class HardwareTest {
    @TempDir
    Path root;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text + "\n");
    }

    private void cpu(int cpu, String siblings, String l1, String l2, String l2SharedBy) throws IOException {
        String folder = "sys/devices/system/cpu/cpu" + cpu + "/";
        write(folder + "topology/thread_siblings_list", siblings);
        String[][] caches = {
            {"1", "Data", l1, siblings},
            {"1", "Instruction", "64K", siblings},
            {"2", "Unified", l2, l2SharedBy},
            {"3", "Unified", "12288K", "0-7"}
        };
        for (int index = 0; index < caches.length; index++) {
            List<String> files = List.of("level", "type", "size", "shared_cpu_list");
            for (int file = 0; file < files.size(); file++) {
                write(folder + "cache/index" + index + "/" + files.get(file), caches[index][file]);
            }
        }
    }

    /** Two performance cores with SMT, and four efficiency cores that share an L2. */
    private LinuxSystem hybridLaptop(String allowed) throws IOException {
        write("proc/self/status", "Name:\tjava\nCpus_allowed_list:\t" + allowed);
        write(
                "proc/cpuinfo",
                "vendor_id\t: GenuineIntel\ncpu family\t: 6\nmodel\t\t: 154\nmodel name\t: Core i3-1215U");
        write("sys/devices/cpu_atom/cpus", "4-7");
        for (int cpu = 0; cpu < 4; cpu++) {
            String siblings = cpu < 2 ? "0-1" : "2-3";
            cpu(cpu, siblings, "48K", "1280K", siblings);
            cpu(cpu + 4, Integer.toString(cpu + 4), "32K", "2048K", "4-7");
        }
        return new LinuxSystem(root);
    }

    @Test
    void mixedCoresAndSmtAreToldApart() throws IOException {
        Hardware hardware = ThisMachine.hardware(hybridLaptop("0-7").topology(), 8);

        assertThat(hardware)
                .extracting(
                        Hardware::name, Hardware::signature, Hardware::cores, Hardware::threads, Hardware::mixedCores)
                .containsExactly("Core i3-1215U", "GenuineIntel-6-154", 6, 8, true);
        assertThat(hardware.caches()).extracting(Cache::bytes).containsExactly(48L << 10, 1280L << 10, 12L << 20);
        assertThat(hardware.caches()).extracting(Cache::copies).containsExactly(6, 3, 1);
    }

    @Test
    void threadsTakeFastCoresThenSlowOnesThenSiblings() throws IOException {
        assertThat(hybridLaptop("0-7").placement()).containsExactly(0, 2, 4, 5, 6, 7, 1, 3);
    }

    @Test
    void onlyTheAllowedCpusCount() throws IOException {
        assertThat(hybridLaptop("4,6-7").topology())
                .extracting(Topology::cores, Topology::threads, Topology::mixedCores)
                .containsExactly(3, 3, false);
    }

    @Test
    void aContainersQuotaIsRoundedDownAndNothingIsBound() throws IOException {
        LinuxSystem system = hybridLaptop("0-7");
        write("sys/fs/cgroup/cpu.max", "250000 100000");
        Hardware hardware = ThisMachine.hardware(system.topology(), 3);

        assertThat(hardware).extracting(Hardware::cores, Hardware::threads).containsExactly(2, 2);
        assertThat(hardware.caches()).extracting(Cache::copies).containsExactly(2, 2, 1);
        assertThat(system.placement()).isEmpty();
    }

    @Test
    void unreportedCachesAreAssumedAndSaidToBe() throws IOException {
        write("proc/self/status", "Cpus_allowed_list:\t0-3");
        write("sys/devices/system/cpu/cpu0/regs/identification/midr_el1", "0x00000000413fd0c1");
        Hardware hardware = ThisMachine.hardware(new LinuxSystem(root).topology(), 4);

        assertThat(hardware.signature()).isEqualTo("arm-41-d0c");
        assertThat(hardware.caches())
                .hasSize(3)
                .allMatch(cache -> cache.origin() == Origin.ESTIMATED && cache.bytes() > 0);
        assertThat(Caveats.of(hardware)).anyMatch(caveat -> caveat.contains("does not report the size of L2"));
    }

    @Test
    void appleSiliconHasTheFastCoresCachesAndNoL3() {
        var mac = new MacSystem("""
                hw.physicalcpu: 8
                hw.logicalcpu: 8
                hw.nperflevels: 2
                hw.cachelinesize: 128
                hw.l1dcachesize: 65536
                hw.l2cachesize: 4194304
                hw.perflevel0.logicalcpu: 4
                hw.perflevel0.l1dcachesize: 131072
                hw.perflevel0.l2cachesize: 12582912
                hw.perflevel0.cpusperl2: 4
                hw.perflevel1.logicalcpu: 4
                hw.perflevel1.cpusperl2: 4
                machdep.cpu.brand_string: Apple M1
                """);

        assertThat(ThisMachine.hardware(mac.topology(), 8).caches())
                .containsExactly(
                        new Cache(Level.L1, 128 << 10, 128, 8, 8, Origin.DECLARED),
                        new Cache(Level.L2, 12 << 20, 128, 8, 2, Origin.DECLARED));
    }

    @Test
    void theRouteForWindowsFindsTheSameL1AsThisSystemsOwn() {
        Hardware viaOshi = ThisMachine.hardware(OshiSystem.topology(), 1);

        assertThat(viaOshi.caches().getFirst().bytes())
                .isEqualTo(ThisMachine.hardware().caches().getFirst().bytes());
    }
}

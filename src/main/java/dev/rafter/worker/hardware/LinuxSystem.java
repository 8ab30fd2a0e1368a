package dev.rafter.worker.hardware;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads {@code /proc} and {@code /sys}, which, unlike any portable source, say which CPUs share a cache. */
final class LinuxSystem {
    private final Path root;

    /** {@code root} is {@code /}, or a copy of another machine's files. */
    LinuxSystem(Path root) {
        this.root = root;
    }

    Topology topology() {
        List<Integer> cpus = allowedCpus();
        int cores = distinct(cpus, "topology/thread_siblings_list");
        int fastest = Collections.max(cpus, Comparator.comparingLong(this::speedRank));
        boolean mixed = cpus.stream().anyMatch(cpu -> speedRank(cpu) < 0.85 * speedRank(fastest));
        String name = cpuinfo("model name").or(() -> cpuinfo("Model")).orElse(System.getProperty("os.arch"));
        return new Topology(
                name, signature(fastest), cores, Math.min(cpus.size(), quota()), mixed, caches(cpus, fastest));
    }

    /**
     * The order in which threads should take the CPUs: a core each before any SMT sibling, fast cores first, and spread
     * over the L3 caches. Empty under a container's quota, where the CPUs that are free belong to someone else.
     */
    List<Integer> placement() {
        List<Integer> cpus = allowedCpus();
        if (quota() < cpus.size()) {
            return List.of();
        }
        record Place(int cpu, long sibling, long speed, long inCache) {}
        return cpus.stream()
                .map(cpu -> new Place(
                        cpu,
                        before(cpu, cpus, "topology/thread_siblings_list"),
                        speedRank(cpu),
                        before(cpu, cpus, "cache/index3/shared_cpu_list")))
                .sorted(Comparator.comparingLong(Place::sibling)
                        .thenComparingLong(place -> -place.speed())
                        .thenComparingLong(Place::inCache))
                .map(Place::cpu)
                .toList();
    }

    /** The memory that can be had without swapping. Free memory alone would leave out the page cache. */
    Optional<Long> availableBytes() {
        return field("proc/meminfo", "MemAvailable").map(LinuxSystem::bytes);
    }

    private List<Integer> allowedCpus() {
        return cpuList(field("proc/self/status", "Cpus_allowed_list").orElse("0")).stream()
                .filter(cpuList(read("sys/devices/system/cpu/online").orElse("0-4095"))::contains)
                .toList();
    }

    /** How many of the allowed CPUs come before this one in a list of those that it shares something with. */
    private long before(int cpu, List<Integer> allowed, String file) {
        return cpuList(ofCpu(cpu, file).orElse("")).stream()
                .filter(other -> other < cpu && allowed.contains(other))
                .count();
    }

    private String signature(int cpu) {
        if (cpuinfo("vendor_id").isPresent()) {
            return Stream.of("vendor_id", "cpu family", "model")
                    .map(key -> cpuinfo(key).orElse(""))
                    .collect(Collectors.joining("-"));
        }
        // MIDR holds the implementer in bits 24 to 31 and the part in bits 4 to 15.
        return ofCpu(cpu, "regs/identification/midr_el1")
                .map(Long::decode)
                .map(midr -> "arm-%02x-%03x".formatted(midr >> 24 & 0xff, midr >> 4 & 0xfff))
                .orElse("");
    }

    /** Intel lists its efficiency cores; Arm rates each core; elsewhere the top frequency tells the kinds apart. */
    private long speedRank(int cpu) {
        Optional<String> atoms = read("sys/devices/cpu_atom/cpus");
        if (atoms.isPresent()) {
            return cpuList(atoms.get()).contains(cpu) ? 1 : 2;
        }
        return ofCpu(cpu, "cpu_capacity")
                .or(() -> ofCpu(cpu, "cpufreq/cpuinfo_max_freq"))
                .map(Long::parseLong)
                .orElse(1L);
    }

    private List<Cache> caches(List<Integer> cpus, int cpu) {
        var caches = new ArrayList<Cache>();
        for (int index = 0; ofCpu(cpu, "cache/index" + index + "/level").isPresent(); index++) {
            String folder = "cache/index" + index + "/";
            int level = number(cpu, folder + "level");
            if (level >= 1
                    && level <= 3
                    && !ofCpu(cpu, folder + "type").orElse("").equals("Instruction")) {
                caches.add(new Cache(
                        Level.valueOf("L" + level),
                        ofCpu(cpu, folder + "size").map(LinuxSystem::bytes).orElse(0L),
                        number(cpu, folder + "coherency_line_size"),
                        number(cpu, folder + "ways_of_associativity"),
                        distinct(cpus, folder + "shared_cpu_list"),
                        Origin.DECLARED));
            }
        }
        return caches;
    }

    /** The whole CPUs of a container's quota. The JVM rounds 1.5 up, but two threads would then be throttled. */
    private int quota() {
        String quota = read("sys/fs/cgroup/cpu.max")
                .orElseGet(() -> read("sys/fs/cgroup/cpu/cpu.cfs_quota_us").orElse("") + " "
                        + read("sys/fs/cgroup/cpu/cpu.cfs_period_us").orElse(""));
        if (!quota.matches("\\d+ \\d+")) {
            return Integer.MAX_VALUE;
        }
        String[] parts = quota.split(" ", 2);
        return Math.clamp(Long.parseLong(parts[0]) / Long.parseLong(parts[1]), 1, Integer.MAX_VALUE);
    }

    /** How many different things the CPUs name in this file. A CPU without the file counts as having its own. */
    private int distinct(List<Integer> cpus, String file) {
        return (int) cpus.stream()
                .map(cpu -> ofCpu(cpu, file).orElse("own " + cpu))
                .distinct()
                .count();
    }

    /** Such as {@code 0-3,8}. */
    private static List<Integer> cpuList(String text) {
        return Arrays.stream(text.split(",", -1))
                .filter(range -> !range.isBlank())
                .map(range -> range.strip().split("-", 2))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .toList();
    }

    /** Both {@code 32K} and {@code 1024 kB} are in KiB. */
    private static long bytes(String text) {
        return Long.parseLong(text.replaceAll("\\D", "")) * 1024;
    }

    private int number(int cpu, String file) {
        return ofCpu(cpu, file).map(Integer::parseInt).orElse(0);
    }

    private Optional<String> ofCpu(int cpu, String file) {
        return read("sys/devices/system/cpu/cpu" + cpu + "/" + file);
    }

    private Optional<String> cpuinfo(String key) {
        return field("proc/cpuinfo", key);
    }

    private Optional<String> field(String file, String key) {
        return read(file).flatMap(text -> Fields.value(text, key));
    }

    private Optional<String> read(String file) {
        try {
            return Optional.of(Files.readString(root.resolve(file)).strip()).filter(text -> !text.isEmpty());
        } catch (IOException unreported) {
            return Optional.empty();
        }
    }
}

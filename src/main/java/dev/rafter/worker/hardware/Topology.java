package dev.rafter.worker.hardware;

import dev.rafter.model.Cache;
import java.util.List;

/**
 * What a system says of the CPUs that this process may run on.
 *
 * @param caches may be empty, or hold sizes of zero: virtual machines and some Arm boards report little
 */
record Topology(String name, String signature, int cores, int threads, boolean mixedCores, List<Cache> caches) {}

package dev.rafter.worker.hardware;

import dev.rafter.model.Cache;
import dev.rafter.model.Level;
import dev.rafter.model.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.CentralProcessor.PhysicalProcessor;
import oshi.hardware.CentralProcessor.ProcessorCache;

/** Windows and the rest, through OSHI. It does not say who shares a cache: L3 is taken as shared, the others as private. */
final class OshiSystem {
    private OshiSystem() {}

    static Topology topology() {
        CentralProcessor cpu = new SystemInfo().getHardware().getProcessor();
        var id = cpu.getProcessorIdentifier();
        int cores = cpu.getPhysicalProcessorCount();
        var caches = new ArrayList<Cache>();
        for (Level level : List.of(Level.L1, Level.L2, Level.L3)) {
            // Mixed cores list a cache for each kind. The fast kind has the larger L1, but the smaller L2: the
            // efficiency cores share theirs among four.
            Comparator<ProcessorCache> bySize = Comparator.comparingLong(ProcessorCache::getCacheSize);
            cpu.getProcessorCaches().stream()
                    .filter(cache -> ("L" + cache.getLevel()).equals(level.name()))
                    .filter(cache -> cache.getType() != ProcessorCache.Type.INSTRUCTION)
                    .max(level == Level.L2 ? bySize.reversed() : bySize)
                    .ifPresent(cache -> caches.add(new Cache(
                            level,
                            cache.getCacheSize(),
                            cache.getLineSize(),
                            cache.getAssociativity(),
                            level == Level.L3 ? cpu.getPhysicalPackageCount() : cores,
                            Origin.DECLARED)));
        }
        boolean mixed = cpu.getPhysicalProcessors().stream()
                        .map(PhysicalProcessor::getEfficiency)
                        .distinct()
                        .count()
                > 1;
        String signature = id.getVendor() + "-" + id.getFamily() + "-" + id.getModel();
        return new Topology(id.getName().strip(), signature, cores, cpu.getLogicalProcessorCount(), mixed, caches);
    }
}

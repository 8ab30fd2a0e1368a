package dev.rafter.worker.count;

import dev.rafter.model.Cache;
import dev.rafter.model.Counts;
import dev.rafter.model.Habits;
import dev.rafter.model.Level;
import dev.rafter.model.Site;
import dev.rafter.worker.count.cache.Ledger;
import dev.rafter.worker.count.census.Taken;
import dev.rafter.worker.count.code.Catalogue;
import dev.rafter.worker.count.trace.Pattern;
import dev.rafter.worker.count.trace.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Turns the samples into the traffic of one whole run. */
final class Report {
    private final Rig rig;
    private final Sample sample;
    private final List<Extent> extents;

    /** For each cache: the level that it fetches from, and what becomes of each site's cold misses. */
    private final List<Level> suppliers;

    private final List<IntFunction<ColdMisses.Factors>> coldFactors = new ArrayList<>();

    /**
     * @param extents those of the first run
     * @param second the same run again, on warm caches
     */
    Report(Rig rig, List<Cache> caches, Sample first, List<Extent> extents, Optional<Sample> second) {
        this.rig = rig;
        sample = second.orElse(first);
        this.extents = extents;
        suppliers = Stream.concat(caches.stream().map(Cache::level).sorted().skip(1), Stream.of(Level.DRAM))
                .toList();
        for (int depth = 0; depth < caches.size(); depth++) {
            var cold = new ColdMisses(rig, extents, depth);
            coldFactors.add(second.isEmpty() ? cold::at : _ -> cold.repeated());
        }
        rig.caches.bookResidents();
    }

    Counts counts(Taken taken) {
        int[] listed = rig.siteNumbers().filter(this::reachesMemory).toArray();
        List<Site> sites = Arrays.stream(listed).mapToObj(this::site).toList();
        double seen = Arrays.stream(listed)
                .mapToDouble(site -> sample.seen.get(site, Ledger.ACCESSES))
                .sum();
        double total = sites.stream().mapToDouble(Site::accesses).sum();
        var touched = new Counts.Touched(
                extents.stream().mapToDouble(Extent::bytes).sum(),
                extents.stream().mapToDouble(Extent::writtenBytes).sum(),
                Arrays.stream(listed).mapToDouble(this::storedElements).sum());
        return new Counts(
                sample.whole || total == 0 ? 1 : Math.min(1, seen / total),
                sites.stream().sorted(Comparator.comparingInt(Site::line)).toList(),
                taken.loops(),
                taken.census(),
                touched);
    }

    private boolean reachesMemory(int site) {
        Catalogue.Access access = rig.sites.get(site);
        if (sample.seen.passed(site) == 0) {
            return access.field() == null && !access.burst() && access.bytes() > 0;
        }
        return !sample.staysInRegisters(site);
    }

    /** A site too rare to have been sampled has what the census says of it, and is taken to hit. */
    private double accesses(int site) {
        return sample.seen.passed(site) == 0 ? rig.sites.get(site).executions() : sample.total(site, Ledger.ACCESSES);
    }

    private double storedElements(int site) {
        Catalogue.Access access = rig.sites.get(site);
        if (!access.store()) {
            return 0;
        }
        return access.vector()
                ? sample.total(site, Ledger.BYTES) / rig.replay.pattern(site).elementBytes()
                : accesses(site);
    }

    private Site site(int site) {
        Catalogue.Access access = rig.sites.get(site);
        var bytes = new EnumMap<Level, Double>(Level.class);
        var used = new EnumMap<Level, Double>(Level.class);
        var conflicts = new EnumMap<Level, Double>(Level.class);
        double accesses = accesses(site);
        bytes.put(Level.L1, access.vector() ? sample.total(site, Ledger.BYTES) : accesses * access.bytes());
        for (int depth = 0; depth < suppliers.size(); depth++) {
            Level level = suppliers.get(depth);
            double lineBytes = rig.caches.levels().get(depth).bytesPerBookedLine();
            double warm = lineBytes * lines(site, depth, false, ColdMisses.Factors.ALL);
            double cold = lineBytes * coldLines(site, depth);
            bytes.put(level, warm + cold);
            used.put(level, warm * usedShare(site, depth, false) + cold * usedShare(site, depth, true));
            double conflicting = Math.min(warm, lineBytes * sample.total(site, Ledger.conflicts(depth)));
            if (conflicting > 0) {
                conflicts.put(level, conflicting);
            }
        }
        Pattern pattern = rig.replay.pattern(site);
        double shared = Math.clamp(sample.total(site, Ledger.TRULY_SHARED), 0, accesses);
        return new Site(
                access.line(),
                access.array(),
                access.store(),
                access.vector(),
                Math.max(access.bytes(), pattern.widestBytes()),
                accesses,
                sample.seen.get(site, Ledger.ACCESSES) > 1 ? pattern.strideBytes() : null,
                bytes,
                used,
                new Habits(
                        sample.total(site, Reading.column(Tally.IRREGULAR)) / accesses,
                        conflicts,
                        Math.clamp(sample.total(site, Ledger.FALSELY_SHARED), 0, accesses - shared),
                        shared));
    }

    /** A site's share of data that the sample did not reach cannot be more than a line for each of its accesses. */
    private double coldLines(int site, int depth) {
        ColdMisses.Factors factors = coldFactors.get(depth).apply(site);
        double predicted = lines(site, depth, true, ColdMisses.Factors.ALL);
        return Math.min(lines(site, depth, true, factors), Math.max(predicted, accesses(site)));
    }

    private double lines(int site, int depth, boolean cold, ColdMisses.Factors factors) {
        int account = Ledger.account(depth, cold);
        return factors.fetches() * sample.total(site, account + Ledger.FETCHED)
                + factors.writeBacks() * sample.total(site, account + Ledger.DIRTIED);
    }

    /** Lines that are still cached may yet be used further, so they count only when too few have left. */
    private double usedShare(int site, int depth, boolean cold) {
        int account = Ledger.account(depth, cold);
        double moved =
                sample.seen.get(site, account + Ledger.FETCHED) + sample.seen.get(site, account + Ledger.DIRTIED);
        Reading basis =
                2 * sample.seen.get(site, account + Ledger.LEFT) > moved ? sample.seen : rig.caches.ledger()::get;
        double left = basis.get(site, account + Ledger.LEFT)
                * rig.caches.levels().get(depth).lineBytes();
        double touched = Math.scalb(basis.get(site, account + Ledger.TOUCHED), rig.caches.grainShift());
        return left == 0 ? 1 : Math.min(1, touched / left);
    }
}

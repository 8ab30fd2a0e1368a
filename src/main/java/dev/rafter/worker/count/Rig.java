package dev.rafter.worker.count;

import dev.rafter.model.Cache;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.count.cache.Geometry;
import dev.rafter.worker.count.cache.Hierarchy;
import dev.rafter.worker.count.census.Taken;
import dev.rafter.worker.count.code.Catalogue;
import dev.rafter.worker.count.code.ProbedCode;
import dev.rafter.worker.count.code.Shapes;
import dev.rafter.worker.count.code.Slot;
import dev.rafter.worker.count.trace.Layout;
import dev.rafter.worker.count.trace.Pool;
import dev.rafter.worker.count.trace.Recording;
import dev.rafter.worker.count.trace.Replay;
import dev.rafter.worker.count.trace.Tally;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parts that one traffic pass is made with, and the gauges on them. */
final class Rig implements AutoCloseable {
    /** With no more objects of a class than this, such as the kernel's own, a loop keeps their fields in registers. */
    private static final int FEW_OBJECTS = 2;

    final List<Catalogue.Access> sites;
    final int cores;
    final Hierarchy caches;
    final Replay replay;
    final Recording recording;

    private final Blueprint blueprint;
    private final ProbedCode code;
    private final Layout layout = new Layout();
    private final Map<String, Long> objects = new HashMap<>();
    private long placedInSetUp;

    Rig(Blueprint blueprint, Taken census, List<Cache> levels, int cores) {
        this.blueprint = blueprint;
        this.cores = cores;
        code = new ProbedCode(blueprint, census, layout);
        sites = code.sites();
        caches = new Hierarchy(levels, cores);
        replay = new Replay(caches, layout, cores, sites.size());
        recording = new Recording(cores, replay);
    }

    /** Sets the kernel up for its first run. */
    Subject build(Map<String, String> params) {
        Subject subject =
                recording.prepare(() -> blueprint.build(code.classFiles(), new TrialSetup(params, recording.team())));
        countObjects();
        reset(subject);
        poolObjects();
        return subject;
    }

    void reset(Subject subject) {
        long before = layout.placed();
        recording.prepare(Executors.callable(subject::reset));
        placedInSetUp += layout.placed() - before;
        countObjects();
    }

    /** A kernel that is set up afresh replaces its objects. */
    private void countObjects() {
        long[] births = layout.takeBirths();
        objects.putAll(code.shapes().all().stream()
                .filter(shape -> births[shape.kind()] > 0)
                .collect(Collectors.toMap(Shapes.Shape::family, shape -> births[shape.kind()], Long::sum)));
    }

    private long objectsOf(String family) {
        return objects.getOrDefault(family, 0L) + code.birthsInRun(family);
    }

    /** The objects of one class are one pool, and so are its static fields. */
    private void poolObjects() {
        placedInSetUp = layout.placed();
        var pools = new HashMap<List<Object>, Pool>();
        var used = new HashSet<Slot>();
        for (int site = 0; site < sites.size(); site++) {
            Slot field = sites.get(site).field();
            if (field != null && !isInRegister(site)) {
                long count = field.isStatic() ? 1 : objectsOf(field.family());
                Pool pool = pools.computeIfAbsent(List.of(field.family(), field.isStatic()), _ -> {
                    var fresh = new Pool();
                    fresh.grow(count * largestOf(field.family()), 0);
                    return fresh;
                });
                pool.grow(0, used.add(field) ? count * field.bytes() : 0);
                pool.absorb(replay.pattern(site).pool());
            }
        }
    }

    private int largestOf(String family) {
        return code.shapes().all().stream()
                .filter(shape -> shape.family().equals(family))
                .mapToInt(Shapes.Shape::bytes)
                .max()
                .orElseThrow();
    }

    /** Such a site is never recorded. */
    boolean isInRegister(int site) {
        Catalogue.Access access = sites.get(site);
        Slot field = access.field();
        return field != null && !access.store() && !field.isVolatile() && objectsOf(field.family()) <= FEW_OBJECTS;
    }

    /** The accesses that a site makes in a whole run. A copy is taken to be as long as those seen were on average. */
    double planned(int site, Reading seen) {
        double bursts = seen.get(site, Tally.BURSTS);
        double each = bursts == 0 ? 1 : seen.get(site, Tally.ANNOUNCED) / bursts;
        return isInRegister(site) ? 0 : each * sites.get(site).executions();
    }

    /** The bytes that the copies of a cache hold for the cores that work. */
    double capacity(Geometry level) {
        return (double) level.bytes() * Math.min(level.copies(), replay.busyCores());
    }

    IntStream siteNumbers() {
        return IntStream.range(0, sites.size());
    }

    double effort() {
        return Budget.effortOf(
                replay.entries(),
                replay.accesses(),
                caches.misses(),
                layout.placed() - placedInSetUp,
                recording.turns());
    }

    Reading read() {
        replay.settle();
        return Reading.of(
                caches.ledger().copy(sites.size()),
                siteNumbers().mapToObj(site -> replay.pattern(site).tallies()).toList());
    }

    @Override
    public void close() {
        recording.close();
    }
}

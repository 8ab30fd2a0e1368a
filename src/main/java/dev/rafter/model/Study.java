package dev.rafter.model;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The document. It stands alone: it carries the roofs and the source that its runs used.
 *
 * @param targets by kernel
 * @param sources by the key that runs name
 * @param baseline the id of the run that all others are held against
 * @param charts by their {@link ChartKeys}; null while none has been marked up
 */
public record Study(
        int format,
        List<Machine> machines,
        List<Run> runs,
        List<Sweep> sweeps,
        Map<String, Target> targets,
        Map<String, Source> sources,
        @Nullable String baseline,
        @Nullable Map<String, Markup> charts) {
    public static final int FORMAT = 1;
    public static final Study EMPTY = new Study(FORMAT, List.of(), List.of(), List.of(), Map.of(), Map.of());

    public Study {
        machines = List.copyOf(machines);
        runs = List.copyOf(runs);
        sweeps = List.copyOf(sweeps);
        targets = Frozen.sorted(targets);
        sources = Frozen.sorted(sources);
        charts = charts == null || charts.isEmpty() ? null : Frozen.sorted(charts);
    }

    /** With no baseline and no markup. */
    public Study(
            int format,
            List<Machine> machines,
            List<Run> runs,
            List<Sweep> sweeps,
            Map<String, Target> targets,
            Map<String, Source> sources) {
        this(format, machines, runs, sweeps, targets, sources, null, null);
    }

    public Optional<Run> run(String id) {
        return runs.stream().filter(run -> run.id().equals(id)).findFirst();
    }

    /** The number on a run's dot and table row, from 1. */
    public int numberOf(Run run) {
        return runs.stream().map(Run::id).toList().indexOf(run.id()) + 1;
    }

    public Machine machineOf(Run run) {
        return machines.stream()
                .filter(machine -> machine.id().equals(run.machine()))
                .findFirst()
                .orElseThrow();
    }

    public Optional<Source> sourceOf(Run run) {
        return Optional.ofNullable(run.source()).map(sources::get);
    }

    public Optional<Run> parentOf(Run run) {
        return Optional.ofNullable(run.parent()).flatMap(this::run);
    }

    /** The rounds that led to a run, from the first to the run itself. A parent always comes before its child. */
    public List<Run> rounds(Run run) {
        var rounds = new ArrayDeque<Run>();
        for (Run round = run; round != null; round = parentOf(round).orElse(null)) {
            rounds.addFirst(round);
        }
        return List.copyOf(rounds);
    }

    /** A run against the round before it. */
    public Optional<Comparison> comparison(Run run) {
        return parentOf(run).flatMap(parent -> Comparison.of(parent, run));
    }

    public Optional<Sweep> sweep(String id) {
        return sweeps.stream().filter(sweep -> sweep.id().equals(id)).findFirst();
    }

    public List<Run> runsOf(Sweep sweep) {
        return sweep.runs().stream().flatMap(id -> run(id).stream()).toList();
    }

    public Target target(String kernel) {
        return targets.getOrDefault(kernel, Target.DEFAULT);
    }

    /** The id that a machine has in this study, or would get. */
    public String idFor(Machine machine) {
        return machines.stream()
                .filter(machine::sameAs)
                .map(Machine::id)
                .findFirst()
                .orElseGet(() -> Ids.next("m", machines.stream().map(Machine::id)));
    }

    public String nextRunId() {
        return Ids.next("r", runs.stream().map(Run::id));
    }

    public String nextSweepId() {
        return Ids.next("s", sweeps.stream().map(Sweep::id));
    }

    /** Adds a machine under {@link #idFor}, or brings its earlier copy up to date. */
    public Study with(Machine machine) {
        return new Study(
                format,
                Ids.put(machines, machine.withId(idFor(machine)), Machine::id),
                runs,
                sweeps,
                targets,
                sources,
                baseline,
                charts);
    }

    /** Adds a run, or replaces the one with its id. */
    public Study with(Run run) {
        return new Study(format, machines, Ids.put(runs, run, Run::id), sweeps, targets, sources, baseline, charts);
    }

    /** Adds a sweep, or replaces the one with its id. */
    public Study with(Sweep sweep) {
        return new Study(format, machines, runs, Ids.put(sweeps, sweep, Sweep::id), targets, sources, baseline, charts);
    }

    /** Appends a run to a sweep, which is added if this is its first. */
    public Study withRunIn(Sweep sweep, Run run) {
        Stream<String> earlier =
                sweeps.stream().filter(kept -> kept.id().equals(sweep.id())).flatMap(kept -> kept.runs().stream());
        return with(new Sweep(
                sweep.id(),
                sweep.parameter(),
                Stream.concat(earlier, Stream.of(run.id())).toList()));
    }

    public Study withTarget(String kernel, Target target) {
        return new Study(
                format, machines, runs, sweeps, Frozen.with(targets, kernel, target), sources, baseline, charts);
    }

    public Study withSource(String key, Source source) {
        return new Study(format, machines, runs, sweeps, targets, Frozen.with(sources, key, source), baseline, charts);
    }

    /** Other runs and sweeps in the place of its own, such as a part of them. */
    public Study withRuns(List<Run> otherRuns, List<Sweep> otherSweeps) {
        return new Study(format, machines, otherRuns, otherSweeps, targets, sources, baseline, charts);
    }

    public Optional<Run> baselineRun() {
        return Optional.ofNullable(baseline).flatMap(this::run);
    }

    public Study withBaseline(@Nullable String runId) {
        return new Study(format, machines, runs, sweeps, targets, sources, runId, charts);
    }

    /** By chart. */
    public Map<String, Markup> markups() {
        return Objects.requireNonNullElse(charts, Map.of());
    }

    public Markup markup(String chart) {
        return markups().getOrDefault(chart, Markup.NONE);
    }

    public Study markUp(String chart, UnaryOperator<Markup> change) {
        var all = new HashMap<>(markups());
        all.put(chart, change.apply(markup(chart)));
        all.remove(chart, Markup.NONE);
        return new Study(format, machines, runs, sweeps, targets, sources, baseline, all);
    }

    /** Changes a run, unless it has been removed meanwhile. */
    public Study change(String runId, UnaryOperator<RunBuilder> change) {
        return run(runId)
                .map(run -> with(change.apply(run.toBuilder()).build()))
                .orElse(this);
    }

    /** Removes a run. The rounds after it follow on from its parent, and no longer claim to answer a finding of it. */
    public Study without(Run removed) {
        List<Run> keptRuns = runs.stream()
                .filter(run -> !run.id().equals(removed.id()))
                .map(run -> removed.id().equals(run.parent())
                        ? run.toBuilder().parent(removed.parent()).answers(null).build()
                        : run)
                .toList();
        List<Sweep> keptSweeps = sweeps.stream()
                .map(sweep -> withOnly(sweep, id -> !id.equals(removed.id())))
                .filter(sweep -> !sweep.runs().isEmpty())
                .toList();
        var keptCharts = new HashMap<>(markups());
        sweeps.stream()
                .filter(sweep -> sweep.runs().equals(List.of(removed.id())))
                .flatMap(sweep -> ChartKeys.of(sweep).stream())
                .forEach(keptCharts::remove);
        keptCharts.replaceAll((_, markup) -> markup.withoutRun(removed.id()));
        keptCharts.values().removeIf(Markup.NONE::equals);
        return new Study(
                format,
                machines,
                keptRuns,
                keptSweeps,
                targets,
                sources,
                removed.id().equals(baseline) ? null : baseline,
                keptCharts);
    }

    /** A sweep with only the runs whose ids pass, and its tuning worked out afresh from them. */
    public Sweep withOnly(Sweep sweep, Predicate<String> keep) {
        var kept = new Sweep(
                sweep.id(),
                sweep.parameter(),
                sweep.runs().stream().filter(keep).toList());
        Tuning tuning = sweep.tuning();
        return tuning == null
                ? kept
                : kept.withTuning(Tuning.of(runsOf(kept), tuning.warp(), tuning.byDefault())
                        .map(found -> found.withUntried(tuning.untried()))
                        .orElse(null));
    }

    /** Adds all of another study, under ids that are free in this one, but for its baseline and markup. */
    public Study plus(Study other) {
        Study merged = this;
        for (Machine machine : other.machines) {
            merged = merged.with(machine);
        }
        var ids = new HashMap<String, String>();
        for (Run run : other.runs) {
            String id = merged.nextRunId();
            ids.put(run.id(), id);
            merged = merged.with(run.toBuilder()
                    .id(id)
                    .parent(ids.get(run.parent()))
                    .machine(merged.idFor(other.machineOf(run)))
                    .build());
        }
        for (Sweep sweep : other.sweeps) {
            List<String> renamed = sweep.runs().stream()
                    .flatMap(id -> Stream.ofNullable(ids.get(id)))
                    .toList();
            merged = merged.with(new Sweep(merged.nextSweepId(), sweep.parameter(), renamed, sweep.tuning()));
        }
        var allTargets = new HashMap<>(other.targets);
        allTargets.putAll(targets);
        var allSources = new HashMap<>(other.sources);
        allSources.putAll(sources);
        return new Study(format, merged.machines, merged.runs, merged.sweeps, allTargets, allSources, baseline, charts);
    }
}

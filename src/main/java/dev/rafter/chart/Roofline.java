package dev.rafter.chart;

import dev.rafter.explain.Names;
import dev.rafter.model.ChartKeys;
import dev.rafter.model.Comparison;
import dev.rafter.model.Level;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a roofline together: the roofs in focus, those of the other thread counts, the runs and the notes. */
final class Roofline {
    /** More thread counts than this would hatch the chart with roofs. */
    private static final int MOST_OTHER_COUNTS = 4;

    /** Only the latest rounds are numbered and joined; any more would bury each other. */
    private static final int MOST_ROUNDS = 40;

    /** A note names no more runs than this. */
    private static final int MOST_NAMED = 8;

    private final Study study;
    private final Focus focus;
    private final LevelChoice choice;
    private final @Nullable String selectedRunId;
    private final List<Plotted> shown;
    private final Map<String, Stand> stands = new LinkedHashMap<>();
    private final RunDots dots;
    private final List<String> notes = new ArrayList<>();

    Roofline(Study study, List<Plotted> runs, Focus focus, @Nullable String selectedRunId, LevelChoice wanted) {
        this.study = study;
        this.focus = focus;
        this.selectedRunId = selectedRunId;
        Level level = wanted.level();
        boolean absent = level != null && focus.lacks(level);
        choice = absent ? LevelChoice.AUTO : wanted;
        if (absent) {
            notes.add(Messages.get(
                    level == Level.SHARED
                            ? "chart.note.no-shared"
                            : focus.onGpu() ? "chart.note.no-gpu-level" : "chart.note.no-level",
                    wanted));
        }
        shown = runs.stream().filter(run -> run.ranOn(focus.machine())).toList();
        if (shown.size() < runs.size()) {
            notes.add(Messages.get(
                    "chart.note.other-hardware", runs.size() - shown.size(), Captions.machine(focus.machine())));
        }
        shown.forEach(run -> stands.put(run.id(), Stand.of(run, choice)));
        dots = new RunDots(focus, choice, selectedRunId);
    }

    /** What the markup of {@link #ofStudy} is kept under. */
    String key() {
        return ChartKeys.roofline(focus.machine().device(), RooflineAxes.copying(focus, List.copyOf(stands.values())));
    }

    /** The rounds with their arrows, and each sweep as a path that is named at its end. */
    Figure ofStudy() {
        List<String> kernels = shown.stream()
                .map(run -> Names.kernel(run.run().kernel()))
                .distinct()
                .toList();
        var paths = new HashMap<String, List<Element>>();
        for (Sweep sweep : study.sweeps()) {
            List<Plotted> path = Plotted.of(sweep, shown).stream()
                    .filter(run -> !paths.containsKey(run.id()))
                    .toList();
            path.forEach(run -> paths.put(run.id(), List.of()));
            if (!path.isEmpty()) {
                paths.put(path.getFirst().id(), path(sweep, path));
            }
        }
        var elements = new ArrayList<Element>();
        int roundsLeft = stands.size() - paths.size();
        for (Stand stand : stands.values()) {
            Run run = stand.plotted().run();
            List<Element> path = paths.get(run.id());
            if (path != null) {
                elements.addAll(path);
            } else if (roundsLeft-- > MOST_ROUNDS && !run.id().equals(selectedRunId)) {
                elements.addAll(dots.old(stand));
            } else {
                // Among several kernels, the first round of each chain says which it is.
                Optional<Arrow> arrow = arrowTo(run);
                elements.addAll(dots.round(stand, stands.get(run.parent()), kernels.size() > 1 && arrow.isEmpty()));
                arrow.ifPresent(elements::add);
            }
        }
        return figure(
                kernels.isEmpty()
                        ? Messages.get("chart.title.roofs")
                        : Messages.get("chart.title.roofline", String.join(", ", kernels)),
                elements);
    }

    /** One sweep's runs, each with its value. */
    Figure ofSweep(Sweep sweep) {
        List<Stand> path = standsOf(shown);
        return figure(
                Captions.title("chart.title.trajectory", study, sweep),
                dots.path(path, SweepNames.of(sweep, path, selectedRunId)));
    }

    private List<Element> path(Sweep sweep, List<Plotted> runs) {
        Plotted named = runs.stream()
                .filter(run -> run.id().equals(selectedRunId))
                .findFirst()
                .or(() -> Optional.ofNullable(sweep.tuning())
                        .flatMap(tuning -> runs.stream()
                                .filter(run -> run.run().block().orElse(0) == tuning.best())
                                .findFirst()))
                .orElse(runs.getLast());
        String name = Captions.step(named.run()) + " · " + SweepNames.one(sweep, named.run());
        return dots.path(standsOf(runs), Map.of(named.id(), name));
    }

    private List<Stand> standsOf(List<Plotted> runs) {
        return runs.stream()
                .map(run -> Objects.requireNonNull(stands.get(run.id())))
                .toList();
    }

    private Optional<Arrow> arrowTo(Run run) {
        return Optional.ofNullable(stands.get(run.parent()))
                .flatMap(parent -> Comparison.of(parent.plotted().run(), run))
                .map(comparison -> new Arrow(
                        comparison.before().id(),
                        run.id(),
                        Names.speedUp(comparison),
                        run.marks().contains(Mark.ABANDONED)));
    }

    private Figure figure(String title, List<Element> runs) {
        List<Stand> all = List.copyOf(stands.values());
        var elements = new ArrayList<>(roofs(all));
        elements.addAll(runs);
        if (all.stream().anyMatch(dots::cachedAboveSlope)) {
            notes.add(Messages.get("chart.note.classic-cached"));
        }
        if (!focus.onGpu()) {
            estimates(all).ifPresent(notes::add);
        } else if (!all.isEmpty()) {
            notes.add(Messages.get(choice == LevelChoice.CLASSIC ? "chart.note.best-case" : "chart.note.gpu-bytes"));
        }
        if (focus.machine().roofs().isEmpty()) {
            notes.add(Messages.get("chart.note.no-roofs"));
        }
        Captions.withoutDot(study, selectedRunId).ifPresent(notes::add);
        var panel =
                new Panel(RooflineAxes.intensity(focus, all), RooflineAxes.performance(focus, all), elements, notes);
        return new Figure.Single(title, Captions.roofline(focus, shown, choice), panel);
    }

    /** One note in the corner, where a tag on each dot would crowd the picture. */
    private static Optional<String> estimates(List<Stand> all) {
        List<String> numbers = all.stream()
                .filter(stand -> stand.level() != null && stand.plotted().estimated())
                .map(stand -> String.valueOf(stand.plotted().number()))
                .toList();
        if (numbers.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                numbers.size() == all.size()
                        ? Messages.get("chart.note.estimated")
                        : numbers.size() <= MOST_NAMED
                                ? Messages.get("chart.note.estimated-for", numbers.size(), String.join(", ", numbers))
                                : Messages.get("chart.note.estimated-some", numbers.size()));
    }

    /** Another thread count shows its top compute roof, and the slope that its latest run stands under. */
    private List<Element> roofs(List<Stand> all) {
        var others = new TreeMap<Integer, Level>();
        for (Stand stand : all) {
            others.put(stand.plotted().threads(), Objects.requireNonNullElse(stand.level(), Level.DRAM));
        }
        others.keySet()
                .removeIf(count -> count == focus.threads()
                        || !focus.machine().threadCounts().contains(count));
        if (focus.asked() != focus.threads()) {
            notes.add(
                    Messages.get("chart.note.borrowed", Names.threads(focus.asked()), Names.threads(focus.threads())));
        } else if (!others.isEmpty()) {
            notes.add(Messages.get("chart.note.threads", Names.threads(focus.threads())));
        }
        var elements = new ArrayList<>(new RoofLines(focus, choice, others.size()).all());
        // On a GPU, FP64 can be 64 times slower than FP32. A run in another precision needs its own roof in sight.
        all.stream()
                .flatMap(stand -> Stream.ofNullable(stand.plotted().precision()))
                .distinct()
                .filter(precision -> precision != focus.precision() && (focus.onGpu() || focus.precision() != null))
                .forEach(precision -> elements.addAll(new RoofLines(focus.in(precision), choice, 0).top(Set.of())));
        List<Integer> counts = List.copyOf(others.keySet());
        IntStream.range(0, Math.min(counts.size(), MOST_OTHER_COUNTS))
                .map(i -> counts.size() <= MOST_OTHER_COUNTS ? i : i * (counts.size() - 1) / (MOST_OTHER_COUNTS - 1))
                .mapToObj(counts::get)
                .forEach(count -> elements.addAll(new RoofLines(focus.on(count), choice, counts.size())
                        .top(Set.of(others.getOrDefault(count, Level.DRAM)))));
        return elements;
    }
}

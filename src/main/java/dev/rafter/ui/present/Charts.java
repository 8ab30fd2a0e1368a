package dev.rafter.ui.present;

import dev.rafter.chart.Axis;
import dev.rafter.chart.Dot;
import dev.rafter.chart.Element;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Line;
import dev.rafter.chart.Panel;
import dev.rafter.chart.Point;
import dev.rafter.chart.Span;
import dev.rafter.chart.Viewport;
import dev.rafter.model.Annotation;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A slide's figure: the rounds so far, and nothing that follows from those to come. Even the axes would give a dot away. */
record Charts(Study study, Place place, LevelChoice level, boolean guessFirst) {
    Figure ofSweep(Sweep sweep, Topic.Picture picture) {
        return switch (picture) {
            case CURVES -> Figures.sweep(study, sweep, null);
            case SCALING -> Figures.scaling(study, sweep, null);
            case TRAJECTORY -> Figures.trajectory(study, sweep, null, level);
        };
    }

    /** With a guess at that round, if one was made at this level. */
    Figure ofRound(Run round, Optional<Guess> guess) {
        Machine machine = study.machineOf(round);
        Study staged = only(place.revealed(study));
        Optional<Guess> shown = guess.filter(made -> made.level() == level && made.suits(study, round));
        Study marked = shown.filter(made -> !made.isKept(study, round))
                .map(made -> staged.markUp(made.chart(), markup -> markup.with(made.painted(markup.nextId(), round))))
                .orElse(staged);
        Figure figure = Figures.roofline(marked, machine, round.threadCount(), round.id(), level);
        Viewport axes =
                shown.map(made -> Marker.roomFor(made.at(), figure.home())).orElse(figure.home());
        return framed(uncluttered(figure), axes);
    }

    /** The rounds so far, if any, under the roofs that the next one will stand under. */
    Figure ofRoofs(@Nullable Machine machine, Run next) {
        Study staged = only(place.revealed(study));
        return uncluttered(place.kindOfWork(study)
                .flatMap(work -> Optional.ofNullable(machine)
                        .map(known -> Figures.awaiting(staged, known, next.threadCount(), work.precision(), level)))
                .orElseGet(() -> Figures.roofline(staged, machine, next.threadCount(), null, level)));
    }

    /** On axes of these ranges. */
    static Figure framed(Figure figure, Viewport axes) {
        Panel panel = figure.main();
        return with(figure, panel.with(spanning(panel.x(), axes.x()), spanning(panel.y(), axes.y()), panel.elements()));
    }

    /**
     * Hollow dots and their dotted lines crowd a projector, and L shows each level. The bytes that a GPU's warps request
     * stay for the latest two rounds, since those are what a step changes.
     */
    private Figure uncluttered(Figure figure) {
        Panel panel = figure.main();
        List<String> latest =
                place.revealed(study).reversed().stream().limit(2).map(Run::id).toList();
        Set<Point> requested = panel.elements().stream()
                .flatMap(element -> element instanceof Dot dot
                                && dot.traits().contains(Dot.Trait.REQUESTED)
                                && latest.contains(dot.runId())
                        ? Stream.of(dot.at())
                        : Stream.empty())
                .collect(Collectors.toSet());
        List<Element> kept = panel.elements().stream()
                .filter(element -> switch (element) {
                    case Dot dot
                    when dot.kind() == Dot.Kind.HOLLOW ->
                        dot.traits().contains(Dot.Trait.REQUESTED) && latest.contains(dot.runId());
                    case Line line
                    when line.weight() == Line.Weight.DOTTED && line.labels().isEmpty() ->
                        line.points().stream().anyMatch(requested::contains);
                    default -> true;
                })
                .toList();
        return with(figure, panel.with(panel.x(), panel.y(), kept));
    }

    /** The other runs lose their times and not their places, so that all keep their numbers. */
    private Study only(List<Run> rounds) {
        Set<String> shown =
                Stream.concat(rounds.stream(), companions(rounds)).map(Run::id).collect(Collectors.toSet());
        Set<String> past = rounds.reversed().stream().skip(1).map(Run::id).collect(Collectors.toSet());
        Study staged = study.withRuns(
                study.runs().stream()
                        .map(run -> shown.contains(run.id())
                                ? run
                                : run.toBuilder().seconds(null).build())
                        .toList(),
                List.of());
        for (String chart : study.markups().keySet()) {
            for (Annotation annotation : study.markup(chart).annotations()) {
                if (!inTurn(annotation, shown, past)) {
                    staged = staged.markUp(chart, markup -> markup.without(annotation.id()));
                }
            }
        }
        return shown.contains(study.baseline()) ? staged : staged.withBaseline(null);
    }

    /**
     * What is tied to rounds comes with the last of them, and makes way for the next round's: a projector has no room
     * for all. A guess that was kept is of the usual level.
     */
    private boolean inTurn(Annotation annotation, Set<String> shown, Set<String> past) {
        List<String> runs = annotation instanceof Annotation.Guess guess
                ? List.of(guess.run())
                : annotation.anchors().stream()
                        .flatMap(at -> Stream.ofNullable(at.run()))
                        .toList();
        if (runs.isEmpty()) {
            return annotation instanceof Annotation.WhatIfRoof || !guessesRemain();
        }
        return (level == LevelChoice.AUTO || !(annotation instanceof Annotation.Guess))
                && shown.containsAll(runs)
                && !past.containsAll(runs);
    }

    /** A note, an arrow or a region that is tied to no run could give away any round that is still to be guessed at. */
    private boolean guessesRemain() {
        return place.guessing() || (guessFirst && place.recordedNext(study).isPresent());
    }

    /** The baseline, and the runs of an overlaid machine. One of a step that is still to come waits for that step. */
    private Stream<Run> companions(List<Run> rounds) {
        if (rounds.isEmpty()) {
            return Stream.empty();
        }
        List<Run> chain = place.topic().rounds(study);
        Set<String> own = chain.stream().map(Run::id).collect(Collectors.toSet());
        Set<String> reached = rounds.stream().map(Run::step).collect(Collectors.toSet());
        Set<String> overlaid = study.markups().values().stream()
                .flatMap(markup -> Stream.ofNullable(markup.overlay()))
                .filter(machine -> !machine.equals(rounds.getLast().machine()))
                .collect(Collectors.toSet());
        String kernel = rounds.getLast().kernel();
        return study.runs().stream().filter(run -> !own.contains(run.id())).filter(run -> {
            boolean due = run.kernel().equals(kernel) && reached.contains(run.step());
            return run.id().equals(study.baseline())
                    ? due || !run.kernel().equals(kernel)
                    : due && overlaid.contains(run.machine());
        });
    }

    private static Figure with(Figure figure, Panel panel) {
        return new Figure.Single(figure.title(), figure.caption(), panel, figure.marking());
    }

    private static Axis spanning(Axis axis, Span span) {
        return new Axis(axis.quantity(), axis.title(), axis.scale(), span, axis.unit());
    }
}

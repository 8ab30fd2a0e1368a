package dev.rafter.ui.present;

import dev.rafter.chart.Axis;
import dev.rafter.chart.Dot;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Panel;
import dev.rafter.chart.Span;
import dev.rafter.model.Annotation;
import dev.rafter.model.Bytes;
import dev.rafter.model.Machine;
import dev.rafter.model.Origins;
import dev.rafter.model.Performance;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A slide's figure: the rounds so far and nothing of those to come, on axes that have room for them all. */
record Charts(Study study, Place place, LevelChoice level) {
    Figure ofSweep(Sweep sweep, Topic.Picture picture) {
        return switch (picture) {
            case CURVES -> Figures.sweep(study, sweep, null);
            case SCALING -> Figures.scaling(study, sweep, null);
            case TRAJECTORY -> Figures.trajectory(study, sweep, null, level);
        };
    }

    /** With a guess at that round, if one was made at this level. */
    Figure ofRound(Run round, Optional<Guess> guess) {
        List<Run> revealed = place.revealed(study);
        if (revealed.stream().noneMatch(this::plotted)) {
            return ofRoofs(study.machineOf(round), place.recordedNext(study).orElse(round));
        }
        Study staged = guess.filter(
                        made -> made.level() == level && made.suits(study, round) && !made.isKept(study, round))
                .map(made -> only(revealed)
                        .markUp(made.chart(), markup -> markup.with(made.painted(markup.nextId(), round))))
                .orElseGet(() -> only(revealed));
        Figure figure = roofline(staged, round);
        return framed(figure, figure, "");
    }

    /** The rounds so far, if any, under the roofs that the next one will stand under. */
    Figure ofRoofs(@Nullable Machine machine, Run next) {
        List<Run> revealed = place.revealed(study);
        Study staged = only(revealed);
        Figure plain = Figures.roofline(staged, machine, next.threadCount(), null, level);
        return Stream.concat(Stream.of(next), revealed.reversed().stream())
                .filter(this::plotted)
                .findFirst()
                .map(like -> standIn(next, like))
                .map(standIn -> framed(roofline(staged.with(standIn), standIn), plain, standIn.id()))
                .orElseGet(() -> framed(plain, plain, ""));
    }

    /**
     * Roofs follow the selected run, so the next one lends its threads and its kind of work to a run that has none of
     * its measurements. No note of the chart can then give them away.
     */
    private static Run standIn(Run next, Run like) {
        return Run.builder(next.kernel(), next.step())
                .id(next.id())
                .machine(like.machine())
                .threads(next.threads())
                .operations(like.operations())
                .elements(like.elements())
                .bytes(new Bytes(Map.of(), 1.0))
                .origins(new Origins(like.origins().operations(), null))
                .seconds(1.0)
                .build();
    }

    private boolean plotted(Run run) {
        return run.succeeded() && Performance.of(study.machineOf(run), run).isPresent();
    }

    private Figure roofline(Study staged, Run selected) {
        return Figures.roofline(staged, null, 1, selected.id(), level);
    }

    /** The other runs lose their times and not their places, so that all keep their numbers. */
    private Study only(List<Run> rounds) {
        Set<String> shown =
                Stream.concat(rounds.stream(), companions(rounds)).map(Run::id).collect(Collectors.toSet());
        Study staged = study.withRuns(
                study.runs().stream()
                        .map(run -> shown.contains(run.id())
                                ? run
                                : run.toBuilder().seconds(null).build())
                        .toList(),
                List.of());
        for (String chart : study.markups().keySet()) {
            for (Annotation annotation : study.markup(chart).annotations()) {
                if (!inTurn(annotation, shown)) {
                    staged = staged.markUp(chart, markup -> markup.without(annotation.id()));
                }
            }
        }
        return shown.contains(study.baseline()) ? staged : staged.withBaseline(null);
    }

    /** A guess that was kept is of the usual level. */
    private boolean inTurn(Annotation annotation, Set<String> shown) {
        return annotation instanceof Annotation.Guess guess
                ? shown.contains(guess.run()) && level == LevelChoice.AUTO
                : annotation.anchors().stream().allMatch(at -> at.run() == null || shown.contains(at.run()));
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

    /** On the axes of the whole chain, and without the stand-in's dot. */
    private Figure framed(Figure figure, Figure withoutStandIn, String standIn) {
        List<Run> chain = place.topic().rounds(study);
        Panel whole = chain.reversed().stream()
                .filter(this::plotted)
                .findFirst()
                .map(last -> roofline(only(chain), last))
                .orElse(withoutStandIn)
                .main();
        Panel own = figure.main();
        Panel room = standIn.isEmpty() ? own : whole;
        Panel panel = own.with(
                widened(own.x(), whole.x(), room.x()),
                widened(own.y(), whole.y(), room.y()),
                own.elements().stream()
                        .filter(element -> !(element instanceof Dot dot && standIn.equals(dot.runId())))
                        .toList());
        return new Figure.Single(figure.title(), figure.caption(), panel, figure.marking());
    }

    private static Axis widened(Axis axis, Axis one, Axis other) {
        var span = new Span(
                Math.min(one.home().low(), other.home().low()),
                Math.max(one.home().high(), other.home().high()));
        return new Axis(axis.quantity(), axis.title(), axis.scale(), span, axis.unit());
    }
}

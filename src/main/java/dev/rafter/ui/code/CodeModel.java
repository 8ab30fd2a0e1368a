package dev.rafter.ui.code;

import dev.rafter.explain.Names;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.OwnKernel;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which source to show: the selected run's as it ran, or else the chosen step's as it would run. */
final class CodeModel {
    /**
     * @param before the name of the step that it can be held against; empty for the first
     * @param editable the kernel whose editor shows these lines
     */
    record Listing(
            String title,
            String about,
            String before,
            List<CodeLine> lines,
            Margin margin,
            Optional<OwnKernel> editable) {
        static final Listing NONE = new Listing("", "", "", List.of(), Margin.NONE, Optional.empty());

        int marked() {
            return margin.marked();
        }

        /** The index of the line to scroll to: the marked one, the first change from the timed method on, or the busiest. */
        int focus() {
            int timed = first(
                            0,
                            line -> line.text().contains("void run(")
                                    || line.text().contains("__global__"))
                    .orElse(0);
            return first(0, line -> marked() > 0 && line.number() == marked())
                    .or(() -> margin.busiest()
                            .filter(margin.phase()::contains)
                            .flatMap(busiest -> first(0, line -> line.number() == busiest)))
                    .or(() -> first(0, line -> margin.phase().contains(line.number())))
                    .or(() -> first(timed, line -> line.change() != CodeLine.Change.NONE))
                    .or(() -> margin.busiest().flatMap(busiest -> first(0, line -> line.number() == busiest)))
                    .orElse(timed);
        }

        private Optional<Integer> first(int from, Predicate<CodeLine> wanted) {
            return IntStream.range(from, lines.size())
                    .filter(i -> wanted.test(lines.get(i)))
                    .boxed()
                    .findFirst();
        }
    }

    private final Desk desk;

    CodeModel(Desk desk) {
        this.desk = desk;
    }

    Listing listing() {
        return desk.choice()
                .own()
                .text()
                .map(own -> new OwnListing(desk, own).listing())
                .orElseGet(this::builtIn);
    }

    private Listing builtIn() {
        String kernel = desk.choice().kernelId();
        String step = desk.choice().stepId();
        Study study = desk.study();
        Optional<Run> run =
                desk.selection().run().filter(selected -> selected.kernel().equals(kernel));
        Optional<Run> own = run.filter(selected -> selected.step().equals(step));
        Optional<Source> stored = own.flatMap(study::sourceOf);
        Optional<Source> source = stored.or(() -> desk.choice().step().map(KernelInfo.StepInfo::source))
                .filter(known -> !known.text().isEmpty());
        String name = Names.step(kernel, step);
        if (source.isEmpty()) {
            return new Listing(name, Messages.get("ui.code.none"), "", List.of(), Margin.NONE, Optional.empty());
        }
        Optional<KernelInfo.StepInfo> before =
                desk.choice().kernel().flatMap(known -> known.stepBefore(step).or(() -> known.variantBefore(step)));

        List<CodeLine> lines = before.filter(_ -> desk.navigation().difference().get())
                .map(earlier -> CodeLine.difference(asItRan(earlier, run), source.get()))
                .orElseGet(() -> CodeLine.of(source.get()));
        Margin margin = Margin.of(desk, own, source.get().text());
        return new Listing(
                stored.isPresent()
                        ? Messages.get("ui.code.of-run", name, files(source.get()), study.numberOf(own.orElseThrow()))
                        : Messages.get("ui.code.of-step", name, files(source.get())),
                desk.selection()
                        .phase()
                        .filter(_ -> !margin.phase().isEmpty())
                        .map(phase ->
                                Messages.get("phases.code.about", phase.id(), Names.aboutPhase(kernel, phase.id())))
                        .orElseGet(() -> Names.aboutStep(kernel, step)),
                before.map(earlier -> Names.step(kernel, earlier.id())).orElse(""),
                lines,
                margin,
                Optional.empty());
    }

    /** A step may be listed with the classes that do its work, so most of its lines are not in its own file. */
    private static String files(Source source) {
        long more = source.text()
                        .lines()
                        .filter(line -> line.startsWith("package "))
                        .count()
                - 1;
        return more > 0 ? Messages.get("ui.code.joined", source.file(), more) : source.file();
    }

    /** The source of a step in the rounds that led to a run, where it is among them. */
    private Source asItRan(KernelInfo.StepInfo step, Optional<Run> run) {
        return run.map(desk.study()::rounds).orElse(List.of()).reversed().stream()
                .filter(round -> round.step().equals(step.id()))
                .flatMap(round -> desk.study().sourceOf(round).stream())
                .findFirst()
                .orElse(step.source());
    }
}

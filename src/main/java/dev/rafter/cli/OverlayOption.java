package dev.rafter.cli;

import dev.rafter.files.StudyFile;
import dev.rafter.model.Machine;
import dev.rafter.model.Overlays;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * {@code --overlay}: a second machine on the roofline, from the study or from another study's file.
 *
 * @param study with the two machines paired
 * @param first the one that the chart is about
 */
record OverlayOption(Study study, Machine first) {
    /** {@code beforeReading} may refuse another study's file. */
    static OverlayOption of(String typed, StudyPicks picks, ChartPick pick, Consumer<Path> beforeReading) {
        Study study = picks.study();
        Machine first = pick.machine(study);
        List<Machine> named = picks.machines(typed);
        if (named.isEmpty()) {
            if (!new File(typed).isFile()) {
                throw Problem.badInput("export.cli.no-overlay", typed, picks.file(), picks.machineList());
            }
            Path file = Path.of(typed);
            beforeReading.accept(file);
            Study other = StudyFile.read(file);
            Machine second = Overlays.candidate(other, first)
                    .orElseThrow(() -> Problem.badInput("export.cli.overlay-nothing", file, first.name()));
            // The runs of a third machine would be the latest, and take the chart from the first.
            List<Run> itsRuns = other.runs().stream()
                    .filter(run -> other.machineOf(run).sameHardware(second))
                    .toList();
            return pair(Overlays.borrow(study, other.withRuns(itsRuns, other.sweeps())), first, second);
        }
        Optional<Machine> second =
                named.stream().filter(machine -> !machine.sameAs(first)).findFirst();
        if (second.isPresent()) {
            return pair(study, first, second.get());
        }
        // It was only by default that the chart was about the machine named.
        return Overlays.candidate(study, first)
                .filter(_ -> pick.device() == null && pick.run() == null)
                .map(other -> pair(study, other, first))
                .orElseThrow(() -> Problem.badInput("export.cli.overlay-same", first.name()));
    }

    private static OverlayOption pair(Study study, Machine first, Machine second) {
        if (second.roofs().isEmpty()) {
            throw Problem.badInput("export.cli.overlay-bare", second.name());
        }
        return new OverlayOption(Overlays.pair(study, first, second), first);
    }
}

package dev.rafter.ui.kernels;

import dev.rafter.model.Draft;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.kernels.KernelListModel.StepRow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of a user's kernel: its versions in the study, and its draft unless the editor holds one of those. */
record OwnRows(Desk desk) {

    List<StepRow> of(String name) {
        Optional<String> edited = desk.shelf()
                .kernel(name)
                .map(kernel ->
                        desk.writing().versionOf(name, kernel.text().get()).orElse(Draft.STEP));
        List<Run> runs = desk.study().runs().stream()
                .filter(run -> run.kernel().equals(name))
                .toList();
        return Stream.concat(runs.stream().map(Run::step), edited.stream())
                .distinct()
                .map(step -> new StepRow(
                        name,
                        step,
                        0,
                        runs.stream().anyMatch(run -> run.step().equals(step) && run.succeeded()),
                        "",
                        edited.equals(Optional.of(step))))
                .toList();
    }

    /** Whether choosing it leaves the device as it is. */
    boolean suitsDevice(String name) {
        return new Source(name, "").isCuda() != desk.choice().deviceKey().isCpu();
    }
}

package dev.rafter.ui.desk;

import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The ladders of a device that is not here, as far as a study's runs show them. They can be read, but never planned. */
final class RecordedLadders {
    private static final KernelInfo.Footprint NO_FOOTPRINT = new KernelInfo.Footprint(0, "", 0);
    private static final Source NO_SOURCE = new Source("", "");

    private RecordedLadders() {}

    /** Kernels and steps come in the order of the rounds, since a sweep may have been of any step. */
    static List<KernelInfo> of(Study study, DeviceKey device) {
        var steps = new LinkedHashMap<String, Map<String, KernelInfo.StepInfo>>();
        List<Run> roundsFirst = study.runs().stream()
                .sorted(Comparator.comparing(run -> study.sweepOf(run).isPresent()))
                .toList();
        for (Run run : roundsFirst) {
            if (run.version() == null && DeviceKey.of(study, run).equals(device)) {
                var step = new KernelInfo.StepInfo(
                        run.step(), run.answers(), false, study.sourceOf(run).orElse(NO_SOURCE));
                steps.computeIfAbsent(run.kernel(), _ -> new LinkedHashMap<>()).put(run.step(), step);
            }
        }
        return steps.entrySet().stream()
                .map(kernel -> new KernelInfo(
                        kernel.getKey(),
                        Messages.get("ui.kernels.recorded"),
                        List.of(),
                        List.of(),
                        NO_FOOTPRINT,
                        List.copyOf(kernel.getValue().values())))
                .toList();
    }
}

package dev.rafter.lesson;

import dev.rafter.model.Machine;
import dev.rafter.model.Study;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/** What a playing of a lesson has measured so far. It never holds the results of two machines. */
public final class Results {
    private final Map<Measure, Result> kept = new LinkedHashMap<>();

    /** By name: those that the lesson still asks for and the study still has, the latest last. */
    public SequencedMap<String, Result> of(Lesson lesson, Study study) {
        var results = new LinkedHashMap<String, Result>();
        Set<Measure> asked = Set.copyOf(lesson.measures());
        kept.forEach((measure, result) -> result.in(study)
                .filter(_ -> asked.contains(measure))
                .ifPresent(now -> results.put(measure.name(), now)));
        return results;
    }

    public void put(Measure measure, Result result, Study study) {
        Machine machine = study.machineOf(result.run());
        kept.values()
                .removeIf(other -> other.in(study)
                        .filter(now -> Facts.sameDevice(machine, study.machineOf(now.run())))
                        .isEmpty());
        if (kept.containsKey(measure)) {
            forget(measure);
        }
        kept.put(measure, result);
    }

    /** The rounds that followed it go too, or the text would compare other runs than the chart's arrows do. */
    private void forget(Measure measure) {
        kept.remove(measure);
        kept.keySet().stream()
                .filter(later -> measure.name().equals(later.after()))
                .toList()
                .forEach(this::forget);
    }
}

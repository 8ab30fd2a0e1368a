package dev.rafter.ui.present;

import dev.rafter.model.Performance;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a presentation stands.
 *
 * @param shown how many rounds have been revealed; 0 for the bare roofs
 * @param guessing whether the class is guessing at the round after those
 */
record Place(Topic topic, int shown, boolean guessing) {
    static Place startOf(Topic topic) {
        return new Place(topic, 0, false);
    }

    Place at(int round) {
        return new Place(topic, round, false);
    }

    Place beforeReveal() {
        return new Place(topic, shown, true);
    }

    List<Run> revealed(Study study) {
        return topic.rounds(study).stream().limit(shown).toList();
    }

    /** The latest round in sight. */
    Optional<Run> round(Study study) {
        return revealed(study).reversed().stream().findFirst();
    }

    /** A round whose precision tells the units of the next: that one itself, or else the latest that has a dot. */
    Optional<Performance> kindOfWork(Study study) {
        return Stream.concat(recordedNext(study).stream(), revealed(study).reversed().stream())
                .flatMap(run -> Performance.of(study.machineOf(run), run).stream())
                .findFirst();
    }

    /** The next round, if the study has it. */
    Optional<Run> recordedNext(Study study) {
        return topic.rounds(study).stream().skip(shown).findFirst();
    }
}

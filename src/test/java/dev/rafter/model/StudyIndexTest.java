package dev.rafter.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StudyIndexTest {
    @Property(seed = "1", tries = 40)
    void afterAnyChangesALookUpFindsWhatAWalkWould(@ForAll Random random) {
        Study study = Study.EMPTY.with(Constructed.desktop(2));
        for (int step = 0; step < 30; step++) {
            study = changed(study, random);
            List<Run> runs = new ArrayList<>(study.runs());
            assertThat(runs).extracting(Run::id).doesNotHaveDuplicates();
            assertThat(study.run(study.nextRunId())).isEmpty();
            assertThat(study.withRuns(runs, new ArrayList<>(study.sweeps())))
                    .isEqualTo(study)
                    .hasSameHashCodeAs(study);
            for (int i = 0; i < runs.size(); i++) {
                Run run = runs.get(i);
                assertThat(study.run(run.id())).containsSame(run);
                assertThat(study.numberOf(run)).isEqualTo(i + 1);
                assertThat(study.sweepOf(run))
                        .isEqualTo(study.sweeps().stream()
                                .filter(sweep -> sweep.runs().contains(run.id()))
                                .findFirst());
            }
        }
    }

    private static Study changed(Study study, Random random) {
        Run fresh = Constructed.run(1, 1e9).id(study.nextRunId()).build();
        if (study.runs().isEmpty()) {
            return study.with(fresh);
        }
        Run any = study.runs().get(random.nextInt(study.runs().size()));
        return switch (random.nextInt(5)) {
            case 0 -> study.without(any);
            case 1 -> study.change(any.id(), run -> run.seconds(random.nextDouble()));
            case 2 -> study.with(fresh).withRunIn(new Sweep("s" + random.nextInt(3), "n", List.of()), fresh);
            case 3 -> study.runs().size() < 10 ? study.plus(study) : study;
            default -> study.with(fresh.toBuilder().parent(any.id()).build());
        };
    }
}

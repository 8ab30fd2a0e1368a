package dev.rafter.worker;

import dev.rafter.files.StudyFile;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Machine;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The real worker, except that it reports the roofs in a study instead of taking many seconds to measure them. */
public final class ReplayedRoofs {
    private ReplayedRoofs() {}

    /** Their measuring lasts until the study exists. */
    public static Workers from(Path study) {
        return QuickWorkers.of(ReplayedRoofs.class.getName(), "-Droofs=" + study);
    }

    public static void main(String[] args) throws IOException {
        Link.serve((job, events) -> {
            if (job instanceof Job.MeasureRoofs) {
                Path study = Path.of(System.getProperty("roofs"));
                while (!Files.exists(study)) {
                    Thread.sleep(50);
                }
                Machine machine = StudyFile.read(study).machines().getFirst();
                events.accept(new Event.RoofsSoFar(
                        machine.roofs().stream()
                                .filter(roof -> !roof.theoretical())
                                .toList(),
                        machine.core(),
                        1));
            } else {
                Worker.handle(job, events);
            }
        });
    }
}

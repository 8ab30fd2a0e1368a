package dev.rafter.ui;

import dev.rafter.files.KernelFolder;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.SharedRoofs;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Bytes;
import dev.rafter.model.Check;
import dev.rafter.model.Discovery;
import dev.rafter.model.Finding;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Precision;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.ui.desk.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** One lab with measured roofs for all the window's tests, and made-up runs for those that test decisions. */
public final class Fixtures {
    private static Lab lab;

    private Fixtures() {}

    public static synchronized Lab lab() {
        if (lab == null) {
            try {
                Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "window-tests");
                SharedRoofs.storeIn(folder);
                lab = new Lab(folder, folder, QuickWorkers.STANDARD, Effort.BRIEF);
            } catch (IOException failed) {
                throw new AssertionError(failed);
            }
        }
        return lab;
    }

    public static Machine machine() {
        try {
            return lab().roofs().stored().orElseThrow();
        } catch (InterruptedException stopped) {
            throw new AssertionError(stopped);
        }
    }

    /** A desk with no window, which knows the kernels and has this study open on its last run. */
    public static Desk desk(Study study, Discovery... gpus) throws InterruptedException {
        var front = new LinkedBlockingQueue<Runnable>();
        Desk desk = Desk.of(lab(), _ -> List.of(gpus), new KernelFolder(Path.of("target", "no-kernels")), front::add);
        desk.host().start();
        while (desk.host().gpus().pending().get()) {
            front.take().run();
        }
        desk.open(study, null);
        return desk;
    }

    /** A counted run of matmul with n=100, and findings that each allow a gain of 2. */
    public static Run round(int number, String step, double seconds, String... findings) {
        return Run.builder("matmul", step)
                .id("r" + number)
                .parent(number == 1 ? null : "r" + (number - 1))
                .machine("m1")
                .threads(1)
                .params(Map.of("n", "100"))
                .seconds(seconds)
                .operations(Map.of(Precision.FP64, 2e6))
                .bytes(new Bytes(Map.of(Level.L1, 1.6e7, Level.L2, 8e6), 3.2e5))
                .check(Check.PASSED)
                .findings(Stream.of(findings)
                        .map(id -> new Finding(id, 2, 2, null, null, Map.of()))
                        .toList())
                .build();
    }

    public static Study study(Run... runs) {
        Study study = Study.EMPTY.with(machine());
        for (Run run : runs) {
            study = study.with(run);
        }
        return study;
    }
}

package dev.rafter.cli;

import static dev.rafter.cli.Shell.rafter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.files.SourceFile;
import dev.rafter.files.StudyFile;
import dev.rafter.lab.Request;
import dev.rafter.model.ConstructedEdits;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.Inventory;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's file, through real workers. */
class OwnFileTest {
    private static final String KERNEL = """
            public class Scale implements Runnable {
                final double[] x = new double[1000], y = new double[1000];
                public Scale() { java.util.Arrays.fill(x, 3); System.out.println("ready\\033[2J"); }
                public void run() {
                    for (int i = 0; i < x.length; i++) y[i] = 2 * x[i];
                }
            }
            """;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void whatIsNoKernelIsRefusedWithItsCause() throws IOException {
        rafter("run", folder).refused("is a folder");
        rafter("run", file("Scale.cpp", KERNEL)).refused("ends in .java, .c or .cu");
        rafter("run", folder.resolve("a: b.JAVA")).refused("There is no file", "a: b.JAVA");
        rafter("run", file("Unsaved.java", "\n")).refused("Unsaved.java: The file is empty");
        Path file = file("Scale.java", KERNEL);
        rafter("run", file, "--rebuild sometimes").refused("auto, always, never");
        rafter("run", file, "--tolerance 5").refused("--tolerance must be from 0 to 1");
        rafter("refine matmul", file).refused("one built-in kernel, or several");
    }

    @Test
    void aCompileErrorHasItsLineAndACaret() throws IOException {
        rafter("run", file("Scale.java", KERNEL.replace("2 * x[i]", "2 * z[i]")), "--json")
                .refused(
                        "Scale.java:5: cannot find symbol",
                        "2 * z[i];\n".replace("\n", System.lineSeparator()) + " ".repeat(54) + "^");
    }

    @Test
    void aGpuFileWithNoGpuSaysSo() throws IOException {
        var shell = new Shell();
        shell.workers = ConstructedWorker.WITHOUT_GPUS;
        shell.run("run", file("saxpy.cu", "")).refused("no CUDA or OpenCL device");
    }

    @Test
    void theWindowOpensWithTheFile() throws IOException {
        var shell = new Shell();
        shell.display = new Display("Linux", Map.of("DISPLAY", ":0"));
        Path file = file("Scale.java", KERNEL);
        shell.run(file).done();
        assertThat(shell.opened).containsExactly(Optional.of(file));
    }

    @Test
    void jsonHasOnlyTheNewRunWhichFollowsTheLastOneThatStands() throws IOException {
        Path study = folder.resolve("scale.rafter");
        Shell.Result first = Shell.measure("run", file("a: b.java", KERNEL), "--study", study)
                .done();
        assertThat(first.out()).contains("| ready").doesNotContain("\033");

        Shell.Result wrong = rafter("run", file("a: b.java", KERNEL.replace("2 *", "3 *")), "--json --study", study);
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.list("runs"))
                .singleElement()
                .satisfies(run -> assertThat(Stream.of("id", "parent", "step", "check")
                                .map(field -> run.get(field).getAsString()))
                        .containsExactly("r2", "r1", "version-2", "failed"));
        assertThat(StudyFile.read(file("printed.rafter", wrong.out())).runs()).hasSize(1);
        assertThat(StudyFile.read(study).runs()).extracting(Run::parent).containsExactly(null, "r1");
    }

    @Test
    void leavingTheSetUpOutOfTheTimeStartsANewRoundOne() throws IOException {
        Path study = folder.resolve("part.rafter");
        Path file = file("Part.java", "void fill(int[] a) { a[0] = 1; } void main() { fill(new int[9]); }");
        Shell.measure("run", file, "--study", study).done();
        assertThat(rafter("run", file, "--method fill --study", study).done().err())
                .contains("new round 1");
        assertThat(StudyFile.read(study).runs()).extracting(Run::parent).containsExactly(null, null);
    }

    @Test
    void aRestartFollowsOnlyItsOwnRounds() {
        Path study = folder.resolve("sum.rafter");
        StudyFile.write(study, ConstructedEdits.study(Examples.machine()));
        var options = new MeasuringOptions();
        options.study = study;
        var nowhere = OutputStream.nullOutputStream();
        var recording = new Recording(new Shell().context(nowhere, nowhere), options);
        var draft = new Draft(Inspection.failed(new Source(ConstructedEdits.NAME, ""), List.of()));
        var workload = new Workload(
                new Inventory(Examples.HARDWARE, 1L << 32, List.of()),
                draft.kernel(ConstructedEdits.NAME),
                Request.of(ConstructedEdits.NAME),
                Path.of(ConstructedEdits.NAME));
        var rounds = new RoundOptions();
        assertThat(rounds.next(recording, workload).parent()).isEqualTo("r2");
        rounds.restart = true;
        assertThat(rounds.next(recording, workload).parent()).isNull();
        recording
                .notebook()
                .update(all ->
                        all.with(all.runs().getFirst().toBuilder().id("r3").build()));
        assertThat(recording.save()).isTrue();
        assertThat(rounds.next(recording, workload).parent()).isEqualTo("r3");
    }

    @Test
    void aWatchOutlivesAFailureAndRunsEachSave() throws Exception {
        Path file = file("Scale.java", "broken");
        var err = new ByteArrayOutputStream();
        Context context = new Shell().context(OutputStream.nullOutputStream(), err);
        var seen = new LinkedBlockingQueue<String>();
        var watching = new FutureTask<Void>(() -> {
            new Watch(file, context.terminal(), new Recording(context, new MeasuringOptions())).run(() -> {
                seen.add(SourceFile.read(file).text());
                throw Problem.badInput("lab.as-said", "It does not compile.");
            });
            return null;
        });
        Thread thread = Thread.ofPlatform().start(watching);
        try {
            assertThat(seen.poll(30, TimeUnit.SECONDS)).isEqualTo("broken");
            Files.move(file("saving", "saved by a rename"), file, StandardCopyOption.REPLACE_EXISTING);
            assertThat(seen.poll(30, TimeUnit.SECONDS)).isEqualTo("saved by a rename");
        } finally {
            thread.interrupt();
        }
        assertThatThrownBy(watching::get).hasCauseInstanceOf(InterruptedException.class);
        assertThat(seen).isEmpty();
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("It does not compile.", "Watching");
    }
}

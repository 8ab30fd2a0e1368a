package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rafter.chart.Studies;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryFolderTest {
    private static final Study STUDY = Studies.ladder(2);
    private static final RecoveryCopy.Origin ORIGIN =
            new RecoveryCopy.Origin("/aulas/lição.rafter", new Stamp("then", 7), "lição.rafter");

    @TempDir
    Path folder;

    /** Another window, as far as the copy goes. It writes one, says so, and waits to be killed. */
    static final class Holder {
        static void main(String[] arguments) throws IOException {
            try (RecoveryCopy copy = new RecoveryFolder(Path.of(arguments[0])).create()) {
                copy.write(STUDY, ORIGIN);
                System.out.println("written");
                System.in.read();
            }
        }
    }

    /** Replaces a study with a larger one, and prints what came of it. */
    static final class Saver {
        static void main(String[] arguments) {
            try {
                StudyFile.write(
                        Path.of(arguments[0]), STUDY.withSource("long", new Source("Long.java", "x".repeat(200_000))));
            } catch (Problem problem) {
                System.out.println(problem.getMessage());
            }
        }
    }

    @Test
    void aCopyBelongsToItsProcessUntilThatIsKilled() throws IOException, InterruptedException {
        var recovery = new RecoveryFolder(folder);
        Process window = java(List.of(), Holder.class, folder);
        try {
            assertThat(window.inputReader().readLine()).isEqualTo("written");
            assertThat(recovery.left()).isEmpty();
        } finally {
            window.destroyForcibly().waitFor();
        }

        RecoveryFolder.Left left = recovery.left().getFirst();
        assertThat(left.origin()).isEqualTo(ORIGIN);
        try (RecoveryCopy copy = recovery.claim(left).orElseThrow()) {
            assertThat(recovery.claim(left)).isEmpty();
            assertThat(copy.read()).isEqualTo(STUDY);
            copy.delete();
        }
        assertThat(recovery.claim(left)).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDamagedNoteCostsOnlyTheName() throws IOException {
        var recovery = new RecoveryFolder(folder);
        try (RecoveryCopy copy = recovery.create()) {
            copy.write(STUDY, ORIGIN);
            Files.writeString(copy.place().resolve("origin.json"), "{\"file\": [");
            assertThat(copy.origin()).isEqualTo(RecoveryCopy.Origin.NONE);
            assertThat(copy.read()).isEqualTo(STUDY);
        }
    }

    @Test
    void aWriteThatRunsOutOfRoomLeavesTheEarlierFileWhole() throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs a shell to limit the size of files");
        Path file = folder.resolve("a.rafter");
        StudyFile.write(file, STUDY);
        Process saver = java(List.of("/bin/sh", "-c", "ulimit -f 64; exec \"$@\"", "sh"), Saver.class, file);
        assertThat(saver.inputReader().readLine()).contains("a.rafter");
        saver.waitFor();
        assertThat(StudyFile.read(file)).isEqualTo(STUDY);
        assertThat(folder.toFile().list()).containsExactly("a.rafter");
    }

    private static Process java(List<String> before, Class<?> main, Path argument) throws IOException {
        var command = new ArrayList<>(before);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                argument.toString()));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @Test
    void aFolderThatCannotBeMadeIsExplainedInWords() throws IOException {
        Path taken = Files.writeString(folder.resolve("kernels"), "mine");
        assertThatThrownBy(() -> new KernelFolder(taken).setAside("A.java", "text"))
                .isInstanceOf(Problem.class)
                .hasMessageNotContaining("Exception");
        assertThat(Stream.of(
                                new NoSuchFileException("a"),
                                new AccessDeniedException("a"),
                                new FileAlreadyExistsException("a"),
                                new IOException())
                        .map(AtomicFile::reason))
                .doesNotHaveDuplicates()
                .noneMatch(reason -> reason.contains("Exception"));
    }
}

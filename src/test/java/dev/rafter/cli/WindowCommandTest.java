package dev.rafter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowCommandTest {
    private final Shell shell = new Shell();

    @TempDir
    Path folder;

    @Test
    void withNoDisplayItPointsToTheCommandLine() {
        Shell.Result result = shell.run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("no display", "./rafter refine matmul");
        assertThat(shell.opened).isEmpty();
    }

    @Test
    void aDisplayThatWillNotOpenPointsThereToo() {
        shell.display = new Display("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0"));
        shell.window = _ -> {
            throw new IllegalStateException(new UnsupportedOperationException("Unable to open DISPLAY"));
        };
        Shell.Result result = shell.run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains("(Unable to open DISPLAY)", "./rafter refine matmul")
                .doesNotContain("Exception");
    }

    @Test
    void itOpensEmptyOrOnAStudyOfAnyName() {
        shell.display = new Display("Mac OS X", Map.of());
        Path study = folder.resolve("my results.json");
        StudyFile.write(study, Study.EMPTY);
        shell.run().done();
        shell.run(study).done();
        assertThat(shell.opened).containsExactly(Optional.empty(), Optional.of(study));
    }

    @Test
    void aMissingStudyOpensNothing() {
        shell.display = new Display("Linux", Map.of("DISPLAY", ":0"));
        shell.run(folder.resolve("gone.rafter")).refused("no such file");
        assertThat(shell.opened).isEmpty();
    }
}

package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWithFolderTest {
    @TempDir
    Path home;

    private void write(String text, String... figures) {
        var linked = new LinkedHashMap<String, byte[]>();
        for (String name : figures) {
            linked.put(name, bytes(text + " " + name));
        }
        FileWithFolder.write(home.resolve("r.md"), bytes(text), "r-figures", linked);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void aSecondWritingReplacesItsOwnFilesAndLeavesTheOthers() throws IOException {
        write("old", "a.svg");
        Files.writeString(home.resolve("r-figures/photo.png"), "mine");
        write("new", "a.svg", "b.svg");
        assertThat(home.resolve("r.md")).hasContent("new");
        assertThat(home.resolve("r-figures/a.svg")).hasContent("new a.svg");
        assertThat(home.resolve("r-figures").toFile().list()).containsExactlyInAnyOrder("a.svg", "b.svg", "photo.png");
    }

    @Test
    void whenTheTextCannotBeWrittenTheOldFiguresComeBack() throws IOException {
        write("old", "a.svg");
        Path folder = home.resolve("r-figures");
        assertThatThrownBy(() -> new FileWithFolder(folder)
                        .replace(Map.of("a.svg", bytes("new"), "b.svg", bytes("new")), () -> {
                            assertThat(folder.resolve("a.svg")).hasContent("new");
                            throw Problem.failed("files.write.failed", "r.md", "No space left on device");
                        }))
                .hasMessageContaining("No space left");
        assertThat(folder.resolve("a.svg")).hasContent("old a.svg");
        assertThat(folder.toFile().list()).containsExactly("a.svg");
    }

    @Test
    void aFigureThatCannotBeReplacedLeavesAllAsTheyWere() throws IOException {
        write("old", "a.svg");
        Files.createDirectory(home.resolve("r-figures/b.svg"));
        assertThatThrownBy(() -> write("new", "a.svg", "b.svg")).isInstanceOf(Problem.class);
        assertThat(home.resolve("r.md")).hasContent("old");
        assertThat(home.resolve("r-figures/a.svg")).hasContent("old a.svg");
    }

    @Test
    void aFirstWritingThatFailsLeavesNoFolder() {
        assertThatThrownBy(() -> write("new", "a.svg", "no-such-folder/b.svg")).isInstanceOf(Problem.class);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aFileWithTheFoldersNameIsKept() throws IOException {
        Files.writeString(home.resolve("r-figures"), "mine");
        assertThatThrownBy(() -> write("new", "a.svg")).hasMessageContaining("a file has that name");
        assertThat(home.toFile().list()).containsExactly("r-figures");
    }
}

package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFileTest {
    @TempDir
    Path folder;

    @Test
    void anEditIsWrittenBackWithTheFilesOwnLineEnds() throws IOException {
        Path windows = Files.writeString(folder.resolve("A.java"), "a\r\nb\r\n");
        SourceFile.rewrite(windows, SourceFile.read(windows).text() + "c\n");
        assertThat(Files.readString(windows)).isEqualTo("a\r\nb\r\nc\r\n");

        Path gone = folder.resolve("B.java");
        SourceFile.rewrite(gone, "a\nb\n");
        assertThat(Files.readString(gone)).isEqualTo("a\nb\n");
    }
}

package dev.rafter.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.text.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttachmentTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 65_535, 65_536, 65_537, 200_000})
    void theContentArrivesWholeAndLeavesTheStreamAtItsEnd(int size) throws IOException {
        Attachment file = describe(content(size));
        InputStream sent = sent(file);

        assertThat(file.receive(sent)).isEqualTo(content(size));
        assertThat(sent.available()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 99_999, 100_000, 100_001})
    void aFileThatChangedOnTheWayIsNoticed(int sizeNow) throws IOException {
        Attachment file = describe(content(100_000));
        Files.write(Path.of(file.path()), new byte[sizeNow]);

        assertThatThrownBy(() -> file.receive(sent(file)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("data.csv");
    }

    private Attachment describe(byte[] content) throws IOException {
        Path path = Files.write(folder.resolve("data.csv"), content);
        return new Attachment(
                path.toString(),
                "data.csv",
                content.length,
                Attachment.digestOf(new ByteArrayInputStream(content)),
                1e9);
    }

    private static InputStream sent(Attachment file) throws IOException {
        var pipe = new ByteArrayOutputStream();
        file.send(pipe);
        return new ByteArrayInputStream(pipe.toByteArray());
    }

    private static byte[] content(int size) {
        byte[] content = new byte[size];
        new Random(size).nextBytes(content);
        return content;
    }
}

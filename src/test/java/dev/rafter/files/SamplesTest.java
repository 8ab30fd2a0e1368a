package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples are real recordings in a released format. Whatever else changes, they must go on opening whole. */
class SamplesTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("samples"))) {
            return files.filter(file -> file.toString().endsWith(StudyFile.EXTENSION))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyStoredFieldSurvivesOpeningAndSaving(Path sample) throws IOException {
        JsonElement stored = JsonParser.parseString(Files.readString(sample));

        assertThat(JsonParser.parseString(StudyFile.toJson(StudyFile.read(sample))))
                .isEqualTo(stored);
    }
}

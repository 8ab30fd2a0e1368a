package dev.rafter.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.files.SourceFile;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Check;
import dev.rafter.model.Finding;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's rules on a real recording of the pairs in {@code samples}, so that no time is taken here. */
class SamplePairsTest {
    private static final Path SAMPLES = Path.of("samples");
    private static final Study RECORDING = StudyFile.read(SAMPLES.resolve("findings-zen3.rafter"));

    static List<String> pairs() throws IOException {
        try (Stream<Path> folders = Files.list(SAMPLES)) {
            return folders.filter(folder -> Files.exists(folder.resolve("Wrong.java")))
                    .map(folder -> folder.getFileName().toString())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void theWrongOneGetsItsFindingFirstOrSecondAndTheRightOneDoesNot(String id) {
        assertThat(findings(recorded(id, "Wrong.java")).limit(2)).contains(id);
        Run right = recorded(id, "Right.java");
        assertThat(findings(right)).isNotEmpty().doesNotContain(id);
        assertThat(right.check()).isNotEqualTo(Check.FAILED);
    }

    @Test
    void everyCauseHasAPair() throws IOException {
        List<String> titled = ResourceBundle.getBundle("messages.advice").keySet().stream()
                .filter(key -> key.matches("advice\\.[\\w-]+\\.title"))
                .map(key -> key.split("\\.", -1)[1])
                .filter(id -> !List.of(Finding.AT_ROOF, Finding.UNEXPLAINED).contains(id))
                .toList();

        assertThat(pairs()).containsExactlyInAnyOrderElementsOf(titled);
    }

    private static Run recorded(String id, String file) {
        Source source = SourceFile.read(SAMPLES.resolve(id).resolve(file));
        return RECORDING.runs().stream()
                .filter(run -> RECORDING.sourceOf(run).equals(Optional.of(source)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        id + "/" + file + " has changed: record it with ./rafter benchmark samples"));
    }

    private static Stream<String> findings(Run run) {
        return Advisor.findings(RECORDING.machineOf(run), run).stream().map(Finding::id);
    }
}

package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyFileTest {
    @TempDir
    Path folder;

    @Test
    void aSavedStudyOpensAsItWas() {
        Path file = folder.resolve("lab.rafter");
        StudyFile.write(file, Studies.full());
        assertThat(StudyFile.read(file)).isEqualTo(Studies.full());
    }

    @Test
    void theContractsFieldsAreWrittenUnderTheirNames() {
        JsonObject contract = JsonParser.parseString(Studies.CONTRACT).getAsJsonObject();
        contract.remove("traces");
        assertHolds(JsonParser.parseString(StudyFile.toJson(Studies.parse(Studies.CONTRACT))), contract);
    }

    @Test
    void aParentThatIsNotInTheFileCannotBeClaimedByALaterRun() {
        Study study = Studies.parse(Studies.CONTRACT.replace("\"parent\": \"r1\"", "\"parent\": \"r3\""));
        assertThat(study.nextRunId()).isEqualTo("r3");
        assertThat(study.runs().getLast().parent()).isNull();
    }

    @Test
    void idsMayDifferInCaseAndSpaces() {
        assertThat(Studies.parse(
                        Studies.CONTRACT.replace("\"compute\"", "\" Compute\"").replace("measured", "Measured ")))
                .isEqualTo(Studies.parse(Studies.CONTRACT));
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsMakeNoDifference() {
        assertThat(Studies.parse("\uFEFF" + Studies.CONTRACT.replace("\n", "\r\n")))
                .isEqualTo(Studies.parse(Studies.CONTRACT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                         | the file is empty
            n,seconds                                  | not a Rafter study
            [1]                                        | not a Rafter study
            {"name": "a package"}                      | not a Rafter study
            {"format": "png"}                          | not a Rafter study
            {"format": 1, "runs": [{"id": "r           | ends too early
            {"format": 1, "runs": [{}, {"id": 'r'}]}   | not valid JSON near runs[1].id
            {"format": 1} {"format": 1}                | more text after the end
            {"runs": "reshaped", "format": 2}          | in format 2, from a newer Rafter
            """)
    void aFileThatIsNoStudyIsRefusedAndLeftAlone(String content, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("lab.rafter"), content);
        assertRefused(file, cause);
        assertThat(Files.readString(file)).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "id": "r2"          | "id": "r1"                  | runs[1] repeats the id “r1”
            "id": "m1"          | "id": "m7"                  | runs[0] names the machine “m1”
            "parent": "r1"      | "parent": "r2"              | runs[1].parent names the run “r2”
            "id": "r1"          | "id": "r1", "parent": "r2"  | runs[0].parent names the run “r2”
            "kernel": "matmul", | ''                          | runs[1].kernel is missing
            "seconds": 3.9      | "seconds": "3,9"            | runs[1].seconds holds the wrong sort
            "seconds": 3.9      | "seconds": 1e999            | runs[1].seconds holds the wrong sort
            "seconds": 3.9      | "seconds": "NaN"            | runs[1].seconds holds the wrong sort
            "seconds": 3.9      | "seconds": -3.9             | runs[1].seconds is -3.9
            "seconds": 3.9      | "samples": [1, 0]           | runs[1].samples[1] is 0.0
            "L2": 6.9e10        | "L2": -1                    | runs[1].bytes.L2 is -1.0
            "L2": 6.9e10        | "L2": 1e999                 | runs[1].bytes holds the wrong sort
            "perSecond": 4.8e10 | "perSecond": 0              | machines[0].roofs[0].perSecond is 0.0
            "perSecond": 4.8e10 | "perSecond": 1e999          | machines[0].roofs[0].perSecond holds the wrong sort
            "threads": 1        | "threads": 0                | machines[0].roofs[0].threads is 0
            "threads": 1        | "threads": 1.5              | machines[0].roofs[0].threads holds the wrong sort
            "threads": 1        | "threads": 4294967297       | machines[0].roofs[0].threads holds the wrong sort
            """)
    void damageIsNamedByItsField(String sound, String damaged, String cause) throws IOException {
        assertRefused(Files.writeString(folder.resolve("lab.rafter"), Studies.CONTRACT.replace(sound, damaged)), cause);
    }

    @Test
    void whatCannotBeReadIsRefused() throws IOException {
        Path file = folder.resolve("lab.rafter");
        assertRefused(file, "no such file");
        assertRefused(folder, "it is a folder");
        assertRefused(Files.writeString(file, Studies.CONTRACT, StandardCharsets.UTF_16), "not UTF-8");
        assertRefused(Files.writeString(file, "{\"format\": 1, \"x\": " + "[".repeat(100_000)), "64 levels deep");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(StudyFile.MOST_BYTES + 1L);
        }
        assertRefused(file, "larger than 512 MiB");
    }

    @Test
    void twentyThousandRunsFit() throws IOException {
        Run full = Studies.full().runs().getLast();
        Path file = folder.resolve("many.rafter");
        StudyFile.write(file, chain(full, 200));
        assertThat(100 * Files.size(file)).isLessThan(StudyFile.MOST_BYTES);

        Study many = chain(
                Run.builder(full.kernel(), full.step())
                        .machine(full.machine())
                        .seconds(1.0)
                        .build(),
                20_000);
        StudyFile.write(file, many);
        assertThat(StudyFile.read(file).equals(many)).isTrue();
    }

    private static Study chain(Run run, int length) {
        Study one = Studies.full();
        List<Run> runs = IntStream.rangeClosed(1, length)
                .mapToObj(i -> run.toBuilder()
                        .id("r" + i)
                        .parent(i == 1 ? null : "r" + (i - 1))
                        .build())
                .toList();
        return new Study(Study.FORMAT, one.machines(), runs, one.sweeps(), one.targets(), one.sources());
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> StudyFile.read(file))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem -> assertThat(problem.isBadInput()).isTrue())
                .hasMessageContainingAll(file.toString(), cause);
    }

    private static void assertHolds(JsonElement written, JsonElement promised) {
        if (promised.isJsonObject()) {
            promised.getAsJsonObject().asMap().forEach((name, value) -> {
                assertThat(written.getAsJsonObject().keySet()).contains(name);
                assertHolds(written.getAsJsonObject().get(name), value);
            });
        } else if (promised.isJsonArray()) {
            for (int i = 0; i < promised.getAsJsonArray().size(); i++) {
                assertHolds(
                        written.getAsJsonArray().get(i),
                        promised.getAsJsonArray().get(i));
            }
        } else {
            assertThat(written).isEqualTo(promised);
        }
    }
}

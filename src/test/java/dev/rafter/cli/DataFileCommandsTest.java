package dev.rafter.cli;

import static dev.rafter.cli.Shell.measure;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's file, all the way from the command line to a worker and into a study. */
class DataFileCommandsTest {
    private static final String MATRIX = """
            %%MatrixMarket matrix coordinate real symmetric
            3 3 3
            1 1 2.5
            3 1 -4
            3 3 1D1
            """;

    @TempDir
    Path folder;

    @Test
    void aGzippedMatrixIsMeasuredAndTheStudyNeedsNoFile() throws IOException {
        Path file = folder.resolve("my matrix.mtx.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(MATRIX.getBytes(StandardCharsets.UTF_8));
        }
        Path study = folder.resolve("matrix.rafter");

        JsonObject run = measure("run spmv:csr --json --study", study, "--set", input(file))
                .done()
                .list("runs")
                .getFirst();

        assertThat(run.get("check").getAsString()).isEqualTo("passed");
        assertThat(run.getAsJsonObject("results").get("entries").getAsDouble()).isEqualTo(4);
        assertThat(run.getAsJsonObject("results").get("sum").getAsDouble()).isEqualTo(2.5 - 4 - 4 + 10);
        assertThat(run.getAsJsonObject("operations").get("fp64").getAsDouble()).isEqualTo(2 * 4);
        assertThat(run.getAsJsonObject("params").keySet()).containsExactlyInAnyOrder("input", "input-digest");

        Files.delete(file);
        Path table = folder.resolve("runs.csv");
        Shell.rafter("export", study, "-o", table).done();
        assertThat(table).content().contains("my matrix.mtx.gz");
    }

    @Test
    void aFaultIsRefusedWithFileLineAndCauseBeforeAStudyIsMade() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.mtx"), MATRIX.replace("3 1 -4", "7 1 -4"));
        Path study = folder.resolve("none.rafter");

        measure("run spmv --study", study, "--set", input(file)).refused("bad.mtx", "line 4", "row 7 is outside");
        assertThat(study).doesNotExist();
    }

    @Test
    void settingsThatDoNotGoTogetherAreRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.mtx"), MATRIX);

        measure("run spmv --set", input(folder.resolve("absent.mtx"))).refused("absent.mtx");
        measure("run spmv --set", input(folder)).refused(folder.toString());
        measure("run spmv --set n=5 --set", input(file)).refused("generated");
        measure("run c45 --set target=play").refused("target", "input");
        measure("run", file).refused("a.mtx", "run spmv --set input=FILE");
        measure("run spmv --beside cart").refused("cart");
    }

    @Test
    void twoLearnersStandSideBySideOnOneTable() throws IOException {
        var table = new StringBuilder("ripe;weight\r\n");
        for (int row = 0; row < 40; row++) {
            table.append(row < 15 ? "no;" : "yes;").append(row).append(",5\r\n");
        }
        Path file = Files.writeString(folder.resolve("fruit.csv"), table);

        assertThat(measure("run c45:columns --beside cart --set target=RIPE --set", input(file))
                        .done()
                        .words())
                .contains("weight <= 14.5: no (15.0)", "weight < 15: no", "On the same data: ", "Leaves 2 2");
    }

    /** As a path, which the shell keeps in one piece. */
    private static Path input(Path file) {
        return Path.of("input=" + file);
    }
}

package dev.rafter.worker.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Level;
import dev.rafter.model.Site;
import dev.rafter.worker.count.steps.Accesses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InstrumentationTest {
    private static List<Site> accesses() {
        return Machines.count(Accesses.class, Map.of(), 1, Machines.THREE_LEVELS, Machines.WHOLE)
                .sites();
    }

    private static String sourceLine(Class<?> type, int line) throws IOException {
        return Files.readAllLines(Path.of("src/test/java", type.getName().replace('.', '/') + ".java"))
                .get(line - 1);
    }

    @Test
    void everyKindOfAccessIsSeenWithItsNameAndItsBytes() {
        assertThat(accesses())
                .extracting(site -> "%s %s%s %.0f"
                        .formatted(
                                site.array(),
                                site.vector() ? "vector " : "",
                                site.store() ? "store" : "load",
                                site.bytesAt(Level.L1)))
                .containsExactlyInAnyOrder(
                        "chars load 2",
                        "bytes store 1",
                        "longs load 8",
                        "longs store 8",
                        "strings store 4",
                        "lanes vector store 16",
                        "whole vector load 16",
                        "masked vector store 8",
                        "map vector load 8",
                        "gathered vector load 16",
                        "vectors vector store 16",
                        "vectors vector load 8",
                        "whole vector store 16",
                        "scalars load 4",
                        "scalars store 8",
                        "null vector load 40",
                        "null vector store 40",
                        "source vector load 720",
                        "target vector store 720",
                        "filled vector store 200",
                        "onHeap vector store 80");
    }

    @Test
    void aSiteHasTheLineOfItsSource() throws IOException {
        for (Site site : accesses()) {
            assertThat(sourceLine(Accesses.class, site.line()))
                    .contains(site.array() == null ? "copyFrom" : site.array());
        }
    }
}

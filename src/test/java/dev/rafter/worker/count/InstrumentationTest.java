package dev.rafter.worker.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Counts;
import dev.rafter.model.Level;
import dev.rafter.model.Loop;
import dev.rafter.model.Site;
import dev.rafter.worker.count.steps.Accesses;
import dev.rafter.worker.count.steps.Loops;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstrumentationTest {
    private static List<Site> accesses() {
        return Machines.count(Accesses.class, Map.of(), 1, Machines.THREE_LEVELS, Machines.WHOLE)
                .sites();
    }

    private static Counts loops(Loops.Shape shape) {
        var params = Map.of("shape", "" + List.of(Loops.Shape.values()).indexOf(shape));
        return Machines.count(Loops.class, params, 1, Machines.THREE_LEVELS, Machines.WHOLE);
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

    @ParameterizedTest
    @CsvSource({
        "DOT, 1, 1",
        "FIELD, 1, 1",
        "SAME_ELEMENT, 1, 1",
        "ROW_UPDATE, 0, 0",
        "TWO_SUMS, 2, 1",
        "HORNER, 1, 2",
        "TWICE, 1, 2",
        "EITHER_BRANCH, 1, 1",
        "TEMPORARY, 0, 0",
        "INTEGER, 0, 0",
        "PREFIX_SUM, 1, 1",
        "DOWN_A_COLUMN, 1, 2",
        "KAHAN, 2, 4",
        "DO_WHILE, 1, 1",
        "VECTOR_FMA, 1, 1",
        "VECTOR_IN_MEMORY, 1, 1",
        "VECTOR_MAP, 0, 0"
    })
    void carriedValuesAreFoundWithTheLengthOfTheirChain(Loops.Shape shape, int chains, int operations) {
        List<Loop> loops = loops(shape).loops();
        assertThat(loops)
                .containsExactly(new Loop(
                        loops.getFirst().line(),
                        Loops.N,
                        1,
                        chains,
                        operations,
                        shape.name().startsWith("VECTOR")));
    }

    @ParameterizedTest
    @CsvSource({"KAHAN, t = (next", "TEMPORARY, t = x[i]"})
    void aLoopHasTheLineOfItsFirstCarryingStatementOrElseItsFirst(Loops.Shape shape, String text) throws IOException {
        assertThat(sourceLine(Loops.class, loops(shape).loops().getFirst().line()))
                .contains(text);
    }
}

package dev.rafter.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ListingTest {
    private static final String BEFORE = """
            import java.util.List;

            /** By column. */
            public class Naive {
                int a;
                int b;
                public void run() {
                    for (int i = 0; i < n; i++) {
                        sum += m[i][j];
                    }
                }
            }
            """;

    @Test
    void showsTheChangedLinesInTheirSurroundingsWithoutCommentsImportsOrTheNewName() {
        String after = BEFORE.replace("List", "Map")
                .replace("column", "row")
                .replace("Naive", "ByRow")
                .replace("m[i][j]", "m[j][i]");
        assertThat(of(BEFORE, after).page(0))
                .extracting(row -> row.sign() + row.text())
                .containsExactly(
                        " public void run() {",
                        "     for (int i = 0; i < n; i++) {",
                        "−        sum += m[i][j];",
                        "+        sum += m[j][i];",
                        "     }",
                        " }");
    }

    @Test
    void aFirstStepStartsAtItsTimedMethod() {
        assertThat(Listing.of(Optional.empty(), Optional.of(new Source("Naive.java", BEFORE)))
                        .page(0)
                        .getFirst()
                        .text())
                .contains("run()");
    }

    @Property(seed = "1", tries = 200)
    void thePagesHoldEveryLineThatIsNew(@ForAll List<Byte> before, @ForAll List<Byte> after) {
        Listing listing = of(text(before), text(after));
        assertThat(IntStream.range(0, listing.pages())
                        .boxed()
                        .flatMap(page -> listing.page(page).stream())
                        .filter(row -> row.kind() == Listing.Kind.ADDED)
                        .map(Listing.Row::text))
                .containsAll(after.stream()
                        .filter(line -> !before.contains(line))
                        .map(String::valueOf)
                        .toList());
    }

    private static String text(List<Byte> lines) {
        return lines.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    private static Listing of(String before, String after) {
        return Listing.of(Optional.of(new Source("Naive.java", before)), Optional.of(new Source("ByRow.java", after)));
    }
}

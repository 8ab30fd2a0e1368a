package dev.rafter.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Source;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class DifferenceTest {
    private static Difference of(String before, String after) {
        return Difference.of(new Source("A.java", before), new Source("A.java", after));
    }

    @Example
    void eachLineHasTheNumberOfItsOwnSource() {
        Difference difference = of("a\nb\nc\n", "new\n\na\nB\nc\n");
        assertThat(difference.lines())
                .containsExactly(
                        new Difference.Line(1, true, "new"),
                        new Difference.Line(2, false, "b"),
                        new Difference.Line(4, true, "B"));
        assertThat(difference.summary()).isEqualTo("2 lines added, 1 removed");
    }

    @Example
    void wrappingALoopInAnotherShowsOnlyTheNewLines() {
        assertThat(of("for i\n  x\n", "for tile\n  for i\n    x\n\n").summary()).isEqualTo("1 line added");
    }

    @Example
    void loopsThatChangePlacesAreBothShown() {
        assertThat(of("for j\n  for i\n    x\n", "for i\n  for j\n    x\n").lines())
                .extracting(line -> line.sign() + line.text())
                .containsExactly("−for j", "−for i", "+for i", "+for j");
    }

    @Example
    void aLongRemovalDoesNotHideWhatReplacedIt() {
        Difference difference = of("1\n2\n3\n4\n5\n6\n", "x\ny\nz\n");
        assertThat(difference.first(4)).extracting(Difference.Line::text).containsExactly("1", "2", "x", "y");
        assertThat(difference.rest(4)).isEqualTo("and 5 more lines");
    }

    @Property(seed = "1", tries = 200)
    void theLinesShownAndLeftOutAddUp(
            @ForAll @Chars({'a', 'b', '\n'}) String before, @ForAll @Chars({'a', 'b', '\n'}) String after) {
        Difference difference = of(before, after);
        assertThat(difference.first(4)).hasSize(Math.min(4, difference.lines().size()));
        assertThat(difference.lines().stream()
                        .mapToInt(line -> line.added() ? 1 : -1)
                        .sum())
                .isEqualTo(filled(after) - filled(before));
    }

    private static long filled(String text) {
        return text.lines().filter(line -> !line.isEmpty()).count();
    }
}

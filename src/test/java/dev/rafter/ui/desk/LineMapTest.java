package dev.rafter.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineMapTest {
    @Test
    void linesFollowAnInsertionAndAChangedOneIsLost() {
        var moved = new LineMap("a\nb\nc\nd\n", "new\na\nb\nC\nd\nend");
        assertThat(IntStream.rangeClosed(0, 5).map(moved::of)).containsExactly(0, 2, 3, 0, 5, 0);
    }

    @Property(seed = "1", tries = 300)
    void aLineOnlyEverGoesToOneWithItsTextAndTheOrderStays(
            @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 20) String before,
            @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 20) String after) {
        var moved = new LineMap(before, after);
        List<String> old = before.lines().toList();
        int last = 0;
        for (int line = 1; line <= old.size(); line++) {
            if (moved.of(line) > 0) {
                assertThat(after.lines().toList().get(moved.of(line) - 1)).isEqualTo(old.get(line - 1));
                assertThat(moved.of(line)).isGreaterThan(last);
                last = moved.of(line);
            }
        }
    }
}

package dev.rafter.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

/** In these texts, a bar is the caret, and two bars enclose the selection. */
class TypingTest {
    @Test
    void aNewLineFollowsTheIndentationAndOpensABlock() {
        assertThat(after("  a();|", Typing::newLine)).isEqualTo("  a();\n  |");
        assertThat(after("  if (a) { // why|", Typing::newLine)).isEqualTo("  if (a) { // why\n      |");
        assertThat(after("  f() {|}", Typing::newLine)).isEqualTo("  f() {\n      |\n  }");
        assertThat(after("  a();| b();", Typing::newLine)).isEqualTo("  a();\n  |b();");
        assertThat(after("|  a();", Typing::newLine)).isEqualTo("\n|  a();");
    }

    @Test
    void aClosingBraceGoesUnderItsBlock() {
        assertThat(after("  for (;;) {\n      { }\n      |", Typing::closeBrace))
                .isEqualTo("  for (;;) {\n      { }\n  }|");
        assertThat(after("  int[] a = {1|", Typing::closeBrace)).isEqualTo("  int[] a = {1}|");
        assertThat(after("  |", Typing::closeBrace)).isEqualTo("  }|");
    }

    @Test
    void tabMovesTheSelectedLinesAndNotTheOneAfter() {
        assertThat(after("a|b", Typing::indent)).isEqualTo("a   |b");
        assertThat(after("a|a\n\nb\n|c", Typing::indent)).isEqualTo("|    aa\n\n    b\n|c");
        assertThat(after("|      a\n\tb\n c|", Typing::outdent)).isEqualTo("|  a\nb\nc|");
    }

    @Test
    void homeGoesToTheTextAndThenToTheMargin() {
        assertThat(new Typing("a\n  bc", 6, 6).home()).isEqualTo(4);
        assertThat(new Typing("a\n  bc", 4, 4).home()).isEqualTo(2);
        assertThat(new Typing("a\n  bc", 2, 2).home()).isEqualTo(4);
    }

    @Test
    void commentsLineUpAndComeOutAgain() {
        assertThat(after("|  a\n\n    // b|", Typing::toggleComment)).isEqualTo("|  // a\n\n  //   // b|");
        assertThat(after("|  // a\n\n  //   // b|", Typing::toggleComment)).isEqualTo("|  a\n\n    // b|");
    }

    @Property(seed = "1", tries = 300)
    void noKeyLosesWhatIsNotSelected(
            @ForAll @Chars({'a', ' ', '\t', '\n', '{', '}', '/'}) @StringLength(max = 16) String text, @ForAll int at) {
        int caret = Math.floorMod(at, text.length() + 1);
        List<Function<Typing, Typing.Edit>> keys =
                List.of(Typing::newLine, Typing::closeBrace, Typing::indent, Typing::outdent, Typing::toggleComment);
        for (var key : keys) {
            Typing.Edit edit = key.apply(new Typing(text, caret, caret));
            String changed = apply(text, edit);
            assertThat(changed.replaceAll("[^a{]", "")).isEqualTo(text.replaceAll("[^a{]", ""));
            assertThat(edit.selectTo()).isBetween(0, changed.length());
        }
    }

    @Property(seed = "1", tries = 300)
    void theEditBetweenTwoTextsLeadsToTheSecond(
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 6) String before,
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 6) String after) {
        assertThat(apply(before, Typing.between(before, after))).isEqualTo(after);
    }

    private static String after(String marked, Function<Typing, Typing.Edit> key) {
        String text = marked.replace("|", "");
        int from = marked.indexOf('|');
        Typing.Edit edit = key.apply(new Typing(text, from, Math.max(from, marked.lastIndexOf('|') - 1)));
        var result = new StringBuilder(apply(text, edit)).insert(edit.selectTo(), '|');
        return (edit.selectFrom() < edit.selectTo() ? result.insert(edit.selectFrom(), '|') : result).toString();
    }

    private static String apply(String text, Typing.Edit edit) {
        return text.substring(0, edit.start()) + edit.text() + text.substring(edit.end());
    }
}

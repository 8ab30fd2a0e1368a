package dev.rafter.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.explain.Difference;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class WritersTest {
    @Provide
    Arbitrary<String> markupLookalikes() {
        return Arbitraries.of(
                        "<b>",
                        "</p>",
                        "<script>",
                        "&amp;",
                        "&",
                        "\"",
                        "*",
                        "**",
                        "_",
                        "`",
                        "```",
                        "|",
                        "\\",
                        "[a](b)",
                        "![",
                        "# ",
                        "- ",
                        "---",
                        "+ ",
                        "===",
                        "1. ",
                        "2)",
                        "> ",
                        "~~",
                        "$",
                        "<!--",
                        "ç",
                        "漢",
                        "😀",
                        "a",
                        " ",
                        "\n")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(parts -> String.join("", parts))
                .filter(text -> !text.isBlank());
    }

    @Property(seed = "1", tries = 300)
    void usersTextStaysTextInBothFormats(@ForAll("markupLookalikes") String text) {
        List<Block> blocks = List.of(
                new Block.Heading(1, text),
                new Block.Paragraph(text),
                new Block.Facts(List.of(new Block.Entry("Note", List.of("first", text)))),
                new Block.Table(
                        List.of(new Block.Column("a", false), new Block.Column("b", true)),
                        List.of(List.of(text, "1"))));
        String oneLine = text.replaceAll("\\s+", " ").strip();

        Element html = Pages.html(new HtmlWriter(_ -> new byte[0]).write(blocks));
        assertThat(Stream.of("title", "h1", "p").flatMap(tag -> Pages.texts(html, tag).stream()))
                .hasSize(3)
                .containsOnly(text.strip());
        assertThat(Pages.texts(html, "dd")).containsExactly("first", text.strip());
        assertThat(Pages.rows(html, "a")).containsExactly(List.of(text.strip(), "1"));

        Element markdown = Pages.markdown(new MarkdownWriter(_ -> "").write(blocks));
        assertThat(Stream.of("h1", "p").flatMap(tag -> Pages.texts(markdown, tag).stream()))
                .containsExactly(oneLine, oneLine);
        assertThat(Pages.texts(markdown, "li")).containsExactly("Note: first\n" + oneLine);
        assertThat(Pages.rows(markdown, "a")).containsExactly(List.of(oneLine, "1"));
    }

    @Test
    void controlCharactersAndFencesInCodeBreakNeitherFormat() {
        List<Block> blocks = List.of(
                new Block.Heading(1, "a\0b\uD83Dc"),
                new Block.Change(List.of(
                        new Difference.Line(3, false, "```"), new Difference.Line(3, true, "if (i < n && j > 0)"))),
                new Block.Paragraph("after"));
        for (Element page : List.of(
                Pages.html(new HtmlWriter(_ -> new byte[0]).write(blocks)),
                Pages.markdown(new MarkdownWriter(_ -> "").write(blocks)))) {
            assertThat(Pages.texts(page, "h1")).containsExactly("a b c");
            assertThat(Pages.texts(page, "pre")).containsExactly("-   3  ```\n+   3  if (i < n && j > 0)");
            assertThat(Pages.texts(page, "p")).containsExactly("after");
        }
    }
}

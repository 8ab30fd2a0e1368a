package dev.rafter.report;

import dev.rafter.explain.Difference;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report in CommonMark, with GitHub's tables. */
final class MarkdownWriter {
    private final Function<Block.Picture, String> path;

    /** {@code path} keeps a picture, and says where, relative to the text and with slashes. */
    MarkdownWriter(Function<Block.Picture, String> path) {
        this.path = path;
    }

    String write(List<Block> blocks) {
        return blocks.stream()
                .map(this::write)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private String write(Block block) {
        return switch (block) {
            case Block.Heading(int depth, String text) -> "#".repeat(depth) + " " + escaped(text);
            case Block.Paragraph(String text) -> escaped(text);
            case Block.Remark(String text) -> remark(text);
            case Block.Facts(List<Block.Entry> entries) ->
                entries.stream().map(MarkdownWriter::entry).collect(Collectors.joining("\n"));
            case Block.Table table -> table(table);
            // Each line starts with its sign, so none can close the fence.
            case Block.Change(List<Difference.Line> lines) ->
                lines.stream()
                        .map(line -> Block.printable(Block.Change.text(line)))
                        .collect(Collectors.joining("\n", "```diff\n", "\n```"));
            // Indented, since no text can end that as it could a fence.
            case Block.Printout(String text) -> Block.printable(text).indent(4).stripTrailing();
            case Block.Picture picture ->
                "![" + escaped(picture.figure().title()) + "](" + link(path.apply(picture)) + ")\n\n"
                        + remark(picture.caption());
        };
    }

    private static String remark(String text) {
        return text.isBlank() ? "" : "> " + escaped(text);
    }

    /** Two spaces before the end of a line keep the break. */
    private static String entry(Block.Entry entry) {
        return "- **" + escaped(entry.label()) + ":** "
                + entry.lines().stream()
                        .map(MarkdownWriter::escaped)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("  \n  "));
    }

    private static String table(Block.Table table) {
        return Stream.of(
                        Stream.of(row(table.columns().stream().map(column -> escaped(column.heading())))),
                        Stream.of(row(table.columns().stream().map(column -> column.figures() ? "--:" : "---"))),
                        table.rows().stream().map(cells -> row(cells.stream().map(MarkdownWriter::escaped))))
                .flatMap(rows -> rows)
                .collect(Collectors.joining("\n"));
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String link(String path) {
        return URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }

    /** On one line, with whatever could be read as markup behind a backslash. Dollars start mathematics in many viewers. */
    private static String escaped(String text) {
        return Block.printable(text)
                .replaceAll("\\s+", " ")
                .strip()
                .replaceAll("[\\\\`*_\\[\\]<>|#&~$]", "\\\\$0")
                .replaceFirst("^[-+=]", "\\\\$0")
                .replaceFirst("^(\\d+)([.)])(?= |$)", "$1\\\\$2");
    }
}

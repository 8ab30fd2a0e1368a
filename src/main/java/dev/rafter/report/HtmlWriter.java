package dev.rafter.report;

import dev.rafter.explain.Difference;
import dev.rafter.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A report as one page, with its style and pictures inside it and no script. */
final class HtmlWriter {
    private final Function<Block.Picture, byte[]> svg;
    private final StringBuilder out = new StringBuilder();

    HtmlWriter(Function<Block.Picture, byte[]> svg) {
        this.svg = svg;
    }

    /** The first block is the title. */
    String write(List<Block> blocks) {
        out.append("<!DOCTYPE html>\n<html lang=\"")
                .append(Language.current().code())
                .append("\">\n<head>\n");
        out.append(
                "<meta charset=\"utf-8\"/>\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
        line("title", "", ((Block.Heading) blocks.getFirst()).text());
        out.append("<style>\n").append(style()).append("</style>\n</head>\n<body>\n");
        blocks.forEach(this::write);
        return out.append("</body>\n</html>\n").toString();
    }

    private void write(Block block) {
        switch (block) {
            case Block.Heading(int depth, String text) -> line("h" + depth, "", text);
            case Block.Paragraph(String text) -> line("p", "", text);
            case Block.Remark(String text) -> line("p", "remark", text);
            case Block.Facts(List<Block.Entry> entries) -> facts(entries);
            case Block.Table table -> table(table);
            case Block.Change(List<Difference.Line> lines) -> change(lines);
            case Block.Printout(String text) -> line("pre", "printout", text);
            case Block.Picture picture -> picture(picture);
        }
    }

    private void facts(List<Block.Entry> entries) {
        out.append("<dl>\n");
        for (Block.Entry entry : entries) {
            line("dt", "", entry.label());
            entry.lines().forEach(text -> line("dd", "", text));
        }
        out.append("</dl>\n");
    }

    private void table(Block.Table table) {
        out.append("<div class=\"table\"><table>\n<thead>\n");
        row("th", table, table.columns().stream().map(Block.Column::heading).toList());
        out.append("</thead>\n<tbody>\n");
        table.rows().forEach(cells -> row("td", table, cells));
        out.append("</tbody>\n</table></div>\n");
    }

    private void row(String tag, Block.Table table, List<String> cells) {
        out.append("<tr>");
        for (int i = 0; i < cells.size(); i++) {
            element(tag, table.columns().get(i).figures() ? "figures" : "", cells.get(i));
        }
        out.append("</tr>\n");
    }

    private void change(List<Difference.Line> lines) {
        out.append("<pre>");
        lines.forEach(line -> element(line.added() ? "ins" : "del", "", Block.Change.text(line) + "\n"));
        out.append("</pre>\n");
    }

    /** As an image, since the ids inside two inline pictures would clash. */
    private void picture(Block.Picture picture) {
        out.append("<figure>\n<img alt=\"")
                .append(escaped(picture.figure().title()))
                .append("\" src=\"data:image/svg+xml;base64,")
                .append(Base64.getEncoder().encodeToString(svg.apply(picture)))
                .append("\"/>\n");
        line("figcaption", "", picture.caption());
        out.append("</figure>\n");
    }

    /** Nothing is written for an empty text. */
    private void line(String tag, String style, String text) {
        if (!text.isEmpty()) {
            element(tag, style, text);
            out.append('\n');
        }
    }

    private void element(String tag, String style, String text) {
        out.append('<')
                .append(tag)
                .append(style.isEmpty() ? "" : " class=\"" + style + "\"")
                .append('>');
        out.append(escaped(text)).append("</").append(tag).append('>');
    }

    private static String escaped(String text) {
        return Block.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String style() {
        try (InputStream in = Objects.requireNonNull(HtmlWriter.class.getResourceAsStream("/styles/report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadableJar) {
            throw new UncheckedIOException(unreadableJar);
        }
    }
}

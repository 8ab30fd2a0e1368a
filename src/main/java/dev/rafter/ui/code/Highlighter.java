package dev.rafter.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the comments, strings, numbers and keywords of Java source. */
final class Highlighter {
    private static final List<String> STYLES = List.of("comment", "string", "number", "keyword", "type");

    private static final Pattern TOKEN = Pattern.compile("(?<comment>//[^\\n]*|(?s:/\\*.*?(?:\\*/|\\z)))"
            + "|(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.')"
            + "|(?<number>\\b\\d[\\w.]*+)"
            + "|(?<keyword>@\\w++|\\b(?:boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum"
            + "|extends|false|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|null"
            + "|package|private|protected|public|record|return|short|static|switch|this|throw|throws|true|try|var|void"
            + "|while)\\b)"
            + "|(?<type>\\b[A-Z][a-z]\\w*+)");

    /** @param style a style class; empty for plain text */
    record Token(String text, String style) {}

    private Highlighter() {}

    /** The tokens of each line, which together spell it. A comment may run over several. */
    static List<List<Token>> lines(String source) {
        String text = String.join("\n", source.lines().toList());
        var lines = new ArrayList<List<Token>>();
        lines.add(new ArrayList<>());
        Matcher matcher = TOKEN.matcher(text);
        int end = 0;
        while (matcher.find()) {
            String style = STYLES.stream()
                    .filter(name -> matcher.start(name) >= 0)
                    .findFirst()
                    .orElseThrow();
            append(lines, text.substring(end, matcher.start()), "");
            append(lines, matcher.group(), style);
            end = matcher.end();
        }
        append(lines, text.substring(end), "");
        return lines;
    }

    private static void append(List<List<Token>> lines, String text, String style) {
        String[] parts = text.split("\n", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                lines.add(new ArrayList<>());
            }
            if (!parts[i].isEmpty()) {
                lines.getLast().add(new Token(parts[i], style));
            }
        }
    }
}

package dev.rafter.ui.code;

import dev.rafter.model.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the comments, strings, numbers and keywords of Java, C or CUDA. */
enum Highlighter {
    JAVA(
            "@\\w++|\\b(?:boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum"
                    + "|extends|false|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|null"
                    + "|package|private|protected|public|record|return|short|static|switch|this|throw|throws|true|try|var|void"
                    + "|while)\\b",
            "\\b[A-Z][a-z]\\w*+"),
    /** The directives of OpenMP and OpenACC have a colour of their own. */
    C(
            "#\\h*+(?!pragma)\\w++|\\b(?:bool|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto"
                    + "|if|inline|int|long|restrict|return|short|signed|size_t|sizeof|static|struct|switch|typedef|union"
                    + "|unsigned|void|volatile|while)\\b",
            "#\\h*+pragma(?:[^\\n/]++|/(?![/*]))*+"),
    /** What CUDA adds to C has a colour of its own: qualifiers, intrinsics and the thread's place in the grid. */
    CUDA(
            "#\\h*+\\w++(?: unroll)?|\\b(?:bool|break|case|char|const|continue|default|do|double[24]?|else|extern|false|float[24]?"
                    + "|for|if|inline|int|long|real[24]?|return|short|size_t|sizeof|static|struct|switch|true|typedef|unsigned|void"
                    + "|volatile|while)\\b",
            "\\b(?:__\\w++|(?:threadIdx|blockIdx|blockDim|gridDim|warpSize|atomicAdd)\\b)");

    private static final List<String> STYLES = List.of("comment", "string", "number", "keyword", "type");

    private final Pattern token;

    /** @param style a style class; empty for plain text */
    record Token(String text, String style) {}

    Highlighter(String keywords, String types) {
        token = Pattern.compile("(?<comment>//[^\\n]*|(?s:/\\*.*?(?:\\*/|\\z)))"
                + "|(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.')"
                + "|(?<number>\\b\\d[\\w.]*+)"
                + "|(?<keyword>" + keywords + ")|(?<type>" + types + ")");
    }

    static Highlighter of(Source source) {
        return source.isCuda() ? CUDA : source.isC() ? C : JAVA;
    }

    /** The tokens of each line, which together spell it. A comment may run over several. */
    List<List<Token>> lines(String source) {
        String text = String.join("\n", source.lines().toList());
        var lines = new ArrayList<List<Token>>();
        lines.add(new ArrayList<>());
        Matcher matcher = token.matcher(text);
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

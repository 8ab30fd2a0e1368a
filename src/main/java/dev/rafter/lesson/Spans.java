package dev.rafter.lesson;

import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a paragraph at its emphasis, its code and its figures. */
final class Spans {
    /** A star only opens emphasis at the start of a word, so that 2*n*n and a * b stay as they are. */
    private static final Pattern MARK = Pattern.compile("\\\\(?<escaped>\\p{Punct})"
            + "|`(?<code>[^`]+)`"
            + "|\\{(?<figure>[^{}]*)}"
            + "|(?<![\\p{L}\\d*])(?<stars>\\*\\*?)(?<stressed>[^*\\s](?:[^*]*[^*\\s])?)\\k<stars>(?![\\p{L}\\d*])"
            + "|(?<stray>[{}])");

    private Spans() {}

    /** {@code text} keeps its line feeds, and starts at line {@code first}, so that a fault can name its own line. */
    static List<Span> of(String text, int first, Scope scope) {
        var spans = new ArrayList<Span>();
        add(spans, text, Span.Style.PLAIN, first, scope);
        return List.copyOf(spans);
    }

    private static void add(List<Span> spans, String text, Span.Style style, int first, Scope scope) {
        Matcher mark = MARK.matcher(text);
        int from = 0;
        int line = first;
        while (mark.find()) {
            String before = text.substring(from, mark.start());
            words(spans, style, before);
            line += feeds(before);
            if (mark.group("escaped") != null) {
                words(spans, style, mark.group("escaped"));
            } else if (mark.group("code") != null) {
                words(spans, Span.Style.CODE, mark.group("code"));
            } else if (mark.group("figure") != null) {
                spans.add(figure(mark.group("figure"), line, scope));
            } else if (mark.group("stressed") != null) {
                Span.Style stress = mark.group("stars").length() == 1 ? Span.Style.EMPHASIS : Span.Style.STRONG;
                add(spans, mark.group("stressed"), stress, line, scope);
            } else {
                throw Problem.badInput("lesson.bad.brace").at(line);
            }
            line += feeds(mark.group());
            from = mark.end();
        }
        words(spans, style, text.substring(from));
    }

    private static Span figure(String name, int line, Scope scope) {
        try {
            Quote quote = scope.quote(name);
            if (quote.kind() == Quote.Kind.FLAG) {
                throw Problem.badInput("lesson.bad.flag", quote.name());
            }
            return new Span(Span.Style.FIGURE, "", quote);
        } catch (Problem problem) {
            throw problem.at(line);
        }
    }

    private static void words(List<Span> spans, Span.Style style, String text) {
        if (!text.isEmpty()) {
            spans.add(Span.of(style, text.replace('\n', ' ')));
        }
    }

    private static int feeds(String text) {
        return (int) text.chars().filter(letter -> letter == '\n').count();
    }
}

package dev.rafter.kernels.trees;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Table;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Cuts one line of an ARFF file into words. It knows the two kinds of quotes, backslashes and comments. */
final class ArffLine {
    private final String text;
    private final Input input;
    private int at;

    ArffLine(String text, Input input) {
        this.text = Normalizer.normalize(text, Normalizer.Form.NFC);
        this.input = input;
    }

    boolean atEnd() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at == text.length() || text.charAt(at) == '%';
    }

    void expectEnd() {
        if (!atEnd()) {
            throw input.refusal("kernel.trees.input.left-over", Table.shown(text.substring(at)));
        }
    }

    /** Passes over a mark, if it comes next. */
    boolean take(char mark) {
        boolean found = !atEnd() && text.charAt(at) == mark;
        at += found ? 1 : 0;
        return found;
    }

    /** Empty if a mark or the end comes next. */
    String word() {
        if (take('\'') || take('"')) {
            return quoted(text.charAt(at - 1));
        }
        int start = at;
        while (at < text.length() && !Character.isWhitespace(text.charAt(at)) && ",{}%".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    /** The words up to a brace or the end, with commas or spaces between them. Two commas have an empty word between. */
    List<String> values() {
        var values = new ArrayList<String>();
        do {
            values.add(word());
        } while (take(',') || !(atEnd() || text.charAt(at) == '{' || text.charAt(at) == '}'));
        return values;
    }

    private String quoted(char quote) {
        var word = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == quote) {
                return word.toString();
            }
            if (next == '\\' && at < text.length()) {
                char escaped = text.charAt(at++);
                int control = "nrt".indexOf(escaped);
                next = control < 0 ? escaped : "\n\r\t".charAt(control);
            }
            word.append(next);
        }
        throw input.refusal("kernel.trees.input.quote");
    }
}

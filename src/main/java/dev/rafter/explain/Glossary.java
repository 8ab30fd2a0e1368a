package dev.rafter.explain;

import dev.rafter.text.Language;
import dev.rafter.text.Messages;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The terms of the field in the current language, and where they stand in a text. */
public final class Glossary {
    private static final String PREFIX = "terms.term.";
    private static final String NAME = ".name";

    private Glossary() {}

    /** Its words are the forms in which it appears. */
    public record Term(String name, List<String> words, String text) {}

    /** In alphabetical order. */
    public static List<Term> terms() {
        return Messages.bundle("messages.terms").keySet().stream()
                .filter(key -> key.startsWith(PREFIX) && key.endsWith(NAME))
                .map(key -> key.substring(0, key.length() - NAME.length()))
                .map(key -> new Term(
                        Messages.get(key + NAME),
                        List.of(Messages.get(key + ".words").split(", ", -1)),
                        Messages.get(key + ".text")))
                .sorted(Comparator.comparing(Term::name, Collator.getInstance(Language.locale())))
                .toList();
    }

    /** The term that a character belongs to. The longest wins, so that "cache line" is not taken for "cache". */
    public static Optional<Term> at(String text, int index) {
        return terms().stream()
                .flatMap(term -> term.words().stream()
                        .filter(word -> covers(word, text, index))
                        .map(word -> Map.entry(word.length(), term)))
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }

    private static boolean covers(String word, String text, int index) {
        return IntStream.rangeClosed(index - word.length() + 1, index)
                .anyMatch(start -> text.regionMatches(true, start, word, 0, word.length())
                        && isBreak(text, start - 1)
                        && isBreak(text, start + word.length()));
    }

    private static boolean isBreak(String text, int index) {
        return index < 0 || index >= text.length() || !Character.isLetterOrDigit(text.charAt(index));
    }
}

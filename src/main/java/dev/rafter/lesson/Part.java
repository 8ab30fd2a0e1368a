package dev.rafter.lesson;

import java.util.List;

/** What a page is made of. */
public sealed interface Part permits Part.Prose, Part.Code, Part.Branch, Cue, Stop {
    /** @param marker the bullet or the number of a list's item; empty for a paragraph */
    record Prose(String marker, List<Span> spans) implements Part {}

    record Code(String text) implements Part, Reading.Block {}

    record Branch(Condition condition, List<Part> then, List<Part> otherwise) implements Part {}
}

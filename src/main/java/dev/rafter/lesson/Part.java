package dev.rafter.lesson;

import java.util.List;

/** What a page is made of. */
public sealed interface Part permits Part.Prose, Part.Code, Part.Branch, Cue, Stop {
    /** A paragraph, or an item of a list, which has its bullet or its number for a {@code marker}. */
    record Prose(String marker, List<Span> spans) implements Part {}

    record Code(String text) implements Part, Reading.Block {}

    record Branch(Condition condition, List<Part> then, List<Part> otherwise) implements Part {}
}

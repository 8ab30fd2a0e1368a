package dev.rafter.ui.annotate;

import dev.rafter.chart.Part;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Markup;
import dev.rafter.text.Messages;
import java.util.Objects;

/** What the things on a chart are called, and what can be done with them. */
final class Words {
    private Words() {}

    /** The last part of the keys of its messages. */
    static String kind(Annotation annotation) {
        return switch (annotation) {
            case Note _ -> "note";
            case Arrow _ -> "arrow";
            case Region _ -> "region";
            case WhatIfRoof _ -> "roof";
            case Guess _ -> "guess";
        };
    }

    /** Empty if it has none. */
    static String text(Annotation annotation) {
        return Objects.requireNonNullElse(
                switch (annotation) {
                    case Note note -> note.text();
                    case Arrow arrow -> arrow.text();
                    case Region region -> region.text();
                    case WhatIfRoof roof -> roof.text();
                    case Guess _ -> null;
                },
                "");
    }

    /** The user's name for it, with its own after that. */
    static String name(Part part, Markup markup) {
        String given = markup.retouch(part.key()).name();
        return given == null ? part.name() : Messages.get("annotate.parts.renamed", given, part.name());
    }

    static String hint(Subject subject, Markup markup) {
        return Messages.get("annotate.hint.picked."
                + switch (subject) {
                    case Subject.Title _ -> "title";
                    case Subject.Named _ -> "part";
                    case Subject.Drawn(String id) ->
                        markup.annotation(id).map(Words::kind).orElse("guess");
                });
    }

    /** For a screen reader. */
    static String spoken(Subject subject, Markup markup, Sight sight) {
        return switch (subject) {
            case Subject.Title _ ->
                Messages.get("annotate.spoken.picked.title", sight.figure().title());
            case Subject.Named(String key) ->
                sight.part(key)
                        .map(part -> Messages.get("annotate.spoken.picked.part", name(part, markup)))
                        .orElse("");
            case Subject.Drawn(String id) ->
                markup.annotation(id)
                        .map(annotation -> Messages.get("annotate.spoken.picked." + kind(annotation), text(annotation))
                                .strip())
                        .orElse("");
        };
    }
}

package dev.rafter.ui.annotate;

import dev.rafter.chart.Part;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Precision;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.awt.geom.Point2D;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Text that is being typed on the chart. Nothing changes in the study until it is entered.
 *
 * @param label says what is being typed
 * @param prompt stands in the field while that is empty
 * @param value null except for a what-if roof
 * @param at the pixel that it belongs at
 */
record Typing(
        Subject subject,
        Form form,
        String label,
        String text,
        String prompt,
        @Nullable RoofValue value,
        Point2D at,
        Entry entry) {
    enum Form {
        /** One line, in the place of what it replaces. */
        LINE,
        PARAGRAPH,
        /** Beside the place that it will point to. */
        NEW_NOTE
    }

    /** Takes the text, which is null if it was left blank, and the value as it was typed. */
    interface Entry {
        void enter(@Nullable String text, String value);
    }

    static Typing newNote(Edits edits, Sight sight, Anchor at) {
        String id = edits.markup().nextId();
        return new Typing(
                new Subject.Drawn(id),
                Form.NEW_NOTE,
                Messages.get("annotate.type.note"),
                "",
                "",
                null,
                sight.inside(sight.pixelOf(at)),
                (text, _) -> {
                    if (text != null) {
                        // The run may have been removed meanwhile, and a later one may get its id.
                        Anchor place =
                                at.run() == null || edits.study().run(at.run()).isPresent()
                                        ? at
                                        : Anchor.at(at.x(), at.y());
                        edits.apply(
                                "annotate.edit.add-note",
                                markup -> markup.with(new Note(markup.nextId(), text, place, null)));
                    }
                });
    }

    /** Empty for what has no text. */
    static Optional<Typing> of(Edits edits, Sight sight, Subject subject, Precision precision) {
        return switch (subject) {
            case Subject.Title _ -> Optional.of(title(edits, sight));
            case Subject.Named(String key) -> sight.part(key).map(part -> name(edits, part, sight.middleOf(subject)));
            case Subject.Drawn(String id) ->
                edits.markup()
                        .annotation(id)
                        .flatMap(annotation -> text(edits, annotation, sight.middleOf(subject), precision));
        };
    }

    /** @throws Problem if the text is too long or the value is no rate. Nothing has changed then */
    void enter(String typed, String typedValue) {
        String stripped = typed.replace('\t', ' ').strip();
        if (tooLong(stripped)) {
            throw Problem.badInput("annotate.type.too-long", Annotation.LONGEST_TEXT, stripped.length());
        }
        entry.enter(stripped.isEmpty() ? null : stripped, typedValue);
    }

    /** It is said while the user types. The text is not cut short, so the user chooses what goes. */
    static Optional<String> objection(String typed) {
        return Optional.of(typed.strip())
                .filter(Typing::tooLong)
                .map(text -> Messages.get("annotate.type.too-long", Annotation.LONGEST_TEXT, text.length()));
    }

    private static boolean tooLong(String text) {
        return text.length() > Annotation.LONGEST_TEXT;
    }

    private static Typing title(Edits edits, Sight sight) {
        return new Typing(
                Subject.TITLE,
                Form.LINE,
                Messages.get("annotate.type.title"),
                Objects.requireNonNullElse(
                        edits.markup().title(), sight.figure().title()),
                "",
                null,
                new Point2D.Double(sight.area().getCenterX(), 0),
                (text, _) -> edits.apply(
                        text == null ? "annotate.edit.delete-title" : "annotate.edit.title",
                        markup -> markup.withTitle(text)));
    }

    private static Typing name(Edits edits, Part part, Point2D at) {
        return new Typing(
                new Subject.Named(part.key()),
                Form.LINE,
                Messages.get("annotate.type.name", part.name()),
                Objects.requireNonNullElse(edits.markup().retouch(part.key()).name(), ""),
                Messages.get("annotate.type.own-name"),
                null,
                at,
                (text, _) -> edits.rename(part.key(), text));
    }

    private static Optional<Typing> text(Edits edits, Annotation annotation, Point2D at, Precision precision) {
        return switch (annotation) {
            case Note note -> Optional.of(note(edits, note, at));
            case Arrow arrow ->
                Optional.of(label(edits, arrow, at, text -> new Arrow(arrow.id(), arrow.from(), arrow.to(), text)));
            case Region region ->
                Optional.of(
                        label(edits, region, at, text -> new Region(region.id(), region.from(), region.to(), text)));
            case WhatIfRoof roof -> Optional.of(roof(edits, roof, at, RoofValue.of(roof, precision)));
            case Guess _ -> Optional.empty();
        };
    }

    private static Typing note(Edits edits, Note note, Point2D at) {
        var subject = new Subject.Drawn(note.id());
        return new Typing(
                subject, Form.PARAGRAPH, Messages.get("annotate.type.note"), note.text(), "", null, at, (text, _) -> {
                    if (text == null) {
                        edits.remove(subject);
                    } else {
                        edits.replace("annotate.edit.text", new Note(note.id(), text, note.at(), note.offset()));
                    }
                });
    }

    private static Typing label(
            Edits edits, Annotation annotation, Point2D at, Function<@Nullable String, Annotation> labelled) {
        return new Typing(
                new Subject.Drawn(annotation.id()),
                Form.LINE,
                Messages.get("annotate.type.label"),
                Words.text(annotation),
                "",
                null,
                at,
                (text, _) -> edits.replace("annotate.edit.text", labelled.apply(text)));
    }

    private static Typing roof(Edits edits, WhatIfRoof roof, Point2D at, RoofValue value) {
        return new Typing(
                new Subject.Drawn(roof.id()),
                Form.LINE,
                Messages.get("annotate.type.roof"),
                Words.text(roof),
                Messages.get("annotate.type.roof-name"),
                value,
                at,
                (text, typed) -> edits.replace(
                        "annotate.edit.roof", new WhatIfRoof(roof.id(), roof.kind(), value.read(typed), text)));
    }
}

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
                Messages.get("annotate.type.name"),
                Objects.requireNonNullElse(edits.markup().retouch(part.key()).name(), ""),
                part.name(),
                null,
                at,
                (text, _) -> edits.rename(part.key(), text));
    }

    private static Optional<Typing> text(Edits edits, Annotation annotation, Point2D at, Precision precision) {
        String id = annotation.id();
        var subject = new Subject.Drawn(id);
        String before = Words.text(annotation);
        String label = Messages.get("annotate.type.label");
        return Optional.ofNullable(
                switch (annotation) {
                    case Note note ->
                        new Typing(
                                subject,
                                Form.PARAGRAPH,
                                Messages.get("annotate.type.note"),
                                before,
                                "",
                                null,
                                at,
                                (text, _) -> {
                                    if (text == null) {
                                        edits.remove(subject);
                                    } else {
                                        edits.apply(
                                                "annotate.edit.text",
                                                markup -> markup.with(new Note(id, text, note.at(), note.offset())));
                                    }
                                });
                    case Arrow arrow ->
                        new Typing(
                                subject,
                                Form.LINE,
                                label,
                                before,
                                "",
                                null,
                                at,
                                (text, _) -> edits.apply(
                                        "annotate.edit.text",
                                        markup -> markup.with(new Arrow(id, arrow.from(), arrow.to(), text))));
                    case Region region ->
                        new Typing(
                                subject,
                                Form.LINE,
                                label,
                                before,
                                "",
                                null,
                                at,
                                (text, _) -> edits.apply(
                                        "annotate.edit.text",
                                        markup -> markup.with(new Region(id, region.from(), region.to(), text))));
                    case WhatIfRoof roof -> {
                        RoofValue value = RoofValue.of(roof, precision);
                        yield new Typing(
                                subject,
                                Form.LINE,
                                Messages.get("annotate.type.roof"),
                                before,
                                Messages.get("annotate.type.roof-name"),
                                value,
                                at,
                                (text, typed) -> {
                                    var changed = new WhatIfRoof(id, roof.kind(), value.read(typed), text);
                                    edits.apply("annotate.edit.roof", markup -> markup.with(changed));
                                });
                    }
                    case Guess _ -> null;
                });
    }
}

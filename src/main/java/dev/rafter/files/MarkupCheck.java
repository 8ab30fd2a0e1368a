package dev.rafter.files;

import static dev.rafter.files.FigureCheck.each;

import dev.rafter.model.Annotation;
import dev.rafter.model.Markup;
import dev.rafter.text.Problem;
import java.util.HashSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What charts rely on in a user's markup. A place may have either sign, since an axis may be linear. */
record MarkupCheck(FigureCheck is) {
    void markup(String at, Markup markup) {
        int count = markup.annotations().size();
        if (count > Markup.MOST_ANNOTATIONS) {
            throw Problem.badInput("compare.damaged.too-many", is.file(), at, count, Markup.MOST_ANNOTATIONS);
        }
        text(at + ".title", markup.title());
        var ids = new HashSet<String>();
        BiConsumer<String, Annotation> check = (path, annotation) -> {
            if (!ids.add(annotation.id())) {
                throw is.damaged("duplicate", path, annotation.id());
            }
            annotation(path, annotation);
        };
        each(at + ".notes", markup.notes(), check::accept);
        each(at + ".arrows", markup.arrows(), check::accept);
        each(at + ".regions", markup.regions(), check::accept);
        each(at + ".whatIfRoofs", markup.whatIfRoofs(), check::accept);
        each(at + ".guesses", markup.guesses(), check::accept);
        markup.retouched().forEach((key, retouch) -> text(at + ".retouched." + key + ".name", retouch.name()));
    }

    private void annotation(String at, Annotation annotation) {
        switch (annotation) {
            case Annotation.Note note -> text(at + ".text", note.text());
            case Annotation.Arrow arrow -> text(at + ".text", arrow.text());
            case Annotation.Region region -> text(at + ".text", region.text());
            case Annotation.WhatIfRoof roof -> {
                is.positive(at + ".perSecond", roof.perSecond());
                text(at + ".text", roof.text());
            }
            case Annotation.Guess _ -> {}
        }
    }

    private void text(String at, @Nullable String text) {
        int length = text == null ? 0 : text.codePointCount(0, text.length());
        if (length > Annotation.LONGEST_TEXT) {
            throw Problem.badInput("compare.damaged.too-long", is.file(), at, length, Annotation.LONGEST_TEXT);
        }
    }
}

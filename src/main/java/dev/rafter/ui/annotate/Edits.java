package dev.rafter.ui.annotate;

import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import java.util.Collection;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes to the markup of one chart. Each is one step to undo, unless it changes nothing. */
record Edits(Desk desk, String chart) {
    Study study() {
        return desk.study();
    }

    Markup markup() {
        return study().markup(chart);
    }

    void apply(String name, UnaryOperator<Markup> change) {
        Markup changed = change.apply(markup());
        if (changed.annotations().size() > Markup.MOST_ANNOTATIONS) {
            // The study could be saved, but not opened again.
            desk.notices().fail(Messages.get("annotate.too-many", Markup.MOST_ANNOTATIONS));
        } else if (!changed.equals(markup())) {
            desk.document().edit(name, study -> study.markUp(chart, change));
        }
    }

    /** One that has gone meanwhile, with its run or by Undo, is not brought back. */
    void replace(String name, Annotation changed) {
        apply(name, markup -> markup.annotation(changed.id()).isPresent() ? markup.with(changed) : markup);
    }

    /** A point or a roof was measured, so it is only hidden. */
    void remove(Subject subject) {
        switch (subject) {
            case Subject.Drawn(String id) ->
                markup().annotation(id)
                        .ifPresent(annotation ->
                                apply("annotate.edit.delete-" + Words.kind(annotation), markup -> markup.without(id)));
            case Subject.Named(String key) -> show(key, false);
            case Subject.Title _ -> apply("annotate.edit.delete-title", markup -> markup.withTitle(null));
        }
    }

    void show(String key, boolean shown) {
        apply(
                shown ? "annotate.edit.show" : "annotate.edit.hide",
                markup -> markup.retouch(key, retouch -> retouch.withHidden(!shown)));
    }

    void showAll(Collection<String> keys) {
        apply("annotate.edit.show-all", markup -> {
            for (String key : keys) {
                markup = markup.retouch(key, retouch -> retouch.withHidden(false));
            }
            return markup;
        });
    }

    /** Null brings its own name back. */
    void rename(String key, @Nullable String name) {
        apply("annotate.edit.rename", markup -> markup.retouch(key, retouch -> retouch.withName(name)));
    }

    void resetLabel(String key) {
        apply("annotate.edit.reset-label", markup -> markup.retouch(key, retouch -> retouch.withOffset(null)));
    }

    void resetPlace(Note note) {
        replace("annotate.edit.move-note", new Note(note.id(), note.text(), note.at(), null));
    }
}

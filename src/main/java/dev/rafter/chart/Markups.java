package dev.rafter.chart;

import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies a study's markup to a figure. */
final class Markups {
    private Markups() {}

    static Figure apply(Figure figure, Study study, String key) {
        return apply(figure, study, key, null);
    }

    /** @param focus whose roofs the figure shows; null unless it is a roofline */
    static Figure apply(Figure figure, Study study, String key, @Nullable Focus focus) {
        Markup markup = study.markup(key);
        var marking = new Marking(key, markup, figure.main().elements());
        String title = marking.titled() ? Objects.requireNonNull(markup.title()) : figure.title();
        return switch (figure) {
            case Figure.Single single -> new Figure.Single(title, single.caption(), single.main(), marking);
            case Figure.Stacked stacked ->
                new Figure.Stacked(title, stacked.caption(), stacked.main(), stacked.strip(), marking);
        };
    }
}

package dev.rafter.ui.present;

import dev.rafter.chart.Figure;
import dev.rafter.chart.Span;
import dev.rafter.chart.Viewport;
import dev.rafter.model.Anchor;
import dev.rafter.model.Run;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The place that the class is pointing at, in base units. It stays between the axes. */
final class Marker {
    /** In decades: ten presses from one power of ten to the next. */
    private static final double COARSE = 0.1;

    private static final double FINE = 0.02;
    private static final double GIGA = 1e9;

    private final ObjectProperty<Anchor> at = new SimpleObjectProperty<>(Anchor.at(1, GIGA));
    private Viewport room = new Viewport(new Span(0.01, 100), new Span(0.1, 100));

    ReadOnlyObjectProperty<Anchor> at() {
        return at;
    }

    /** Starts on the dot of the round before, which stands for "nothing will change", or else in the middle. */
    void start(Figure figure, Optional<Run> before) {
        room = figure.home();
        put(before.flatMap(run -> figure.runDots().stream()
                        .filter(dot -> run.id().equals(dot.runId()))
                        .findFirst())
                .map(dot -> Anchor.at(dot.at().x(), dot.at().y() * GIGA))
                .orElseGet(() -> Anchor.at(middle(room.x()), middle(room.y()) * GIGA)));
    }

    void keepWithin(Viewport axes) {
        room = axes;
        put(at.get());
    }

    void put(Anchor place) {
        at.set(Anchor.at(
                Math.clamp(place.x(), room.x().low(), room.x().high()),
                Math.clamp(place.y(), room.y().low() * GIGA, room.y().high() * GIGA)));
    }

    void move(int right, int up, boolean fine) {
        double step = fine ? FINE : COARSE;
        put(Anchor.at(at.get().x() * Math.pow(10, right * step), at.get().y() * Math.pow(10, up * step)));
    }

    /** Where the axes meet, or so near that rounding cannot put it out of sight. */
    static Anchor corner(Viewport axes) {
        return Anchor.at(axes.x().low() * 1.001, axes.y().low() * GIGA * 1.001);
    }

    private static double middle(Span span) {
        return Math.sqrt(span.low() * span.high());
    }
}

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

/** The place that the class is pointing at, in base units. It pushes the axes out, since the dot may lie beyond them. */
final class Marker {
    /** In decades: ten presses from one power of ten to the next. */
    private static final double COARSE = 0.1;

    private static final double FINE = 0.02;

    /** How many times further than the figure's own axes it can go. */
    private static final double REACH = 100;

    private static final double GIGA = 1e9;

    private final ObjectProperty<Anchor> at = new SimpleObjectProperty<>(Anchor.at(1, GIGA));
    private Viewport home = new Viewport(new Span(0.01, 100), new Span(0.1, 100));
    private final ObjectProperty<Viewport> room = new SimpleObjectProperty<>(home);

    ReadOnlyObjectProperty<Anchor> at() {
        return at;
    }

    /** The axes that it needs. They only grow during a guess, or the chart would jump from under the pointer. */
    ReadOnlyObjectProperty<Viewport> room() {
        return room;
    }

    /** Starts on the dot of the round before, which stands for "nothing will change", or else in the middle. */
    void start(Figure figure, Optional<Run> before) {
        Viewport axes = figure.home();
        Anchor start = before.flatMap(run -> figure.runDots().stream()
                        .filter(dot -> run.id().equals(dot.runId()))
                        .findFirst())
                .map(dot -> Anchor.at(dot.at().x(), dot.at().y() * GIGA))
                .orElseGet(() -> Anchor.at(middle(axes.x()), middle(axes.y()) * GIGA));
        at.set(start);
        keepWithin(axes);
    }

    void keepWithin(Viewport axes) {
        home = axes;
        room.set(axes);
        put(within(at.get(), 1));
    }

    void put(Anchor place) {
        Anchor allowed = within(place, REACH);
        Viewport needed = roomFor(allowed, room.get());
        if (!needed.equals(room.get())) {
            room.set(needed);
        }
        at.set(allowed);
    }

    void move(int right, int up, boolean fine) {
        double step = fine ? FINE : COARSE;
        put(Anchor.at(at.get().x() * Math.pow(10, right * step), at.get().y() * Math.pow(10, up * step)));
    }

    /** The axes, taken out to the next power of ten where a place lies beyond them. */
    static Viewport roomFor(Anchor place, Viewport axes) {
        return new Viewport(including(axes.x(), place.x()), including(axes.y(), place.y() / GIGA));
    }

    /** Where the axes meet, or so near that rounding cannot put it out of sight. */
    static Anchor corner(Viewport axes) {
        return Anchor.at(axes.x().low() * 1.001, axes.y().low() * GIGA * 1.001);
    }

    private Anchor within(Anchor place, double reach) {
        // A hair inside, so that rounding leaves it between the axes.
        double times = reach * (1 - 1e-9);
        return Anchor.at(
                Math.clamp(place.x(), home.x().low() / times, home.x().high() * times),
                Math.clamp(place.y(), home.y().low() * GIGA / times, home.y().high() * GIGA * times));
    }

    private static Span including(Span span, double value) {
        return new Span(
                value < span.low() ? Math.pow(10, Math.floor(Math.log10(value))) : span.low(),
                value > span.high() ? Math.pow(10, Math.ceil(Math.log10(value))) : span.high());
    }

    private static double middle(Span span) {
        return Math.sqrt(span.low() * span.high());
    }
}

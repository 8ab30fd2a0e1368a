package dev.rafter.ui.annotate;

import dev.rafter.chart.Grip;
import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation;
import dev.rafter.model.Annotation.Arrow;
import dev.rafter.model.Annotation.Guess;
import dev.rafter.model.Annotation.Note;
import dev.rafter.model.Annotation.Region;
import dev.rafter.model.Annotation.WhatIfRoof;
import dev.rafter.model.Markup;
import dev.rafter.model.Offset;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How each thing on a chart moves. Nothing can be dragged out of sight.
 *
 * @param byKeys whether the arrow keys move it. Their steps are smaller than a dot, so an end must not snap back to
 *     the dot that it is leaving
 */
record Drags(Sight sight, Markup markup, boolean byKeys) {
    /** In pixels. A thinner region, or a shorter arrow, could not be seen or picked again. */
    static final double LEAST = 6;

    /** Moves all of it, or the label of a point or a roof. A class's guess stays where it was made. */
    Optional<Drag> whole(Subject subject, Point2D held) {
        return switch (subject) {
            case Subject.Title _ -> Optional.empty();
            case Subject.Named(String key) ->
                sight.labelOf(subject)
                        .map(grip -> label(
                                grip,
                                "annotate.edit.move-label",
                                offset -> now -> now.retouch(key, retouch -> retouch.withOffset(offset))));
            case Subject.Drawn(String id) ->
                markup.annotation(id).flatMap(annotation -> switch (annotation) {
                    case Note note ->
                        sight.labelOf(subject)
                                .map(grip -> label(
                                        grip,
                                        "annotate.edit.move-note",
                                        offset -> now -> now.with(new Note(id, note.text(), note.at(), offset))));
                    case Arrow arrow ->
                        Optional.of(within(
                                held,
                                (right, down) -> arrow(
                                        arrow, shifted(arrow.from(), right, down), shifted(arrow.to(), right, down))));
                    case Region region ->
                        Optional.of(within(
                                held,
                                (right, down) -> region(
                                        "annotate.edit.move-region",
                                        region,
                                        plus(sight.pixelOf(region.from()), right, down),
                                        plus(sight.pixelOf(region.to()), right, down))));
                    case WhatIfRoof roof -> Optional.of(within(held, new RoofDrag(sight, roof)));
                    case Guess _ -> Optional.empty();
                });
        };
    }

    /** Those in view. The last is the one that the keys move: an arrow's tip, a region's bottom right corner. */
    List<Handle> handles(Annotation annotation) {
        Stream<Handle> all = switch (annotation) {
            case Note note -> Stream.of(end(note.at(), anchor -> pointing(note, anchor)));
            case Arrow arrow -> Stream.of(end(arrow.from(), anchor -> arrow(arrow, anchor, arrow.to())), tip(arrow));
            case Region region -> {
                Rectangle2D box = Ghosts.box(sight.pixelOf(region.from()), sight.pixelOf(region.to()));
                yield Stream.of(
                        corner(region, box.getMinX(), box.getMinY(), box),
                        corner(region, box.getMaxX(), box.getMinY(), box),
                        corner(region, box.getMinX(), box.getMaxY(), box),
                        corner(region, box.getMaxX(), box.getMaxY(), box));
            }
            case WhatIfRoof _, Guess _ -> Stream.empty();
        };
        return all.filter(handle -> sight.inside(handle.at()).distance(handle.at()) < 1)
                .toList();
    }

    /** Draws a new arrow out of a pixel. */
    Drag newArrow(Point2D held) {
        Anchor from = sight.anchorAt(held);
        var arrow = new Arrow(markup.nextId(), from, from, null);
        return (right, down) ->
                arrow(arrow, from, sight.anchorAt(plus(held, right, down))).named("annotate.edit.add-arrow");
    }

    /** One that is complete as it is made. */
    Move newArrow(Point2D from, Anchor to) {
        var arrow = new Arrow(markup.nextId(), sight.placeAt(from), to, null);
        return arrow(arrow, arrow.from(), to).named("annotate.edit.add-arrow");
    }

    Drag newRegion(Point2D held) {
        Anchor from = sight.placeAt(held);
        var region = new Region(markup.nextId(), from, from, null);
        return within(held, (right, down) -> region("annotate.edit.add-region", region, held, plus(held, right, down)));
    }

    Drag newRoof(WhatIfRoof.Kind kind, Point2D held) {
        return within(held, newRoof(kind, RoofDrag.through(kind, sight.placeAt(held))));
    }

    Drag newRoof(WhatIfRoof.Kind kind, double perSecond) {
        var drag = new RoofDrag(sight, new WhatIfRoof(markup.nextId(), kind, perSecond, null));
        return (right, down) -> drag.by(right, down).named("annotate.edit.add-roof");
    }

    static Point2D plus(Point2D pixel, double right, double down) {
        return new Point2D.Double(pixel.getX() + right, pixel.getY() + down);
    }

    private Drag label(Grip grip, String name, Function<Offset, UnaryOperator<Markup>> change) {
        Rectangle2D box = grip.outline().getBounds2D();
        Rectangle2D area = sight.area();
        return (wantedRight, wantedDown) -> {
            double right = limited(wantedRight, area.getMinX() - box.getMinX(), area.getMaxX() - box.getMaxX());
            double down = limited(wantedDown, area.getMinY() - box.getMinY(), area.getMaxY() - box.getMaxY());
            Point2D middle = plus(grip.middle(), right, down);
            Shape outline = Ghosts.shifted(grip.outline(), right, down);
            return new Move(
                    name,
                    change.apply(whole(grip.offsetTo(middle.getX(), middle.getY()))),
                    grip.kind() == Grip.Kind.ROOF_LABEL ? outline : Ghosts.led(outline, grip.reference()),
                    null);
        };
    }

    /** The box stays where it is, and its leader swings round. */
    private Move pointing(Note note, Anchor anchor) {
        Point2D at = sight.pixelOf(anchor);
        Optional<Grip> box = sight.labelOf(new Subject.Drawn(note.id()));
        Offset offset = box.map(Grip::middle)
                .map(middle -> whole(new Offset(middle.getX() - at.getX(), middle.getY() - at.getY())))
                .orElse(null);
        return new Move(
                "annotate.edit.move-note",
                now -> now.with(new Note(note.id(), note.text(), anchor, offset)),
                Ghosts.led(box.map(Grip::outline).orElseGet(() -> Ghosts.box(at, at)), at),
                tie(anchor));
    }

    private Handle tip(Arrow arrow) {
        return end(arrow.to(), anchor -> arrow(arrow, arrow.from(), anchor));
    }

    private Handle end(Anchor before, Function<Anchor, Move> move) {
        Point2D at = sight.pixelOf(before);
        return new Handle(at, before.run() != null, (right, down) -> {
            Point2D to = sight.inside(plus(at, right, down));
            Anchor anchor = sight.anchorAt(to);
            boolean leaving = byKeys
                    && anchor.run() != null
                    && sight.pixelOf(anchor).distance(to)
                            >= sight.pixelOf(anchor).distance(at);
            return move.apply(leaving ? sight.placeAt(to) : anchor);
        });
    }

    private Handle corner(Region region, double x, double y, Rectangle2D box) {
        var at = new Point2D.Double(x, y);
        var opposite = new Point2D.Double(2 * box.getCenterX() - x, 2 * box.getCenterY() - y);
        return new Handle(
                at,
                false,
                within(
                        at,
                        (right, down) ->
                                region("annotate.edit.resize-region", region, opposite, plus(at, right, down))));
    }

    private Move arrow(Arrow arrow, Anchor from, Anchor to) {
        Point2D tail = sight.pixelOf(from);
        Point2D tip = sight.pixelOf(to);
        return new Move(
                "annotate.edit.move-arrow",
                now -> tail.distance(tip) < LEAST ? now : now.with(new Arrow(arrow.id(), from, to, arrow.text())),
                Ghosts.arrow(tail, tip),
                tie(to.equals(arrow.to()) ? from : to));
    }

    private Move region(String name, Region region, Point2D one, Point2D other) {
        Rectangle2D box = Ghosts.box(one, other);
        var moved = new Region(region.id(), sight.placeAt(one), sight.placeAt(other), region.text());
        return new Move(
                name, now -> Math.min(box.getWidth(), box.getHeight()) < LEAST ? now : now.with(moved), box, null);
    }

    private Anchor shifted(Anchor anchor, double right, double down) {
        return sight.placeAt(plus(sight.pixelOf(anchor), right, down));
    }

    private @Nullable Point2D tie(Anchor anchor) {
        return anchor.run() == null ? null : sight.pixelOf(anchor);
    }

    /** Goes no further than keeps the pixel that it is held by between the axes. */
    private Drag within(Point2D held, Drag drag) {
        Rectangle2D area = sight.area();
        return (right, down) -> drag.by(
                limited(right, area.getMinX() - held.getX(), area.getMaxX() - held.getX()),
                limited(down, area.getMinY() - held.getY(), area.getMaxY() - held.getY()));
    }

    /** What is already over an edge may stay there, and does not jump. */
    private static double limited(double wanted, double least, double most) {
        return Math.clamp(wanted, Math.min(0, least), Math.max(0, most));
    }

    private static Offset whole(Offset offset) {
        return new Offset((double) Math.round(offset.right()), (double) Math.round(offset.down()));
    }
}

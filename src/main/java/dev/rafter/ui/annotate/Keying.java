package dev.rafter.ui.annotate;

import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.WhatIfRoof;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** What the keys do to a chart's markup. */
record Keying(AnnotateModel model) {
    /** In pixels, for each press of an arrow key. It is enough to take a what-if roof to its next round value. */
    private static final double STEP = 5;

    /** In pixels: how far a new arrow, region or roof reaches from the selected run. */
    private static final double REACH = 48;

    /** Makes what a tool makes, at the selected run. */
    void place(Tool tool) {
        model.sight().filter(sight -> tool.suits(sight.figure())).ifPresent(sight -> {
            Anchor focus = model.focus(sight);
            Point2D at = sight.pixelOf(focus);
            Drags drags = drags(sight);
            Rectangle2D area = sight.area();
            Point2D inward = Drags.plus(
                    at, at.getX() < area.getCenterX() ? REACH : -REACH, at.getY() < area.getCenterY() ? REACH : -REACH);
            Point2D above = sight.inside(Drags.plus(at, 0, -REACH));
            Point2D corner = sight.inside(Drags.plus(at, -REACH, -REACH / 2));
            switch (tool) {
                case NOTE -> model.note(focus);
                case ARROW -> model.make(drags.newArrow(inward, focus));
                case REGION ->
                    model.make(drags.newRegion(corner)
                            .by(at.getX() + REACH - corner.getX(), at.getY() + REACH / 2 - corner.getY()));
                case COMPUTE_ROOF -> roof(drags, WhatIfRoof.Kind.COMPUTE, above);
                case MEMORY_ROOF -> roof(drags, WhatIfRoof.Kind.MEMORY, above);
                case SELECT -> {}
            }
        });
    }

    /** Enter: uses the tool in hand, or opens the text of what is picked. False if there is neither. */
    boolean enter() {
        model.drop();
        if (model.tool() != Tool.SELECT) {
            place(model.tool());
            return true;
        }
        return model.picked().map(model::type).orElse(false);
    }

    /**
     * An arrow key. It moves a ghost until the key is let go, so that holding it down is one step to undo.
     *
     * @param end whether to move an arrow's tip, a region's corner or the place that a note points to, and not all of it
     * @return false if nothing is picked that can move
     */
    boolean nudge(int right, int down, boolean end) {
        Optional<Hold> hold = model.hold()
                .or(() -> model.sight().flatMap(sight -> model.picked().flatMap(subject -> take(sight, subject, end))));
        hold.ifPresent(held -> model.hold(held.to(Drags.plus(held.at(), right * STEP, down * STEP))));
        return hold.isPresent();
    }

    private Optional<Hold> take(Sight sight, Subject subject, boolean end) {
        Drags drags = drags(sight);
        Point2D middle = sight.middleOf(subject);
        return model.annotation()
                .filter(_ -> end)
                .flatMap(annotation ->
                        drags.handles(annotation).reversed().stream().findFirst())
                .map(handle -> Hold.of(subject, handle.drag(), handle.at()))
                .or(() -> drags.whole(subject, middle).map(drag -> Hold.of(subject, drag, middle)));
    }

    /** Twice the roof that it would replace, which is the first thing that anyone asks. With no such roof, through a pixel. */
    private void roof(Drags drags, WhatIfRoof.Kind kind, Point2D otherwise) {
        double through = RoofDrag.through(kind, drags.sight().placeAt(otherwise));
        var trial = new WhatIfRoof(drags.markup().nextId(), kind, through, null);
        double rate = model.run()
                .flatMap(run -> Allowance.of(model.desk().study(), run, trial, model.level()))
                .map(allowed -> 2 * allowed.replaced().perSecond())
                .orElse(through);
        model.make(drags.newRoof(kind, rate).by(0, 0));
    }

    private Drags drags(Sight sight) {
        return new Drags(sight, model.edits(sight).markup(), true);
    }
}

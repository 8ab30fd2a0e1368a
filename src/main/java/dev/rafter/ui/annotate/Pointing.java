package dev.rafter.ui.annotate;

import dev.rafter.chart.Grip;
import dev.rafter.model.Annotation.WhatIfRoof;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;

/** What the pointer does to a chart's markup. A press that it does not take is left to pan or to select a run. */
record Pointing(AnnotateModel model) {
    /** What a press would do, for the cursor. */
    enum Prospect {
        NOTHING,
        DRAW,
        /** A note or a label, which covers whatever has a card there. */
        MOVE_TEXT,
        MOVE,
        RESIZE
    }

    Prospect prospect(Point2D pixel) {
        return model.sight()
                .map(sight -> {
                    if (model.tool() != Tool.SELECT) {
                        return sight.area().contains(pixel) ? Prospect.DRAW : Prospect.NOTHING;
                    }
                    if (handleAt(pixel).isPresent()) {
                        return Prospect.RESIZE;
                    }
                    return gripAt(sight, pixel)
                            .filter(Pointing::movable)
                            .map(grip -> Sight.lettered(grip) ? Prospect.MOVE_TEXT : Prospect.MOVE)
                            .orElse(Prospect.NOTHING);
                })
                .orElse(Prospect.NOTHING);
    }

    /** Whether it takes the press, and the drag that follows. */
    boolean press(Point2D pixel) {
        return model.sight()
                .map(sight -> model.tool() == Tool.SELECT ? select(sight, pixel) : draw(sight, pixel))
                .orElse(false);
    }

    void drag(Point2D pixel) {
        model.hold().ifPresent(hold -> model.hold(hold.to(pixel)));
    }

    void release(Point2D pixel) {
        drag(pixel);
        model.drop();
    }

    /** A double click: whether there is text to type at this pixel. */
    boolean open(Point2D pixel) {
        return model.sight()
                .flatMap(sight -> gripAt(sight, pixel))
                .filter(grip -> movable(grip) || grip.kind() == Grip.Kind.TITLE)
                .map(grip -> model.type(Subject.of(grip)))
                .orElse(false);
    }

    /** Those of the picked annotation. */
    List<Handle> handles() {
        return model.sight()
                .flatMap(sight -> model.annotation().map(drags(sight)::handles))
                .orElse(List.of());
    }

    private boolean draw(Sight sight, Point2D pixel) {
        if (!sight.area().contains(pixel)) {
            return false;
        }
        Drags drags = drags(sight);
        var fresh = new Subject.Drawn(drags.markup().nextId());
        switch (model.tool()) {
            case NOTE -> model.note(sight.anchorAt(pixel));
            case ARROW -> model.hold(Hold.of(fresh, drags.newArrow(pixel), pixel));
            case REGION -> model.hold(Hold.of(fresh, drags.newRegion(pixel), pixel));
            case COMPUTE_ROOF ->
                model.hold(Hold.of(fresh, drags.newRoof(WhatIfRoof.Kind.COMPUTE, pixel), pixel)
                        .begun());
            case MEMORY_ROOF ->
                model.hold(Hold.of(fresh, drags.newRoof(WhatIfRoof.Kind.MEMORY, pixel), pixel)
                        .begun());
            case SELECT -> {}
        }
        return true;
    }

    private boolean select(Sight sight, Point2D pixel) {
        Optional<Hold> resizing = model.picked()
                .flatMap(subject -> handleAt(pixel).map(handle -> Hold.of(subject, handle.drag(), pixel)));
        if (resizing.isPresent()) {
            model.hold(resizing.get());
            return true;
        }
        Optional<Grip> grip = gripAt(sight, pixel);
        // A what-if roof stays picked while the runs that it is held against are chosen.
        boolean trying = grip.filter(on -> on.kind() == Grip.Kind.DOT).isPresent()
                && model.annotation().filter(WhatIfRoof.class::isInstance).isPresent();
        if (!trying) {
            model.pick(grip.filter(on -> model.annotating() || on.kind().annotation())
                    .map(Subject::of));
        }
        grip.filter(Pointing::movable)
                .map(Subject::of)
                .ifPresent(subject -> drags(sight)
                        .whole(subject, pixel)
                        .ifPresent(drag -> model.hold(Hold.of(subject, drag, pixel))));
        return model.hold().isPresent();
    }

    private Optional<Handle> handleAt(Point2D pixel) {
        return handles().reversed().stream()
                .filter(handle -> handle.reaches(pixel))
                .findFirst();
    }

    /** Out of the mode, regions and arrows let the pointer through, so that a drag over them still pans. */
    private Optional<Grip> gripAt(Sight sight, Point2D pixel) {
        return sight.gripAt(
                pixel,
                grip -> model.annotating()
                        || (grip.kind() != Grip.Kind.REGION
                                && grip.kind() != Grip.Kind.ARROW
                                && grip.kind() != Grip.Kind.GUESS));
    }

    private static boolean movable(Grip grip) {
        return Sight.lettered(grip) || (grip.kind().annotation() && grip.kind() != Grip.Kind.GUESS);
    }

    private Drags drags(Sight sight) {
        return new Drags(sight, model.edits(sight).markup(), false);
    }
}

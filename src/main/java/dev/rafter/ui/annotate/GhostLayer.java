package dev.rafter.ui.annotate;

import dev.rafter.chart.Grip;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;

/** What is picked, its handles, and the ghost of a drag. It lies above the chart, which none of them redraws. */
final class GhostLayer extends Group {
    private static final double HANDLE = 4.5;

    private static final double MARGIN = 10;
    private static final double WIDEST_REMARK = 380;

    /** An outline along these would read as two more lines. */
    private static final Set<Grip.Kind> LINES = EnumSet.of(Grip.Kind.ROOF, Grip.Kind.WHAT_IF_ROOF, Grip.Kind.ARROW);

    private final AnnotateModel model;
    private final Remarks remarks;
    private final Group shapes = new Group();
    private final Label value = Parts.styled(new Label(), "roof-value");
    private final Label allowance = Parts.styled(new Label(), "allowance");
    private final VBox card = Parts.styled(
            new VBox(Parts.label(Messages.get("annotate.allows.heading"), "caution"), allowance),
            "over-chart",
            "what-if-card");

    GhostLayer(AnnotateModel model, Remarks remarks) {
        this.model = model;
        this.remarks = remarks;
        allowance.setWrapText(true);

        getChildren().addAll(shapes, card, value);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
        setManaged(false);
    }

    void update() {
        shapes.getChildren().clear();
        setVisible(model.sight().isPresent() && model.typing().isEmpty());
        model.sight().ifPresent(sight -> {
            Rectangle2D area = sight.area();
            Optional<Move> move = model.hold().flatMap(Hold::moved);
            move.ifPresentOrElse(now -> ghost(now, area), () -> outline(sight));

            Optional<Point2D> pointer =
                    move.flatMap(_ -> model.hold()).map(Hold::at).map(sight::inside);
            fill(value, value, pointer.flatMap(_ -> remarks.value()), area.getWidth());
            pointer.ifPresent(at -> value.relocate(
                    Math.rint(Math.min(at.getX() + MARGIN, area.getMaxX() - value.getWidth())),
                    Math.rint(Math.max(0, at.getY() - MARGIN - value.getHeight()))));

            fill(card, allowance, remarks.allowance(), Math.min(WIDEST_REMARK, area.getWidth() - 2 * MARGIN));
            if (card.isVisible()) {
                placeCard(sight);
            }
        });
    }

    /** In the corner where it hides fewer dots, and right in it, or the ends of the footnotes would show round it. */
    private void placeCard(Sight sight) {
        Rectangle2D area = sight.area();
        double width = card.getWidth();
        double height = card.getHeight();
        var low = new Rectangle2D.Double(area.getMaxX() + 1 - width, area.getMaxY() - 2 - height, width, height);
        var high = new Rectangle2D.Double(area.getMinX() + 2, area.getMinY(), width, height);
        Rectangle2D corner = sight.dotsIn(high) < sight.dotsIn(low) ? high : low;
        card.relocate(Math.rint(corner.getX()), Math.rint(corner.getY()));
    }

    private void ghost(Move move, Rectangle2D area) {
        Path ghost = path(move.ghost(), "ghost");
        ghost.setClip(new Rectangle(area.getX() - 1, area.getY() - 1, area.getWidth() + 2, area.getHeight() + 2));
        shapes.getChildren().add(ghost);
        Point2D tie = move.tie();
        if (tie != null) {
            shapes.getChildren().add(ring(tie));
        }
    }

    private void outline(Sight sight) {
        for (Grip grip : model.picked().map(sight::gripsOf).orElse(List.of())) {
            shapes.getChildren().add(path(grip.outline(), LINES.contains(grip.kind()) ? "halo" : "picked"));
        }
        for (Handle handle : new Pointing(model).handles()) {
            // A ring leaves the dot's number in sight.
            shapes.getChildren().add(handle.tied() ? ring(handle.at()) : circle(handle.at(), HANDLE, "handle"));
        }
    }

    private static void fill(Region box, Label label, Optional<String> text, double room) {
        box.setVisible(text.isPresent());
        text.ifPresent(words -> {
            label.setText(words);
            box.applyCss();
            double width = Math.min(room, Math.ceil(box.prefWidth(-1)));
            box.resize(width, box.prefHeight(width));
        });
    }

    private static Circle ring(Point2D dot) {
        return circle(dot, Handle.RING, "tie");
    }

    private static Circle circle(Point2D centre, double radius, String style) {
        return Parts.styled(new Circle(centre.getX(), centre.getY(), radius), style);
    }

    private static Path path(Shape shape, String style) {
        var path = Parts.styled(new Path(), style);
        var at = new double[6];
        for (PathIterator steps = shape.getPathIterator(null, 0.2); !steps.isDone(); steps.next()) {
            path.getElements()
                    .add(
                            switch (steps.currentSegment(at)) {
                                case PathIterator.SEG_MOVETO -> new MoveTo(at[0], at[1]);
                                case PathIterator.SEG_LINETO -> new LineTo(at[0], at[1]);
                                default -> new ClosePath();
                            });
        }
        return path;
    }
}

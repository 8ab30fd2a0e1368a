package dev.rafter.ui.chart;

import dev.rafter.chart.Axis;
import dev.rafter.chart.Drawing;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Span;
import dev.rafter.chart.Viewport;
import java.awt.geom.Rectangle2D;
import javafx.beans.value.ObservableValue;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import org.jfree.chart.fx.ChartCanvas;

/** The canvas, and a picture of its plot that stands in for it while the view is on the move. */
final class Surface extends Pane {
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final ImageView picture = new ImageView();
    private final Affine moved = new Affine();
    private final Pane window = new Pane(picture);

    Surface() {
        // ChartCanvas has gestures of its own, which would change the axes behind the model's back.
        canvas.setMouseTransparent(true);
        canvas.setManaged(false);
        picture.getTransforms().add(moved);
        window.getStyleClass().add("moving-plot");
        window.setMouseTransparent(true);
        window.setManaged(false);
        window.setVisible(false);
        getChildren().addAll(canvas, window);
    }

    /** Whether the canvas was last drawn at this node's size. */
    boolean filled() {
        return canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight();
    }

    void draw(Drawing drawing, double magnification) {
        window.setVisible(false);
        picture.setImage(null);
        // The canvas draws its chart again at each change of width or height.
        canvas.setChart(null);
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        canvas.setChart(new Magnified(drawing.chart(), magnification));
    }

    /** Whether the picture is in sight, and so nothing is where the drawing has it. */
    ObservableValue<Boolean> gliding() {
        return window.visibleProperty();
    }

    /**
     * Moves and stretches the picture from the ranges that were drawn to those that are wanted.
     *
     * @param area between the axes, in this node's pixels
     */
    void glide(Figure figure, Viewport drawn, Viewport wanted, Rectangle2D area) {
        if (!window.isVisible()) {
            photograph(area);
        }
        Axis x = figure.main().x();
        Axis y = figure.main().y();
        double left = area.getMinX() + x.scale().fraction(wanted.x(), drawn.x().low()) * area.getWidth();
        double top = area.getMaxY() - y.scale().fraction(wanted.y(), drawn.y().high()) * area.getHeight();
        double across = stretch(x, drawn.x(), wanted.x());
        double down = stretch(y, drawn.y(), wanted.y());
        moved.setToTransform(
                across,
                0,
                left + across * (window.getLayoutX() - area.getMinX()) - window.getLayoutX(),
                0,
                down,
                top + down * (window.getLayoutY() - area.getMinY()) - window.getLayoutY());
    }

    private static double stretch(Axis axis, Span drawn, Span wanted) {
        return axis.scale().fraction(wanted, drawn.high()) - axis.scale().fraction(wanted, drawn.low());
    }

    private void photograph(Rectangle2D area) {
        // Just inside the axes, whose lines stay where they are.
        double left = Math.ceil(area.getMinX()) + 1;
        double top = Math.floor(area.getMinY());
        double width = Math.max(1, Math.ceil(area.getMaxX()) - left);
        double height = Math.max(1, Math.floor(area.getMaxY()) - 1 - top);
        double density = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        var part = new SnapshotParameters();
        part.setTransform(Transform.scale(density, density));
        part.setViewport(
                new javafx.geometry.Rectangle2D(left * density, top * density, width * density, height * density));
        picture.setImage(canvas.snapshot(part, null));
        picture.setFitWidth(width);
        picture.setFitHeight(height);
        window.resizeRelocate(left, top, width, height);
        window.setClip(new Rectangle(width, height));
        window.setVisible(true);
    }
}

package dev.rafter.ui.present;

import dev.rafter.model.Anchor;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.parts.Parts;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** The class's marker, with a line to each axis. It lies above the chart, which moving it never redraws. */
final class MarkerLayer extends Pane {
    private final FigureView chart;
    private final Marker marker;
    private final Group pin = pin();
    private final Line across = Parts.styled(new Line(), "guide");
    private final Line down = Parts.styled(new Line(), "guide");

    MarkerLayer(FigureView chart, PresentModel model) {
        this.chart = chart;
        marker = model.tour().marker();
        setId("marker");
        getChildren().addAll(across, down, pin);
        getChildren().forEach(part -> part.setManaged(false));
        addEventHandler(MouseEvent.ANY, event -> {
            boolean pointing = event.getEventType() == MouseEvent.MOUSE_PRESSED
                    || event.getEventType() == MouseEvent.MOUSE_DRAGGED;
            if (pointing && model.placing()) {
                chart.anchorAt(event.getX(), event.getY()).ifPresent(marker::put);
            }
        });
    }

    /** After the chart has been laid out, or the marker has moved. */
    void place(double magnification) {
        Anchor at = marker.at().get();
        chart.pixelOf(at).ifPresent(pixel -> {
            pin.getTransforms()
                    .setAll(new Translate(pixel.getX(), pixel.getY()), new Scale(magnification, magnification));
            var corner = chart.pixelOf(Marker.corner(chart.viewport())).orElse(pixel);
            join(across, corner.getX(), pixel.getY(), pixel.getX(), pixel.getY());
            join(down, pixel.getX(), corner.getY(), pixel.getX(), pixel.getY());
        });
    }

    /** As a chart paints a guess, but larger. Its tip is at the origin, so it does not hide the dot that it starts on. */
    private static Group pin() {
        Text mark = Parts.styled(new Text(-5, -20, "?"), "mark");
        return new Group(
                Parts.styled(new Polygon(0, 0, -9, -19, 9, -19), "stem"),
                Parts.styled(new Circle(0, -26, 12), "ring"),
                mark);
    }

    private static void join(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}

package dev.rafter.ui.present;

import dev.rafter.model.Anchor;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;

/** The class's marker, with a line to each axis. It lies above the chart, which moving it never redraws. */
final class MarkerLayer extends Pane {
    private final FigureView chart;
    private final Marker marker;
    private final Circle ring = Parts.styled(new Circle(), "ring");
    private final Circle centre = Parts.styled(new Circle(), "centre");
    private final Line across = Parts.styled(new Line(), "guide");
    private final Line down = Parts.styled(new Line(), "guide");

    MarkerLayer(FigureView chart, PresentModel model) {
        this.chart = chart;
        marker = model.tour().marker();
        setId("marker");
        getChildren().addAll(across, down, ring, centre);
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
            ring.setRadius(12 * magnification);
            centre.setRadius(3 * magnification);
            for (Circle circle : List.of(ring, centre)) {
                circle.setCenterX(pixel.getX());
                circle.setCenterY(pixel.getY());
            }
            var corner = chart.pixelOf(Marker.corner(chart.viewport())).orElse(pixel);
            join(across, corner.getX(), pixel.getY(), pixel.getX(), pixel.getY());
            join(down, pixel.getX(), corner.getY(), pixel.getX(), pixel.getY());
        });
    }

    private static void join(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}

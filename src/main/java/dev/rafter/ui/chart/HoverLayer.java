package dev.rafter.ui.chart;

import dev.rafter.chart.Card;
import dev.rafter.chart.Hotspot;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** A ring round what the pointer is on, and its card. It lies above the chart, which hovering never redraws. */
final class HoverLayer extends Pane {
    private static final double CARD_WIDTH = 340;
    private static final double GAP = 10;

    private final Circle ring = new Circle();
    private final VBox box = new VBox();
    private @Nullable Card shown;

    HoverLayer() {
        ring.getStyleClass().add("hover-ring");
        box.getStyleClass().add("hover-card");
        box.setManaged(false);
        getChildren().addAll(ring, box);
        setMouseTransparent(true);
        setVisible(false);
    }

    void show(Hotspot hotspot) {
        setVisible(true);
        if (!hotspot.card().equals(shown)) {
            fill(hotspot.card());
        }
        ring.setVisible(hotspot.radius() > 0);
        ring.setCenterX(hotspot.x());
        ring.setCenterY(hotspot.y());
        ring.setRadius(hotspot.radius() + 2);
        // Below if possible, where it leaves the run's row of levels in sight; else above, or at worst beside.
        double clear = hotspot.radius() + GAP;
        double right = hotspot.x() + clear;
        double x = right + box.getWidth() <= getWidth() ? right : hotspot.x() - clear - box.getWidth();
        double below = hotspot.y() + clear;
        double y = below + box.getHeight() <= getHeight() ? below : hotspot.y() - clear - box.getHeight();
        box.relocate(clamped(x, getWidth() - box.getWidth()), clamped(y, getHeight() - box.getHeight()));
    }

    void hide() {
        setVisible(false);
    }

    private static double clamped(double position, double most) {
        return Math.rint(Math.clamp(position, 2, Math.max(2, most - 2)));
    }

    private void fill(Card card) {
        shown = card;
        var rows = new GridPane();
        rows.getStyleClass().add("rows");
        for (Card.Row row : card.rows()) {
            Label name = label(row.name(), "name");
            name.setMinWidth(USE_PREF_SIZE);
            rows.addRow(rows.getRowCount(), name, label(row.value(), "value"));
        }
        box.getChildren().setAll(label(card.title(), "heading"));
        if (!card.rows().isEmpty()) {
            box.getChildren().add(rows);
        }
        card.remarks().forEach(remark -> box.getChildren().add(label(remark, "aside")));
        box.applyCss();
        double width = Math.min(CARD_WIDTH, Math.ceil(box.prefWidth(-1)));
        box.resize(width, box.prefHeight(width));
        box.layout();
    }

    private static Label label(String text, String style) {
        var label = new Label(text);
        label.getStyleClass().add(style);
        label.setWrapText(true);
        return label;
    }
}

package dev.rafter.ui.chart;

import dev.rafter.text.Messages;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The three buttons in a chart's corner. */
final class ZoomButtons extends HBox {
    ZoomButtons(FigureView view) {
        super(
                button(Feather.ZOOM_OUT, "zoom-out", "chart.view.zoom-out", view::zoomOut),
                button(Feather.ZOOM_IN, "zoom-in", "chart.view.zoom-in", view::zoomIn),
                button(Feather.MAXIMIZE, "fit", "chart.view.fit", view::fit));
        getStyleClass().add("zoom-buttons");
    }

    private static Button button(Feather icon, String style, String key, Runnable action) {
        var button = new Button(null, new FontIcon(icon));
        button.getStyleClass().add(style);
        button.setTooltip(new Tooltip(Messages.get(key)));
        button.setAccessibleText(Messages.get(key));
        // The view itself takes the keys that do the same.
        button.setFocusTraversable(false);
        button.setOnAction(_ -> action.run());
        return button;
    }
}

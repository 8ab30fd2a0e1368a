package dev.rafter.ui.export;

import dev.rafter.report.Opening;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.awt.image.BufferedImage;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;

/** The preview of an HTML report. */
final class OpeningView extends ScrollPane {
    /** The share of the preview's width that the chart takes, which leaves the first sections in sight. */
    static final double CHART_SHARE = 0.72;

    private final VBox page = Parts.styled(new VBox(), "opening");

    OpeningView() {
        setContent(page);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        setAccessibleText(Messages.get("export.preview"));
    }

    void show(Opening opening) {
        page.getChildren().setAll(Parts.paragraph(opening.title(), "headline"));
        opening.outcome().forEach(sentence -> page.getChildren().add(Parts.paragraph(sentence)));
        BufferedImage chart = opening.chart();
        if (chart != null) {
            var picture = new ImageView(SwingFXUtils.toFXImage(chart, null));
            picture.setPreserveRatio(true);
            picture.setFitWidth(chart.getWidth() / getScene().getWindow().getRenderScaleX());
            page.getChildren().add(picture);
        }
        for (Opening.Section section : opening.sections()) {
            Label heading = Parts.paragraph(section.heading(), section.depth() > 2 ? "subsection" : "strong");
            page.getChildren().add(heading);
        }
    }
}

package dev.rafter.ui.export;

import dev.rafter.report.ExportFormat;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The export as it will come out, with its size beneath. */
final class PreviewView extends VBox {
    /** Around the picture, for its shadow. */
    private static final double BORDER = 14;

    private final ExportModel model;
    private final ImageView picture = Parts.styled(new ImageView(), "paper");
    private final TextArea lines = new TextArea();
    private final OpeningView opening = new OpeningView();
    private final Label notice = Parts.paragraph("", "muted");
    private final Label facts = Parts.label("", "muted", "small", "facts");
    private final StackPane table = Parts.styled(new StackPane(picture, lines, opening, notice), "light-table");

    PreviewView(ExportModel model) {
        this.model = model;
        picture.setId("export-preview");
        picture.setPreserveRatio(true);
        picture.setAccessibleText(Messages.get("export.preview"));
        lines.setId("export-lines");
        lines.setEditable(false);
        lines.setAccessibleText(Messages.get("export.preview"));
        facts.setId("export-facts");
        facts.setMinWidth(0);
        facts.setWrapText(true);
        table.setMinSize(0, 0);
        table.setPrefSize(0, 0);
        table.layoutBoundsProperty().subscribe((_, _) -> resized());
        setVgrow(table, Priority.ALWAYS);
        getStyleClass().add("export-preview");
        getChildren().addAll(table, facts);
    }

    void update() {
        Preview shown = model.preview().get().orElse(null);
        picture.setVisible(shown instanceof Preview.Picture);
        lines.setVisible(shown instanceof Preview.Lines);
        opening.setVisible(shown instanceof Preview.Start);
        notice.setText("");
        switch (shown) {
            case Preview.Picture made -> picture.setImage(SwingFXUtils.toFXImage(made.pixels(), null));
            case Preview.Lines(String text) -> {
                lines.setWrapText(model.format() == ExportFormat.MD);
                lines.setText(text);
            }
            case Preview.Start start -> opening.show(start.opening());
            case Preview.Failed(String why) -> notice.setText(why);
            case null -> notice.setText(Messages.get("export.preview.waiting"));
        }
        facts.setText(model.facts());
    }

    private void resized() {
        double width = Math.floor(table.getWidth() - 2 * BORDER);
        double height = Math.floor(table.getHeight() - 2 * BORDER);
        picture.setFitWidth(width);
        picture.setFitHeight(height);
        double density = getScene().getWindow().getRenderScaleX();
        model.fit(width * density, height * density);
    }
}

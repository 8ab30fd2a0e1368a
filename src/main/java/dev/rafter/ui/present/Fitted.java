package dev.rafter.ui.present;

import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Gives text a fixed room, and makes it smaller where it would not fit. So nothing is cut off, and the chart holds still. */
final class Fitted extends Region {
    private static final double STEP = 0.96;
    private static final double SMALLEST = 0.1;

    private final Region content;
    private final Scale scale = new Scale(1, 1);
    private final double alignment;

    /** {@code alignment} is the share of the spare height that goes above the content. */
    Fitted(Region content, double alignment) {
        this.content = content;
        this.alignment = alignment;
        content.getTransforms().add(scale);
        getChildren().add(content);
        getStyleClass().add("fitted");
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        double factor = 1;
        while (factor > SMALLEST
                && (content.minWidth(-1) > width / factor
                        || content.prefHeight(Math.floor(width / factor)) > height / factor)) {
            factor *= STEP;
        }
        scale.setX(factor);
        scale.setY(factor);
        double wide = Math.floor(width / factor);
        double high = content.prefHeight(wide);
        content.resizeRelocate(
                snappedLeftInset(), Math.floor(snappedTopInset() + alignment * (height - high * factor)), wide, high);
    }
}

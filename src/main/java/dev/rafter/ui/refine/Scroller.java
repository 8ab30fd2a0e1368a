package dev.rafter.ui.refine;

import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Scrolls the Refine pane, and keeps two things within reach on a small screen: the focus, and the next step. */
final class Scroller extends StackPane {
    private static final double MARGIN = 12;

    private final Node content;
    private final ScrollPane scroll;
    private final Button copy = Parts.button("run-pinned", "", this::firePinned, "accent");
    private final HBox footer = Parts.styled(Parts.row(copy), "pinned");
    private @Nullable Button pinned;

    Scroller(Node content) {
        this.content = content;
        scroll = Parts.scrolling(content);
        copy.setFocusTraversable(false);
        footer.setMaxHeight(USE_PREF_SIZE);
        footer.setVisible(false);
        setAlignment(footer, Pos.BOTTOM_CENTER);
        getChildren().addAll(scroll, footer);
        Refresh.on(this::placeFooter, scroll.vvalueProperty(), scroll.viewportBoundsProperty());
        addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.TAB && content.isFocusWithin()) {
                reveal(getScene().getFocusOwner());
            }
        });
    }

    /** While this button is out of sight below, a copy of it stands at the foot of the pane. */
    void pin(@Nullable Button button) {
        pinned = button;
        if (button != null) {
            copy.setText(button.getText());
            copy.setDisable(button.isDisabled());
            copy.getStyleClass().setAll(button.getStyleClass());
        }
        placeFooter();
    }

    void toTop() {
        scroll.setVvalue(0);
    }

    private void firePinned() {
        if (pinned != null) {
            pinned.fire();
        }
    }

    private void placeFooter() {
        applyCss();
        layout();
        footer.setVisible(pinned != null && boundsOf(pinned).getMaxY() > top() + getHeight());
    }

    void reveal(Node node) {
        Bounds place = boundsOf(node);
        if (hidden() > 0) {
            double lowest = place.getMaxY() + MARGIN + footer.getHeight() - getHeight();
            scroll.setVvalue(Math.clamp(Math.min(place.getMinY() - MARGIN, Math.max(top(), lowest)) / hidden(), 0, 1));
        }
    }

    private Bounds boundsOf(Node node) {
        return content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }

    private double top() {
        return scroll.getVvalue() * hidden();
    }

    private double hidden() {
        return Math.max(0, content.getLayoutBounds().getHeight() - getHeight());
    }
}

package dev.rafter.ui.terms;

import dev.rafter.explain.Glossary;
import dev.rafter.ui.parts.Parts;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/**
 * Explains the term that the pointer rests on. It reads the word from whatever text is there, so no pane has to mark
 * its terms, and advice that is worded at run time has them too.
 */
public final class TermTips {
    private static final Duration REST = Duration.millis(600);

    /** From the pointer, so that the tip does not come to lie under it. */
    private static final double GAP = 16;

    /** Where {@link Tooltip#install} keeps the tip of a node that is no control. */
    private static final String INSTALLED_TIP = "javafx.scene.control.Tooltip";

    private static boolean installed;

    private final Window window;
    private final PauseTransition rest = new PauseTransition(REST);
    private final Tooltip tip = Parts.tip("");

    private TermTips(Window window) {
        this.window = window;
        tip.setId("term-tip");
        window.addEventFilter(InputEvent.ANY, this::input);
        window.addEventFilter(WindowEvent.WINDOW_HIDING, _ -> hide());
    }

    /** For every window and sheet, those still to come too. */
    public static void install() {
        if (!installed) {
            installed = true;
            Window.getWindows().forEach(TermTips::watch);
            Window.getWindows().addListener((ListChangeListener<Window>)
                    _ -> Window.getWindows().forEach(TermTips::watch));
        }
    }

    /** The term at a place in the scene, within the node that is there. */
    static Optional<Glossary.Term> termAt(Node node, Point2D place) {
        if (!(node instanceof Text text)
                || Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(TermTips::speaksForItself)) {
            return Optional.empty();
        }
        return Glossary.at(
                text.getText(), text.hitTest(text.sceneToLocal(place)).getCharIndex());
    }

    private static void watch(Window window) {
        if (window instanceof Stage) {
            window.getProperties().computeIfAbsent(TermTips.class, _ -> new TermTips(window));
        }
    }

    /** Words in code and in fields are the user's own, and two tips at once would cover each other. */
    private static boolean speaksForItself(Node node) {
        return node instanceof TextInputControl
                || node instanceof MenuBar
                || node.getStyleClass().contains("styled-text-area")
                || node.getStyleClass().contains("excerpt")
                || node.getStyleClass().contains("glossary")
                || (node instanceof Control control && control.getTooltip() != null)
                || (node.hasProperties() && node.getProperties().containsKey(INSTALLED_TIP));
    }

    private void input(InputEvent event) {
        hide();
        if (event instanceof MouseEvent moved
                && event.getEventType() == MouseEvent.MOUSE_MOVED
                && moved.getPickResult().getIntersectedNode() instanceof Text text) {
            rest.setOnFinished(_ -> termAt(text, new Point2D(moved.getSceneX(), moved.getSceneY()))
                    .filter(_ -> text.getScene() != null)
                    .ifPresent(term -> {
                        tip.setText(term.name() + "\n" + term.text());
                        tip.show(window, moved.getScreenX() + GAP, moved.getScreenY() + GAP);
                    }));
            rest.playFromStart();
        }
    }

    private void hide() {
        rest.stop();
        tip.hide();
    }
}

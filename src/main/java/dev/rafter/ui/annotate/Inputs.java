package dev.rafter.ui.annotate;

import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.parts.Parts;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** Takes the events that are about markup before the chart's own gestures see them, and hands them to the model. */
final class Inputs {
    private final FigureView chart;
    private final AnnotateModel model;
    private final Pointing pointing;
    private final Keying keying;
    private final ContextMenu menu = new ContextMenu();

    /** Whether the latest press was taken. Its drag, release and click then are too, even after Esc. */
    private boolean taken;

    private boolean nudging;

    private Inputs(FigureView chart, AnnotateModel model) {
        this.chart = chart;
        this.model = model;
        pointing = new Pointing(model);
        keying = new Keying(model);
    }

    static Inputs install(FigureView chart, AnnotateModel model) {
        var inputs = new Inputs(chart, model);
        inputs.filter(MouseEvent.MOUSE_PRESSED, inputs::pressed);
        inputs.filter(MouseEvent.MOUSE_DRAGGED, event -> inputs.follow(event, inputs.pointing::drag));
        inputs.filter(MouseEvent.MOUSE_RELEASED, event -> inputs.follow(event, inputs.pointing::release));
        inputs.filter(MouseEvent.MOUSE_CLICKED, inputs::clicked);
        inputs.filter(ScrollEvent.SCROLL, event -> {
            if (model.hold().isPresent() || model.typing().isPresent()) {
                event.consume();
            }
        });
        // After the chart's own handler, whose cursor it overrules.
        chart.surface().addEventHandler(MouseEvent.MOUSE_MOVED, inputs::moved);
        inputs.filter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, inputs::menuRequested);
        chart.addEventFilter(KeyEvent.KEY_PRESSED, inputs::keyPressed);
        chart.addEventFilter(KeyEvent.KEY_RELEASED, _ -> inputs.endNudge());
        chart.focusedProperty().subscribe((_, _) -> inputs.endNudge());
        return inputs;
    }

    /** Picks the next or the previous annotation, and zooms out if that is out of view. */
    void step(boolean next) {
        model.drop();
        model.step(next);
        if (model.picked()
                .flatMap(picked -> model.sight().map(sight -> sight.gripsOf(picked)))
                .filter(List::isEmpty)
                .isPresent()) {
            chart.fit();
        }
    }

    private <E extends Event> void filter(EventType<E> type, Consumer<E> handler) {
        chart.surface().addEventFilter(type, event -> {
            if (chart.surface().equals(event.getTarget())) {
                handler.accept(event);
            }
        });
    }

    private void pressed(MouseEvent event) {
        menu.hide();
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        // The second half of a double click must not close the note that the first half has opened.
        if (event.getClickCount() > 1 && model.typing().isPresent()) {
            taken = true;
        } else {
            endNudge();
            chart.requestFocus();
            chart.settle();
            taken = model.typing().isPresent() || (!event.isPopupTrigger() && pointing.press(pixel(event)));
        }
        if (taken) {
            chart.closeCard();
            event.consume();
        }
    }

    private void follow(MouseEvent event, Consumer<Point2D> step) {
        if (taken && event.getButton() == MouseButton.PRIMARY) {
            step.accept(pixel(event));
            event.consume();
        }
    }

    private void clicked(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            boolean opened = event.getClickCount() == 2
                    && event.isStillSincePress()
                    && model.typing().isEmpty()
                    && pointing.open(pixel(event));
            if (taken || opened) {
                event.consume();
            }
        }
    }

    private void moved(MouseEvent event) {
        switch (pointing.prospect(pixel(event))) {
            case DRAW, RESIZE -> chart.surface().setCursor(Cursor.CROSSHAIR);
            case MOVE -> chart.surface().setCursor(Cursor.MOVE);
            case MOVE_TEXT -> {
                chart.surface().setCursor(Cursor.MOVE);
                // The card would be of a line beneath the text, unless it is there to tell the rest of it.
                if (!chart.drawing().cutsTextAt(pixel(event))) {
                    chart.closeCard();
                }
            }
            case NOTHING -> {}
        }
    }

    private void menuRequested(ContextMenuEvent event) {
        if (!event.isKeyboardTrigger()) {
            var at = new Point2D.Double(event.getX(), event.getY());
            chart.requestFocus();
            chart.settle();
            idleSight().ifPresent(sight -> show(Offers.at(model, sight, at), at));
            event.consume();
        }
    }

    /** JavaFX turns these keys into a request for a menu on Windows alone. */
    private boolean menuKey() {
        idleSight()
                .ifPresent(sight -> show(
                        Offers.forKeys(model, sight),
                        sight.inside(model.picked()
                                .map(sight::middleOf)
                                .orElseGet(() -> sight.pixelOf(model.focus(sight))))));
        return menu.isShowing();
    }

    private Optional<Sight> idleSight() {
        return model.sight()
                .filter(_ -> model.hold().isEmpty() && model.typing().isEmpty());
    }

    private void show(List<Offers.Offer> offers, Point2D at) {
        chart.closeCard();
        menu.getItems()
                .setAll(offers.stream()
                        .map(offer -> Parts.item(offer.text(), offer.action()))
                        .toList());
        var screen = chart.surface().localToScreen(at.getX(), at.getY());
        menu.show(chart, screen.getX(), screen.getY());
    }

    private void keyPressed(KeyEvent event) {
        if (!chart.equals(event.getTarget()) || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        chart.settle();
        boolean used = switch (event.getCode()) {
            case LEFT -> nudge(-1, 0, event);
            case RIGHT -> nudge(1, 0, event);
            case UP -> nudge(0, -1, event);
            case DOWN -> nudge(0, 1, event);
            case ENTER -> keying.enter();
            case CONTEXT_MENU -> menuKey();
            case F10 -> event.isShiftDown() && menuKey();
            case ESCAPE -> model.cancel();
            case DELETE, BACK_SPACE -> {
                boolean any = model.picked().isPresent();
                model.removePicked();
                yield any;
            }
            case PAGE_DOWN, PAGE_UP -> {
                step(event.getCode() == KeyCode.PAGE_DOWN);
                yield model.picked().isPresent();
            }
            default -> false;
        };
        if (used) {
            chart.closeCard();
            event.consume();
        }
    }

    private boolean nudge(int right, int down, KeyEvent event) {
        nudging = keying.nudge(right, down, event.isShiftDown());
        return nudging;
    }

    private void endNudge() {
        if (nudging) {
            nudging = false;
            model.drop();
        }
    }

    private static Point2D pixel(MouseEvent event) {
        return new Point2D.Double(event.getX(), event.getY());
    }
}

package dev.rafter.ui.chart;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;

/**
 * Pointer events on a chart, in its surface's pixels, each followed by a frame's layout. Unlike the robot's, no time
 * passes between them, so a count of drawings does not depend on how busy the machine is.
 */
public final class Pointer {
    private Pointer() {}

    public static void move(FigureView view, Point2D at) {
        mouse(view, MouseEvent.MOUSE_MOVED, at, 0);
    }

    public static void press(FigureView view, Point2D at) {
        mouse(view, MouseEvent.MOUSE_PRESSED, at, 1);
    }

    public static void drag(FigureView view, Point2D to) {
        mouse(view, MouseEvent.MOUSE_DRAGGED, to, 1);
    }

    public static void release(FigureView view, Point2D at) {
        mouse(view, MouseEvent.MOUSE_RELEASED, at, 1);
    }

    public static void click(FigureView view, Point2D at, int times) {
        for (int count = 1; count <= times; count++) {
            mouse(view, MouseEvent.MOUSE_PRESSED, at, count);
            mouse(view, MouseEvent.MOUSE_RELEASED, at, count);
            mouse(view, MouseEvent.MOUSE_CLICKED, at, count);
        }
    }

    public static void wheel(FigureView view, Point2D at, double pixels) {
        PickResult pick = pick(view, at);
        Point2D scene = view.surface().localToScene(at);
        fire(
                view,
                new ScrollEvent(
                        ScrollEvent.SCROLL,
                        scene.getX(),
                        scene.getY(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        pixels,
                        0,
                        0,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        pick));
    }

    private static void mouse(FigureView view, EventType<MouseEvent> type, Point2D at, int clicks) {
        Point2D scene = view.surface().localToScene(at);
        boolean dragging = type == MouseEvent.MOUSE_DRAGGED;
        boolean down = dragging || type == MouseEvent.MOUSE_PRESSED;
        fire(
                view,
                new MouseEvent(
                        type,
                        scene.getX(),
                        scene.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        clicks,
                        false,
                        false,
                        false,
                        false,
                        down,
                        false,
                        false,
                        false,
                        false,
                        !dragging,
                        pick(view, at)));
    }

    private static PickResult pick(FigureView view, Point2D at) {
        Point2D scene = view.surface().localToScene(at);
        return new PickResult(view.surface(), scene.getX(), scene.getY());
    }

    private static void fire(FigureView view, Event event) {
        view.surface().fireEvent(event);
        view.getScene().getRoot().layout();
    }
}

package dev.rafter.ui.chart;

import dev.rafter.chart.Drawing;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Hotspot;
import dev.rafter.chart.Palette;
import dev.rafter.chart.Viewport;
import dev.rafter.text.Messages;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jfree.chart.fx.ChartCanvas;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a figure, with zoom, pan, hover and selection by pointer and by keyboard. */
public final class FigureView extends Region {
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");
    private static final double ZOOM_STEP = 1.5;
    private static final double PAN_STEP = 0.1;

    /** Zoom follows the distance scrolled, so that a trackpad's many small events add up to a wheel's few large ones. */
    private static final double PIXELS_TO_DOUBLE = 160;

    private final FigureModel model = new FigureModel();
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final HoverLayer hover = new HoverLayer();
    private final Region frame = new Region();
    private final HBox buttons;
    private Supplier<Figure> source = model::figure;
    private Palette palette = Palette.LIGHT;
    private Consumer<String> onSelect = _ -> {};
    private Drawing drawing = new Drawing(model.figure(), model.viewport(), palette);
    private double magnification = 1;
    private boolean stale = true;
    private Point2D dragged = Point2D.ZERO;

    /** Whose card is open. It is asked again after each drawing, in which things may have moved. */
    private Supplier<Optional<Hotspot>> pointed = Optional::empty;

    public FigureView() {
        FxFonts.load();
        buttons = new HBox(
                button(Feather.ZOOM_OUT, "zoom-out", "chart.view.zoom-out", this::zoomOut),
                button(Feather.ZOOM_IN, "zoom-in", "chart.view.zoom-in", this::zoomIn),
                button(Feather.MAXIMIZE, "fit", "chart.view.fit", this::fit));
        buttons.getStyleClass().add("zoom-buttons");
        buttons.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume);
        // ChartCanvas has gestures of its own, which would change the axes behind the model's back.
        canvas.setMouseTransparent(true);
        canvas.setManaged(false);
        hover.setManaged(false);
        frame.getStyleClass().add("focus-frame");
        getChildren().addAll(canvas, frame, buttons, hover);
        getStyleClass().add("figure-view");
        getStylesheets()
                .add(Objects.requireNonNull(FigureView.class.getResource("/styles/chart.css"))
                        .toExternalForm());
        setMinSize(160, 120);
        setPrefSize(760, 480);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription(Messages.get("chart.view.role"));
        setAccessibleHelp(Messages.get("chart.view.help"));
        setAccessibleText(model.spoken());

        addEventHandler(MouseEvent.MOUSE_MOVED, this::moved);
        addEventHandler(MouseEvent.MOUSE_EXITED, _ -> point(Optional::empty));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            requestFocus();
            dragged = new Point2D(event.getX() / magnification, event.getY() / magnification);
        });
        addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
        addEventHandler(MouseEvent.MOUSE_RELEASED, this::moved);
        addEventHandler(MouseEvent.MOUSE_CLICKED, this::clicked);
        addEventHandler(ScrollEvent.SCROLL, event -> {
            zoomAt(
                    Math.pow(2, event.getDeltaY() / PIXELS_TO_DOUBLE),
                    event.getX() / magnification,
                    event.getY() / magnification);
            event.consume();
        });
        setOnZoom(event -> zoomAt(event.getZoomFactor(), event.getX() / magnification, event.getY() / magnification));
        focusedProperty().addListener(_ -> point(Optional::empty));
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    /** Shows what {@code source} gives now, and keeps that for an export in another language. */
    public void show(Supplier<Figure> source) {
        this.source = source;
        setFigure(source.get());
    }

    /** Makes the figure in sight afresh, in the current language. For the JavaFX thread alone. */
    public Supplier<Figure> source() {
        return source;
    }

    /** Keeps the zoom, unless the new figure's axes measure something else. */
    public void setFigure(Figure figure) {
        if (!figure.equals(model.figure())) {
            model.show(figure);
            setAccessibleText(model.spoken());
            redraw();
        }
    }

    public Figure figure() {
        return model.figure();
    }

    public void setPalette(Palette palette) {
        this.palette = palette;
        pseudoClassStateChanged(DARK, palette == Palette.DARK);
        redraw();
    }

    /** Type, lines and dots all grow by this factor. */
    public void setMagnification(double times) {
        magnification = times;
        hover.getTransforms().setAll(new Scale(times, times));
        redraw();
    }

    /** Told the id of the run that the user picks. The ring moves once a figure with that selection is set. */
    public void setOnSelect(Consumer<String> onSelect) {
        this.onSelect = onSelect;
    }

    public void fit() {
        model.fit();
        redraw();
    }

    public void zoomIn() {
        model.zoom(ZOOM_STEP, 0.5, 0.5);
        redraw();
    }

    public void zoomOut() {
        model.zoom(1 / ZOOM_STEP, 0.5, 0.5);
        redraw();
    }

    /** The ranges in sight, for an export of the same view. */
    public Viewport viewport() {
        return model.viewport();
    }

    Drawing drawing() {
        return drawing;
    }

    /** Drawing waits for the layout pass, so that any number of changes in one frame cost one drawing. */
    private void redraw() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        hover.resize(getWidth() / magnification, getHeight() / magnification);
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            drawing = new Drawing(model.figure(), model.viewport(), palette);
            // The canvas draws its chart again at each change of width or height.
            canvas.setChart(null);
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            canvas.setChart(new Magnified(drawing.chart(), magnification));
            point(pointed);
        }
        frame.resize(getWidth(), getHeight());
        buttons.autosize();
        buttons.relocate(getWidth() - buttons.getWidth() - 6, getHeight() - buttons.getHeight() - 3);
    }

    private void point(Supplier<Optional<Hotspot>> at) {
        pointed = at;
        at.get().ifPresentOrElse(hover::show, hover::hide);
    }

    private void moved(MouseEvent event) {
        point(() -> drawing.hotspotAt(event.getX() / magnification, event.getY() / magnification));
        setCursor(pointed.get().map(Hotspot::runId).isPresent() ? Cursor.HAND : null);
    }

    private void dragged(MouseEvent event) {
        if (event.isStillSincePress()) {
            return;
        }
        Point2D from = dragged;
        dragged = new Point2D(event.getX() / magnification, event.getY() / magnification);
        setCursor(Cursor.CLOSED_HAND);
        point(Optional::empty);
        drawing.area()
                .ifPresent(area -> pan(
                        (from.getX() - event.getX() / magnification) / area.getWidth(),
                        (event.getY() / magnification - from.getY()) / area.getHeight()));
    }

    private void clicked(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
            Optional<String> run = drawing.hotspotAt(event.getX() / magnification, event.getY() / magnification)
                    .map(Hotspot::runId);
            if (run.isPresent()) {
                onSelect.accept(run.get());
            } else if (event.getClickCount() == 2) {
                fit();
            }
        }
    }

    private void pressed(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> pan(-PAN_STEP, 0);
            case RIGHT -> pan(PAN_STEP, 0);
            case UP -> pan(0, PAN_STEP);
            case DOWN -> pan(0, -PAN_STEP);
            case ESCAPE -> {
                // Not consumed: in the window it may also mean Stop.
                point(Optional::empty);
                return;
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** By character and not by key, since + and - are in different places on each country's keyboard. */
    private void typed(KeyEvent event) {
        if (event.isShortcutDown()) {
            return;
        }
        switch (event.getCharacter()) {
            case "+", "=" -> zoomIn();
            case "-" -> zoomOut();
            case "0" -> fit();
            case "n", "N" -> step(true);
            case "p", "P" -> step(false);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(boolean next) {
        model.neighbour(next).ifPresent(runId -> {
            onSelect.accept(runId);
            point(() -> drawing.hotspotOf(runId));
        });
    }

    private void pan(double right, double up) {
        model.pan(right, up);
        redraw();
    }

    private void zoomAt(double factor, double x, double y) {
        if (factor > 0 && factor != 1) {
            drawing.area().ifPresent(area -> {
                model.zoom(
                        factor,
                        Math.clamp((x - area.getMinX()) / area.getWidth(), 0, 1),
                        Math.clamp((area.getMaxY() - y) / area.getHeight(), 0, 1));
                redraw();
            });
        }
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

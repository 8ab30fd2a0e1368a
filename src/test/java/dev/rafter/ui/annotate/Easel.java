package dev.rafter.ui.annotate;

import dev.rafter.chart.Drawing;
import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.Grip;
import dev.rafter.chart.LevelChoice;
import dev.rafter.chart.Look;
import dev.rafter.chart.Palette;
import dev.rafter.chart.Viewport;
import dev.rafter.files.KernelFolder;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Anchor;
import dev.rafter.model.Markup;
import dev.rafter.model.Study;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Undoing;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A chart with no window. As in the window, it is drawn again after each gesture. */
final class Easel implements AutoCloseable {
    final Desk desk;
    final AnnotateModel model;
    final Pointing pointing;
    final Keying keying;
    final Remarks remarks;
    LevelChoice level = LevelChoice.AUTO;
    double zoom = 1;
    Function<Study, Figure> figure;
    private Drawing drawing;

    Easel(Study study) {
        desk = desk(study);
        model = new AnnotateModel(desk, () -> level);
        pointing = new Pointing(model);
        keying = new Keying(model);
        remarks = new Remarks(model);
        figure = now ->
                Figures.roofline(now, null, 1, desk.selection().runId().get().orElse(null), level);
        draw();
    }

    /** On a computer of which nothing is known, so that nothing is measured. */
    static Desk desk(Study study) {
        Path unused = Path.of("target", "no-lab");
        Desk desk = Desk.of(
                new Lab(unused, unused, Workers.STANDARD, Effort.BRIEF),
                _ -> List.of(),
                new KernelFolder(unused),
                _ -> {});
        desk.open(study, null);
        return desk;
    }

    void draw() {
        Figure shown = figure.apply(desk.study());
        Viewport view = shown.zoom(shown.home(), zoom, 0.4, 0.5);
        drawing = new Drawing(shown, view, new Look(Palette.LIGHT, false));
        // Only the layout matters, so nearly all of the picture can be clipped away.
        drawing.chart()
                .draw(
                        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(),
                        new Rectangle2D.Double(0, 0, 800, 520));
        model.see(Sight.of(shown, view, drawing));
    }

    Sight sight() {
        return model.sight().orElseThrow();
    }

    Markup markup() {
        return desk.study().markup(sight().key());
    }

    void markUp(UnaryOperator<Markup> change) {
        desk.document().edit("annotate.edit.add-roof", study -> study.markUp(sight().key(), change));
        draw();
    }

    /** On a roofline, in FLOP/byte and GFLOP/s. */
    Point2D at(double intensity, double rate) {
        return drawing.pixelOf(Anchor.at(intensity, rate * 1e9)).orElseThrow();
    }

    Point2D dot(String runId) {
        return drawing.hotspotOf(runId)
                .map(dot -> new Point2D.Double(dot.x(), dot.y()))
                .orElseThrow();
    }

    Optional<Grip> grip(Grip.Kind kind, String id) {
        return drawing.grips().stream()
                .filter(grip -> grip.kind() == kind && grip.id().equals(id))
                .findFirst();
    }

    Point2D middle(Grip.Kind kind, String id) {
        return grip(kind, id).orElseThrow().middle();
    }

    /** Whether the press was taken. */
    boolean drag(Point2D from, Point2D to) {
        boolean taken = pointing.press(from);
        for (int step = 1; step < 10; step++) {
            pointing.drag(
                    Drags.plus(from, (to.getX() - from.getX()) * step / 10, (to.getY() - from.getY()) * step / 10));
        }
        pointing.release(to);
        draw();
        return taken;
    }

    void click(Point2D at) {
        drag(at, at);
    }

    void enter(String text, String value) {
        model.enter(text, value);
        draw();
    }

    /** An arrow key that is held for some repeats, and let go. */
    void hold(int right, int down, boolean shift, int repeats) {
        for (int i = 0; i < repeats; i++) {
            keying.nudge(right, down, shift);
        }
        model.drop();
        draw();
    }

    List<String> menu(Point2D at) {
        return Offers.at(model, sight(), at).stream().map(Offers.Offer::text).toList();
    }

    void choose(Point2D at, String text) {
        choose(Offers.at(model, sight(), at), text);
    }

    void choose(List<Offers.Offer> offers, String text) {
        offers.stream()
                .filter(offer -> offer.text().equals(text))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        draw();
    }

    /** Gives the name of the step. */
    String undo() {
        String name = Undoing.name(desk.document().steps().get().undo().orElseThrow());
        new Undoing(desk).undo();
        draw();
        return name;
    }

    boolean untouched() {
        return desk.document().steps().get().undo().isEmpty();
    }

    @Override
    public void close() {
        desk.close();
    }
}

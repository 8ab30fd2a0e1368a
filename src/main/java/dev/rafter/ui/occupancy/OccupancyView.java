package dev.rafter.ui.occupancy;

import dev.rafter.chart.Figures;
import dev.rafter.chart.Palette;
import dev.rafter.explain.Occupancies;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Occupancy;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.parts.Parts;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The calculator's inputs and bars on the left, and its answer and curve on the right. */
final class OccupancyView extends HBox {
    private final OccupancyModel model;
    private final ComboBox<OccupancyModel.Card> cards = new ComboBox<>();
    private final Dial block;
    private final Dial registers;
    private final Dial shared;
    private final Label sharedAsRead = Parts.label("", "muted", "small");
    private final Label origin = Parts.paragraph("", "muted", "small");
    private final Label share = Parts.label("", "share");
    private final Label headline = Parts.paragraph("", "headline");
    private final Label detail = Parts.paragraph("");
    private final ResourceBars bars = new ResourceBars();
    private final FigureView curve = new FigureView();
    private boolean updating;

    OccupancyView(OccupancyModel model, ObservableValue<Palette> palette, Consumer<FigureView> onExport) {
        this.model = model;
        cards.setId("capability");
        cards.setMaxWidth(Double.MAX_VALUE);
        cards.setVisibleRowCount(14);
        cards.setConverter(Parts.naming(OccupancyModel.Card::name));
        cards.valueProperty().subscribe((_, card) -> {
            if (!updating && card != null) {
                model.pick(card);
            }
        });
        int warp = Multiprocessor.WARP;
        block = new Dial(
                "occupancy-block", Messages.get("ui.occupancy.block"), model.block(), warp, warp, Long::toString);
        registers = new Dial(
                "occupancy-registers", Messages.get("ui.occupancy.registers"), model.registers(), 0, 1, Long::toString);
        shared = new Dial(
                "occupancy-shared", Messages.get("ui.occupancy.shared"), model.shared(), 0, 1024, OccupancyModel::size);
        shared.getChildren().add(sharedAsRead);
        share.setId("occupancy");
        headline.setId("limiter");
        detail.setId("occupancy-detail");
        curve.setId("occupancy-curve");
        curve.setPrefSize(0, 0);
        palette.subscribe(curve::setPalette);

        Label capability = Parts.label(Messages.get("ui.occupancy.capability"));
        capability.setLabelFor(cards);
        VBox inputs = Parts.styled(
                new VBox(
                        Parts.styled(new VBox(capability, cards), "dial"),
                        block,
                        registers,
                        shared,
                        Parts.heading(Messages.get("ui.occupancy.allowed")),
                        bars,
                        origin),
                "side");
        Button export = Parts.button("occupancy-export", Messages.get("export.button"), () -> onExport.accept(curve));
        export.disableProperty().bind(curve.visibleProperty().not());
        var words = new VBox(headline, detail);
        setHgrow(words, Priority.ALWAYS);
        VBox answer = new VBox(
                Parts.styled(Parts.row(share, words, export), "answer"),
                curve,
                Parts.paragraph(Messages.get("ui.occupancy.about"), "muted", "small"));
        VBox.setVgrow(curve, Priority.ALWAYS);
        setHgrow(answer, Priority.ALWAYS);
        getStyleClass().addAll("columns", "calculator");
        getChildren().addAll(inputs, answer);
    }

    void update() {
        updating = true;
        if (!cards.getItems().equals(model.cards())) {
            cards.getItems().setAll(model.cards());
        }
        cards.setValue(model.card());
        updating = false;
        origin.setText(model.origin());
        sharedAsRead.setText(model.sharedAsRead());
        try {
            show(model.kernel());
        } catch (Problem refused) {
            answer("–", Messages.get("ui.occupancy.unreadable"), refused.getMessage(), true);
            bars.setDisable(true);
            curve.setVisible(false);
        }
    }

    private void show(OccupancyModel.Kernel kernel) {
        Multiprocessor unit = kernel.unit();
        Occupancy occupancy = kernel.occupancy();
        block.show(kernel.block(), Multiprocessor.MOST_THREADS_PER_BLOCK);
        registers.show(kernel.registers(), Multiprocessor.MOST_REGISTERS_PER_THREAD);
        shared.show(kernel.sharedBytes(), unit.sharedBytesPerBlock());
        String hint = Occupancies.hint(unit, kernel.block(), kernel.registers(), kernel.sharedBytes());
        answer(
                Units.percent(occupancy.share()),
                Occupancies.headline(occupancy),
                (Occupancies.detail(unit, occupancy) + " " + hint).strip(),
                occupancy.blocks() == 0);
        bars.setDisable(false);
        bars.show(unit, occupancy);
        curve.setVisible(true);
        String device = model.card().device();
        curve.show(() -> Figures.occupancy(device, unit, kernel.block(), kernel.registers(), kernel.sharedBytes()));
    }

    private void answer(String figure, String title, String words, boolean wrong) {
        share.setText(figure);
        headline.setText(title);
        detail.setText(words);
        pseudoClassStateChanged(Parts.INVALID, wrong);
    }
}

package dev.rafter.ui.kernels;

import dev.rafter.explain.Names;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Choice;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A field for each parameter, and beneath them the size of the data or what is wrong. */
final class ParametersView extends VBox {
    private final Desk desk;
    private final VBox rows = Parts.styled(new VBox(), "stack");
    private final Label summary = Parts.paragraph("", "summary");
    private final Map<KernelInfo.Parameter, TextField> fields = new HashMap<>();
    private Optional<KernelInfo> shown = Optional.empty();

    ParametersView(Desk desk) {
        this.desk = desk;
        summary.setId("data-size");
        setMinHeight(USE_PREF_SIZE);
        getStyleClass().addAll("parameters", "stack");
        getChildren().addAll(Parts.heading(Messages.get("ui.parameters")), rows, summary);
        Refresh.on(this::update, desk.choice().checked(), desk.host().inventory());
    }

    private void update() {
        Choice choice = desk.choice();
        if (!shown.equals(choice.kernel())) {
            shown = choice.kernel();
            fields.clear();
            rows.getChildren().clear();
            shown.ifPresent(kernel -> kernel.parameters().forEach(parameter -> add(kernel, parameter)));
        }
        String problem = choice.checked().getValue().problem();
        fields.forEach((parameter, field) -> Parts.setText(field, choice.text(parameter)));
        summary.pseudoClassStateChanged(Parts.INVALID, !problem.isEmpty());
        summary.setText(choice.plan()
                .flatMap(plan -> desk.host()
                        .inventory()
                        .get()
                        .map(known -> Names.dataSize(known.hardware(), plan.dataBytes(), plan.threads())))
                .orElse(problem));
    }

    private void add(KernelInfo kernel, KernelInfo.Parameter parameter) {
        var field = new TextField(desk.choice().text(parameter));
        field.setId("parameter-" + parameter.name());
        field.textProperty().subscribe((_, text) -> desk.choice().type(parameter.name(), text));
        field.setOnAction(_ -> desk.run());
        fields.put(parameter, field);
        Label label = Parts.label(Names.parameter(kernel.id(), parameter.name()));
        label.setLabelFor(field);
        rows.getChildren().add(Parts.row(label, Parts.spacer(), field));
    }
}

package dev.rafter.ui.machine;

import dev.rafter.explain.Caveats;
import dev.rafter.model.Machine;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.ui.desk.Choice;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.DeviceKey;
import dev.rafter.ui.desk.Jobs;
import dev.rafter.ui.parts.Carets;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.parts.Sheet;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The machine dialog. It fills in while roofs are being measured. */
public final class MachineSheet {
    private final Stage owner;
    private final Desk desk;
    private final MachineModel model;
    private final ComboBox<Machine> machines = new ComboBox<>();
    private final Label name = Parts.paragraph("", "headline");
    private final VBox hardware = new VBox();
    private final VBox roofs = Parts.styled(new VBox(), "stack");
    private final Label warnings = Parts.paragraph("", "caution");
    private final Label problem = Parts.paragraph("", "bad");
    private final TextField threads = new TextField();
    private final HBox actions;
    private final HBox otherCount;
    private final Label about = Parts.paragraph("", "muted", "small");
    private final ProgressBar bar = new ProgressBar(0);
    private final Label activity = Parts.styled(new Label(), "muted");
    private final HBox progress;
    private final RatingForm rating;
    private final VBox content;
    private Optional<String> otherId = Optional.empty();
    private @Nullable Dialog<ButtonType> open;
    private boolean updating;

    public MachineSheet(Stage owner, Desk desk) {
        this.owner = owner;
        this.desk = desk;
        model = new MachineModel(desk);
        rating = new RatingForm(model);
        machines.setId("machines");
        machines.setAccessibleText(Messages.get("ui.machine.title"));
        machines.setConverter(Parts.naming(model::name));
        machines.valueProperty().subscribe((_, machine) -> {
            if (!updating && machine != null) {
                otherId = model.isHere(machine) ? Optional.empty() : Optional.of(machine.id());
                Platform.runLater(this::update);
            }
        });
        threads.setId("roof-threads");
        threads.setPrefColumnCount(3);
        threads.setOnAction(_ -> measure());
        otherCount = Parts.row(
                Parts.labelFor(threads, Messages.get("ui.machine.other-count")),
                threads,
                Parts.button("measure-count", Messages.get("ui.machine.measure"), this::measure));
        actions = Parts.row(
                Parts.button("measure-again", Messages.get("ui.machine.again"), model::measureAgain),
                Parts.spacer(),
                otherCount);
        bar.setAccessibleText(Messages.get("ui.status.progress"));
        bar.setMinWidth(Region.USE_PREF_SIZE);
        progress = Parts.row(Parts.button("stop-measuring", Messages.get("ui.stop"), desk.jobs()::stop), bar, activity);
        // The table scrolls on its own, so that the buttons and warnings stay in view however many columns it has.
        ScrollPane table = Parts.styled(Parts.scrolling(roofs), "roof-table");
        table.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
        table.setFocusTraversable(true);
        table.setAccessibleText(Messages.get("ui.machine.roofs"));
        VBox.setVgrow(table, Priority.ALWAYS);
        VBox left = Parts.styled(
                new VBox(Parts.heading(Messages.get("ui.machine.hardware")), hardware, rating), "stack", "side");
        VBox right = Parts.styled(
                new VBox(
                        Parts.heading(Messages.get("ui.machine.roofs")),
                        actions,
                        progress,
                        problem,
                        warnings,
                        table,
                        about),
                "stack");
        HBox.setHgrow(right, Priority.ALWAYS);
        HBox columns = Parts.styled(new HBox(left, right), "columns");
        VBox.setVgrow(columns, Priority.ALWAYS);
        content = Parts.styled(new VBox(name, machines, columns), "machine");
    }

    public void show() {
        if (open != null) {
            open.close();
        }
        Subscription following = Refresh.on(
                        this::update,
                        desk.host().machines(),
                        desk.choice().checked().map(Choice.Checked::device),
                        desk.host().gpus().found(),
                        desk.host().inventory(),
                        desk.document().study(),
                        desk.jobs().busy())
                .and(Refresh.on(this::showProgress, desk.jobs().activity()));
        open = Sheet.filledBy(owner, Messages.get("ui.machine.title"), new StackPane(content), 960, 640);
        Subscription quiet =
                Carets.restWhile(desk.jobs().busy(), open.getDialogPane().getScene());
        open.setOnHidden(_ -> following.and(quiet).unsubscribe());
    }

    private void update() {
        updating = true;
        List<Machine> all = model.machines();
        Optional<Machine> shown = all.stream()
                .filter(machine -> !model.isHere(machine) && otherId.equals(Optional.of(machine.id())))
                .findFirst()
                .or(() -> all.stream().findFirst());
        machines.getItems().setAll(all);
        machines.setValue(shown.orElse(null));
        Parts.show(machines, all.size() > 1);
        shown.ifPresent(machine -> {
            boolean here = model.isHere(machine);
            name.setText(all.size() > 1 ? "" : MachineModel.title(machine));
            boolean cpu = DeviceKey.of(machine).isCpu();
            hardware.getChildren().setAll(Facts.hardware(machine));
            roofs.getChildren().setAll(Facts.roofs(machine));
            boolean measuring = here && desk.jobs().busy().get();
            warnings.setText(
                    measuring
                            ? Messages.get(cpu ? "ui.machine.busy" : "ui.machine.busy.gpu")
                            : String.join("\n", Caveats.of(machine)));
            Parts.show(actions, here);
            Parts.show(otherCount, cpu);
            about.setText(Messages.get(cpu ? "ui.machine.roofs.about" : "ui.machine.roofs.about.gpu"));
            actions.setDisable(desk.jobs().busy().get());
            Parts.show(progress, measuring);
            rating.show(machine, here, measuring);
        });
        updating = false;
    }

    private void showProgress() {
        Jobs.Activity now = desk.jobs().activity().get();
        activity.setText(now.words());
        bar.setProgress(Math.clamp(now.fraction(), 0, 1));
    }

    private void measure() {
        try {
            model.measure(threads.getText());
            problem.setText("");
        } catch (Problem refused) {
            problem.setText(refused.getMessage());
        }
    }
}

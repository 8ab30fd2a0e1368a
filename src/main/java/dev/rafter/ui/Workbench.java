package dev.rafter.ui;

import dev.rafter.files.Settings;
import dev.rafter.files.SettingsFile;
import dev.rafter.files.SourceFile;
import dev.rafter.lab.Lab;
import dev.rafter.text.Messages;
import dev.rafter.ui.arithmetic.ArithmeticSheet;
import dev.rafter.ui.chart.FxFonts;
import dev.rafter.ui.code.CodeView;
import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Document;
import dev.rafter.ui.desk.GpuList;
import dev.rafter.ui.desk.Undoing;
import dev.rafter.ui.kernels.KernelListView;
import dev.rafter.ui.kernels.NewKernelSheet;
import dev.rafter.ui.machine.MachineSheet;
import dev.rafter.ui.occupancy.OccupancySheet;
import dev.rafter.ui.parts.Carets;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.refine.RefineModel;
import dev.rafter.ui.refine.RefineView;
import dev.rafter.ui.roofline.RooflineModel;
import dev.rafter.ui.runs.RunsModel;
import dev.rafter.ui.runs.RunsView;
import dev.rafter.ui.status.Banners;
import dev.rafter.ui.status.StatusView;
import dev.rafter.ui.studies.Choosers;
import dev.rafter.ui.studies.KernelCommands;
import dev.rafter.ui.studies.Questions;
import dev.rafter.ui.studies.Remembered;
import dev.rafter.ui.studies.StudyCommands;
import dev.rafter.ui.toolbar.ToolbarView;
import dev.rafter.ui.whatif.WhatIfSheet;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Puts the panes together in a window. It decides nothing itself. */
final class Workbench {
    private static final double WIDTH = 1440;
    private static final double HEIGHT = 880;

    /** Room for the title bar and the frame, whose size is not known before the window shows. */
    private static final double DECORATION = 32;

    private static final double DIVIDER = 4;

    private final Stage stage;
    private final Desk desk;
    private final Chores chores = new Chores(Platform::runLater);
    private final Choosers choosers;
    private final Remembered remembered;
    private final StudyCommands commands;
    private final KernelCommands kernelCommands;

    Workbench(
            Stage stage,
            Lab lab,
            GpuList.Search search,
            SettingsFile settingsFile,
            Settings settings,
            Choosers choosers) {
        this.stage = stage;
        this.choosers = choosers;
        desk = Desk.of(lab, search, settingsFile.kernels(), Platform::runLater);
        new Undoing(desk).warnOfBurial();
        remembered = new Remembered(settingsFile, settings, chores);
        commands = new StudyCommands(desk, chores, remembered, choosers, new Questions(stage));
        kernelCommands = new KernelCommands(desk, chores, choosers, new Questions(stage));
    }

    Desk desk() {
        return desk;
    }

    /** {@code file} is a study, or the source of a kernel. */
    void show(@Nullable Path file) {
        // First, so that the worker and the disk are busy while the controls are being built.
        desk.host().start();
        desk.shelf().start();
        if (file != null) {
            open(file);
        }
        FxFonts.load();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Parent root = root();
        var scene =
                new Scene(root, Math.min(WIDTH, screen.getWidth()), Math.min(HEIGHT, screen.getHeight() - DECORATION));
        scene.getStylesheets()
                .add(Objects.requireNonNull(getClass().getResource("/styles/window.css"))
                        .toExternalForm());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, new UndoMenu(desk)::pressed);
        scene.addEventFilter(DragEvent.ANY, this::dragged);
        Carets.restWhile(desk.jobs().busy(), scene);
        Document document = desk.document();
        Refresh.on(
                () -> stage.setTitle(
                        Messages.get(document.unsaved().get() ? "ui.title.unsaved" : "ui.title", document.name())),
                document.title(),
                document.unsaved());
        stage.setScene(scene);
        stage.setMinWidth(Math.min(1000, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setOnHidden(_ -> {
            desk.close();
            chores.close();
        });
        stage.show();
        // In the list, Enter runs, and no caret blinks.
        root.lookup("#kernels").requestFocus();
    }

    private Parent root() {
        var themes = new Themes(remembered.settings());
        var explainer = new ArithmeticSheet(stage, desk.document());
        var machine = new MachineSheet(stage, desk);
        var calculator = new OccupancySheet(stage, desk, themes.palette());
        var whatIf = new WhatIfSheet(stage, desk);
        Runnable askWhatIf = () -> desk.selection().run().ifPresent(whatIf::showFor);
        var levels = new RooflineModel(desk);
        var refine = new RefineModel(desk);
        var runs = new RunsModel(desk);
        var pages = new Pages(desk, levels, themes.palette(), () -> new CodeView(desk, kernelCommands, askWhatIf));
        var newKernel = new NewKernelSheet(stage, desk, kernelCommands);
        var kernels = new KernelListView(desk, kernelCommands, newKernel::show);
        var table = new RunsView(desk, runs, explainer);

        var panes = new Panes(
                stage, desk, chores, choosers, commands, remembered, themes.palette(), levels, refine, pages::chart);
        var annotate = new AnnotateMenu(panes);
        var export = new ExportMenu(panes);
        var present = new PresentMenu(panes);
        var lessons = new LessonsMenu(panes);
        var file =
                new FileMenu(desk, commands, kernelCommands, newKernel::show, remembered, export.items(), this::quit);
        var work = new WorkMenus(desk, refine, runs, explainer);
        Menu edit = work.edit(kernels::focusSearch, pages::code, kernelCommands);
        edit.getItems().addAll(0, new UndoMenu(desk).items());
        edit.getItems().addAll(annotate.items());
        Menu view = new ViewMenu(desk, levels, remembered, pages::chart).build();
        view.getItems().addAll(new CompareMenu(panes).items());
        view.getItems().addAll(present.items());
        var menus = new MenuBar(file.build(), edit, view, work.run(machine::show, calculator::show, askWhatIf));
        menus.getMenus().addAll(lessons.menus());
        menus.getMenus().add(new HelpMenu(panes).build(menus));
        menus.setUseSystemMenuBar(true);

        var centre = new SplitPane(pages, table);
        centre.setOrientation(Orientation.VERTICAL);
        centre.setDividerPositions(0.75);
        SplitPane.setResizableWithParent(table, false);
        pages.claimHeight(centre.heightProperty().subtract(table.getMinHeight() + DIVIDER));
        HBox.setHgrow(centre, Priority.ALWAYS);
        Region row =
                lessons.around(new HBox(kernels, centre, new RefineView(desk, refine, explainer, calculator, whatIf)));
        row.setPrefHeight(0);
        row.setMinHeight(0);
        VBox.setVgrow(row, Priority.ALWAYS);
        List<Node> buttons = Stream.of(annotate.buttons(), export.buttons(), present.buttons())
                .flatMap(List::stream)
                .toList();
        return new VBox(
                menus,
                new ToolbarView(desk, buttons, machine::show),
                new Banners(desk.notices()),
                row,
                new StatusView(desk, machine::show));
    }

    private void open(Path file) {
        if (SourceFile.isNamed(file.toString())) {
            kernelCommands.open(file);
        } else {
            commands.open(file);
        }
    }

    /** Any number of sources can be dropped on the window, or one study. */
    private void dragged(DragEvent event) {
        if (event.getEventType() == DragEvent.DRAG_OVER && event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
        } else if (event.getEventType() == DragEvent.DRAG_DROPPED
                && event.getDragboard().hasFiles()) {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            event.consume();
            files.forEach(files.size() == 1 ? this::open : kernelCommands::open);
        }
    }

    /** A filter, since text fields and tables take Esc and Enter for themselves before an accelerator sees them. */
    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            desk.run();
            event.consume();
        } else if (event.isShortcutDown() && (event.getCode() == KeyCode.PLUS || event.getCode() == KeyCode.ADD)) {
            // Many keyboards have a key for plus, and none for the menu's equals sign.
            desk.navigation().resizeText(1);
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            if (desk.jobs().busy().get()) {
                desk.jobs().stop();
                event.consume();
            } else {
                desk.notices().dismissAll();
            }
        }
    }

    private void quit() {
        commands.quit(() -> kernelCommands.whenKept(stage::close));
    }
}

package dev.rafter.ui;

import dev.rafter.chart.Palette;
import dev.rafter.ui.chart.FigureView;
import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.refine.RefineModel;
import dev.rafter.ui.roofline.RooflineModel;
import dev.rafter.ui.studies.Choosers;
import dev.rafter.ui.studies.Remembered;
import dev.rafter.ui.studies.StudyCommands;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;

/**
 * What the menus act on. It lasts until the window is built again, as it is in another language.
 *
 * @param chart the one in sight, or else the roofline
 */
record Panes(
        Stage stage,
        Desk desk,
        Chores chores,
        Choosers choosers,
        StudyCommands studies,
        Remembered remembered,
        ObservableValue<Palette> palette,
        RooflineModel levels,
        RefineModel refine,
        Supplier<FigureView> chart) {}

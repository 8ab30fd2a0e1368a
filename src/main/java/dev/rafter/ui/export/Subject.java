package dev.rafter.ui.export;

import dev.rafter.chart.Figure;
import dev.rafter.chart.Viewport;
import dev.rafter.model.Study;
import dev.rafter.report.ExportFormat;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the dialog was opened on.
 *
 * @param source makes the figure in the current language, on the JavaFX thread
 * @param unselected makes it with no run marked, if it can mark one
 * @param zoom the ranges in sight, unless they are the figure's own
 * @param stem of the name that is suggested for a file
 */
record Subject(
        Study study,
        Supplier<Figure> source,
        @Nullable Supplier<Figure> unselected,
        @Nullable Viewport zoom,
        String stem,
        List<ExportFormat.Content> contents) {}

package dev.rafter.ui.runs;

import dev.rafter.model.Study;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Measures what a column needs, which differs from one study and language to the next. */
final class Widths {
    /** As the window's stylesheet has them. */
    private static final String FAMILY = "Liberation Sans";

    private static final double SIZE = 12;
    private static final double PADDING = 15;
    private static final double ICON = 20;

    /** A longer text is cut short, and its tooltip has all of it. */
    private static final double WIDEST = 160;

    /** So many rows stand for all of a large study. */
    private static final int SAMPLE = 40;

    private final Text ruler = new Text();

    double of(Column column, Cells cells) {
        List<RunRow> rows = cells.rows().all();
        int sample = Math.min(SAMPLE, rows.size());
        Study study = cells.rows().study();
        double widest = IntStream.concat(
                        IntStream.range(0, sample).map(i -> rows.size() - 1 - (int) ((long) i * rows.size() / sample)),
                        study.baselineRun().stream().mapToInt(run -> study.numberOf(run) - 1))
                .mapToObj(rows::get)
                .mapToDouble(row -> {
                    boolean pinned = column == Column.SPEED_UP && row.baseline();
                    return width(cells.text(column, row), pinned) + (pinned || column == Column.ANSWER ? ICON : 0);
                })
                .reduce(width(cells.head(column), true), Math::max);
        return Math.ceil(Math.min(WIDEST, widest + PADDING));
    }

    private double width(String text, boolean bold) {
        ruler.setFont(Font.font(FAMILY, bold ? FontWeight.BOLD : FontWeight.NORMAL, SIZE));
        ruler.setText(text);
        return ruler.getLayoutBounds().getWidth();
    }
}

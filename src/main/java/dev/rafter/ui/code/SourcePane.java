package dev.rafter.ui.code;

import dev.rafter.model.Source;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.layout.StackPane;

/** A source to be read, with its colours and line numbers. */
public final class SourcePane extends StackPane {
    private final SourceArea text;

    public SourcePane(String id, String spoken) {
        text = new SourceArea(id, spoken);
        text.area().setEditable(false);
        text.area().setWrapText(true);
        getChildren().add(text);
        setMinSize(0, 0);
    }

    /** It opens where the work is done, since that is what differs between models. */
    public void show(Source source) {
        List<CodeLine> lines = CodeLine.of(source);
        if (text.fill(lines)) {
            text.paint(lines, Margin.NONE, List.of(), "");
            int start = IntStream.range(0, lines.size())
                    .filter(index -> lines.get(index).text().contains("void "))
                    .findFirst()
                    .orElse(0);
            text.area().moveTo(start, 0);
            text.area().showParagraphAtTop(start);
        }
    }
}

package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;

/** Finds text in the code that is in sight, whatever its letter case. */
final class FindBar extends HBox {
    private final Supplier<CodeArea> area;
    private final TextField field = new TextField();
    private final Label count = Parts.label("", "summary");

    FindBar(Supplier<CodeArea> area) {
        this.area = area;
        field.setId("find");
        field.setPromptText(Messages.get("editor.find"));
        field.setAccessibleText(Messages.get("editor.find"));
        field.textProperty().subscribe((_, _) -> go(0));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                go(event.isShiftDown() ? -1 : 1);
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
        count.setId("find-count");
        getStyleClass().addAll("row", "code-bar");
        getChildren()
                .addAll(
                        field,
                        Parts.link("find-previous", Messages.get("editor.find.previous"), () -> go(-1)),
                        Parts.link("find-next", Messages.get("editor.find.next"), () -> go(1)),
                        count,
                        Parts.spacer(),
                        Parts.link("find-close", Messages.get("ui.close"), this::close));
        Parts.show(this, false);
    }

    /** Where each match starts. They do not overlap. */
    static List<Integer> matches(String text, String sought) {
        return sought.isEmpty()
                ? List.of()
                : Pattern.compile(sought, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                        .matcher(text)
                        .results()
                        .map(MatchResult::start)
                        .toList();
    }

    /** Empty while the bar is closed. */
    ObservableValue<String> sought() {
        return Bindings.when(visibleProperty()).then(field.textProperty()).otherwise("");
    }

    void open() {
        String selected = area.get().getSelectedText();
        if (!selected.isEmpty() && !selected.contains("\n")) {
            field.setText(selected);
        }
        Parts.show(this, true);
        field.requestFocus();
        field.selectAll();
    }

    private void close() {
        area.get().requestFocus();
        Parts.show(this, false);
    }

    /** To the next match, the one before, or with 0 the nearest from the selection on. */
    private void go(int direction) {
        CodeArea code = area.get();
        List<Integer> found = matches(code.getText(), field.getText());
        count.pseudoClassStateChanged(Parts.INVALID, found.isEmpty());
        if (found.isEmpty()) {
            count.setText(field.getText().isEmpty() ? "" : Messages.get("editor.find.none"));
            return;
        }
        int from = direction > 0
                ? code.getSelection().getEnd()
                : code.getSelection().getStart();
        long passed = found.stream().filter(at -> at < from).count();
        int index = Math.floorMod(direction < 0 ? passed - 1 : passed, found.size());
        code.selectRange(found.get(index), found.get(index) + field.getText().length());
        code.requestFollowCaret();
        count.setText(Messages.get("editor.find.count", index + 1, found.size()));
    }
}

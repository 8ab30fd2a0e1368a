package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.OwnKernel;
import dev.rafter.ui.parts.Parts;
import java.util.function.Function;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** The area in which one kernel is written. It lasts as long as the window, and its undo history with it. */
final class Editor {
    private final SourceArea view = new SourceArea("editor", Messages.get("editor.spoken"));
    private final CodeArea area = view.area();

    Editor(OwnKernel kernel, Runnable find) {
        area.replaceText(kernel.replaced().orElse(kernel.text().get()));
        area.getUndoManager().forgetHistory();
        area.moveTo(0);
        kernel.text().subscribe(text -> {
            if (!text.equals(area.getText())) {
                area.getUndoManager().preventMerge();
                apply(Typing.between(area.getText(), text));
                area.getUndoManager().preventMerge();
            }
        });
        area.textProperty().subscribe(kernel.text()::set);
        area.showParagraphAtTop(0);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equals("}")) {
                type(Typing::closeBrace);
                event.consume();
            }
        });
        word(find);
    }

    /** In the current language. */
    void word(Runnable find) {
        area.setAccessibleText(Messages.get("editor.spoken"));
        area.setContextMenu(new ContextMenu(
                item("editor.undo", area::undo),
                item("editor.redo", area::redo),
                new SeparatorMenuItem(),
                item("editor.cut", area::cut),
                item("editor.copy", area::copy),
                item("editor.paste", area::paste),
                new SeparatorMenuItem(),
                item("editor.menu.comment", this::toggleComment),
                item("editor.menu.find", find)));
    }

    SourceArea view() {
        return view;
    }

    void toggleComment() {
        area.getUndoManager().preventMerge();
        type(Typing::toggleComment);
        area.getUndoManager().preventMerge();
    }

    private void pressed(KeyEvent event) {
        if (event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> type(Typing::newLine);
            case TAB -> type(event.isShiftDown() ? Typing::outdent : Typing::indent);
            case HOME -> {
                int caret = area.getCaretPosition();
                int home = new Typing(area.getText(), caret, caret).home();
                area.selectRange(event.isShiftDown() ? area.getAnchor() : home, home);
                area.requestFollowCaret();
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void type(Function<Typing, Typing.Edit> key) {
        apply(key.apply(new Typing(
                area.getText(),
                area.getSelection().getStart(),
                area.getSelection().getEnd())));
    }

    private void apply(Typing.Edit edit) {
        if (!area.getText(edit.start(), edit.end()).equals(edit.text())) {
            area.replaceText(edit.start(), edit.end(), edit.text());
        }
        area.selectRange(Math.min(edit.selectFrom(), area.getLength()), Math.min(edit.selectTo(), area.getLength()));
        area.requestFollowCaret();
    }

    private static MenuItem item(String key, Runnable action) {
        return Parts.item(Messages.get(key), action);
    }
}

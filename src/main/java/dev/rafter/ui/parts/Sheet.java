package dev.rafter.ui.parts;

import dev.rafter.text.Messages;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ScrollPane;
import javafx.stage.Modality;
import javafx.stage.Stage;

/** A dialog that only has to be read and closed. The window behind it stays in use. */
public final class Sheet {
    private Sheet() {}

    /** It is as large as asked, or as the window allows, and scrolls when its content is larger. */
    public static Dialog<ButtonType> show(Stage owner, String title, Node content, double width, double height) {
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setResizable(true);
        dialog.setTitle(title);
        var close = new ButtonType(Messages.get("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
        DialogPane pane = Parts.styled(dialog.getDialogPane(), "sheet");
        ScrollPane scroll = Parts.scrolling(Parts.styled(content, "sheet-content"));
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText(title);
        pane.setContent(scroll);
        pane.getButtonTypes().add(close);
        pane.lookupButton(close).setId("close-sheet");
        pane.setPrefSize(width, Math.min(height, owner.getHeight() - 50));
        dialog.show();
        return dialog;
    }
}

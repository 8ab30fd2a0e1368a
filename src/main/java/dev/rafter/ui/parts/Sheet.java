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
    /** The title bar and the Close button. */
    private static final double FRAME = 130;

    private Sheet() {}

    /** It is as large as asked, or as the window allows, and scrolls when its content is larger. */
    public static Dialog<ButtonType> show(Stage owner, String title, Node content, double width, double height) {
        return show(owner, title, content, width, height, false);
    }

    /** For content that scrolls in part: it is given the sheet's height. */
    public static Dialog<ButtonType> filledBy(Stage owner, String title, Node content, double width, double height) {
        return show(owner, title, content, width, height, true);
    }

    private static Dialog<ButtonType> show(
            Stage owner, String title, Node content, double width, double height, boolean fill) {
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setResizable(true);
        dialog.setTitle(title);
        var close = new ButtonType(Messages.get("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
        DialogPane pane = Parts.styled(dialog.getDialogPane(), "sheet");
        ScrollPane scroll = Parts.scrolling(Parts.styled(content, "sheet-content"));
        scroll.setFitToHeight(fill);
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText(title);
        pane.setContent(scroll);
        pane.getButtonTypes().add(close);
        pane.lookupButton(close).setId("close-sheet");
        scroll.setPrefSize(Math.min(width, owner.getWidth()), Math.min(height, owner.getHeight() - FRAME));
        // Some window managers first report a smaller size, which the pane would otherwise adopt.
        scroll.setMinHeight(scroll.getPrefHeight());
        dialog.show();
        return dialog;
    }
}

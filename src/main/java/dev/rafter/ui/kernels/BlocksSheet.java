package dev.rafter.ui.kernels;

import dev.rafter.explain.Names;
import dev.rafter.model.Launch;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.KernelBlocks;
import dev.rafter.ui.parts.Carets;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.parts.Sheet;
import dev.rafter.ui.studies.Choosers;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The dialog for the threads per block of each of a step's GPU kernels. It follows the choice while it is open. */
public final class BlocksSheet {
    private final Stage owner;
    private final Desk desk;
    private final Choosers choosers;
    private @Nullable Dialog<ButtonType> open;

    public BlocksSheet(Stage owner, Desk desk, Choosers choosers) {
        this.owner = owner;
        this.desk = desk;
        this.choosers = choosers;
    }

    public void show() {
        if (open != null) {
            open.close();
        }
        var view = new BlocksView(desk, choosers);
        Subscription following = Refresh.on(
                view::update,
                desk.choice().checked(),
                desk.selection().runId(),
                desk.runner().running());
        int rows = Math.ceilDiv(new KernelBlocks(desk.choice()).kernels().size(), 2);
        open = Sheet.show(owner, Names.parameter("", Launch.BLOCK), view, 540, 330 + 34 * rows);
        Platform.runLater(view::takeFocus);
        Subscription quiet =
                Carets.restWhile(desk.jobs().busy(), open.getDialogPane().getScene());
        open.setOnHidden(_ -> following.and(quiet).unsubscribe());
    }
}

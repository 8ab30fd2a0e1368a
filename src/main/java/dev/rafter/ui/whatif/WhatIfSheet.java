package dev.rafter.ui.whatif;

import dev.rafter.explain.Names;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.parts.Sheet;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A run's traffic and bound with caches of other sizes. One is open at a time. */
public final class WhatIfSheet implements CacheQuestion {
    private final Stage owner;
    private final Desk desk;
    private @Nullable Dialog<ButtonType> open;

    public WhatIfSheet(Stage owner, Desk desk) {
        this.owner = owner;
        this.desk = desk;
    }

    @Override
    public void showFor(Run run) {
        if (!CacheQuestion.suits(desk, run)) {
            return;
        }
        if (open != null) {
            open.close();
        }
        var model = new WhatIfModel(desk, run);
        var view = new WhatIfView(model, Names.run(run));
        Subscription following = Refresh.on(view::update, model.sources());
        open = Sheet.show(owner, Messages.get("caches.title", desk.study().numberOf(run)), view, 640, 560);
        open.setOnHidden(_ -> following.unsubscribe());
        view.lookup(".text-field").requestFocus();
    }
}

package dev.rafter.ui.terms;

import dev.rafter.explain.Glossary;
import dev.rafter.text.Messages;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Sheet;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** All the terms, for those who do not use a pointer. */
public final class GlossarySheet {
    private GlossarySheet() {}

    public static void show(Stage owner) {
        VBox content = Parts.styled(new VBox(Parts.paragraph(Messages.get("terms.hint"), "muted")), "glossary");
        Glossary.terms()
                .forEach(term -> content.getChildren()
                        .add(new VBox(Parts.label(term.name(), "strong"), Parts.paragraph(term.text()))));
        Sheet.show(owner, Messages.get("terms.title"), content, 640, 520);
    }
}

package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Navigation;
import dev.rafter.ui.desk.OwnKernel;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.studies.KernelCommands;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The Code tab: the editor of a user's kernel, or a text that can only be read. */
public final class CodeView extends VBox {
    private final Desk desk;
    private final CodeModel model;
    private final CodeHead head;
    private final FileBar fileBar;
    private final CountsHeader counts;
    private final OptionsRow options;
    private final FindBar find = new FindBar(() -> inSight().area());
    private final ObservableValue<String> sought = find.sought();
    private final RemarkList remarks = new RemarkList(this::turnTo);
    private final SourceArea listing = new SourceArea("source", Messages.get("ui.code.source"));
    private final StackPane body = new StackPane(listing);
    private final Editors editors;
    private CodeModel.Listing shown = CodeModel.Listing.NONE;

    public CodeView(Desk desk, KernelCommands commands, Editors editors, Runnable askWhatIf) {
        this.desk = desk;
        this.editors = editors;
        editors.serve(this::find);
        model = new CodeModel(desk);
        head = new CodeHead(desk, commands);
        fileBar = new FileBar(desk, commands);
        counts = new CountsHeader(desk, askWhatIf);
        options = new OptionsRow(desk);
        listing.area().setEditable(false);
        listing.area().setWrapText(true);
        body.setPrefHeight(60);
        body.setMinHeight(40);
        VBox.setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(head, fileBar, find, counts, body, remarks, options);
        Navigation navigation = desk.navigation();
        body.styleProperty().bind(navigation.textSize().map(size -> "-fx-font-size: " + size + "px"));
        ObservableValue<OwnKernel> edited = desk.choice().own().editedValue();
        Refresh.on(
                this::update,
                navigation.page(),
                navigation.difference(),
                navigation.counts(),
                navigation.pointed(),
                desk.choice().checked(),
                desk.document().study(),
                desk.selection().runId(),
                desk.selection().findingId(),
                desk.selection().phaseId(),
                desk.inspector().pending(),
                desk.jobs().busy(),
                edited.flatMap(OwnKernel::text),
                edited.flatMap(OwnKernel::rival),
                edited.flatMap(OwnKernel::fileTrouble),
                edited.flatMap(OwnKernel::keepTrouble),
                sought,
                counts.turns(),
                widthProperty());
    }

    public void find() {
        find.open();
    }

    public void toggleComment() {
        editor().ifPresent(Editor::toggleComment);
    }

    private void update() {
        if (desk.navigation().page().get() != Navigation.Page.CODE) {
            return;
        }
        CodeModel.Listing before = shown;
        boolean focused = body.isFocusWithin();
        shown = model.listing();
        editors.keepOnly(desk.shelf().kernels().get());
        SourceArea area = inSight();
        boolean swapped = !body.getChildren().contains(area);
        if (swapped) {
            body.getChildren().setAll(area);
            if (focused) {
                area.area().requestFocus();
            }
        }
        boolean other = shown.editable().isEmpty() && listing.fill(shown.lines());
        head.show(shown);
        fileBar.show(desk.choice().own().edited());
        area.paint(shown.lines(), shown.margin(), counts.show(shown.margin(), getWidth()), sought.getValue());
        remarks.show(shown.margin().listed(desk.selection().finding()));
        options.show(shown.margin().output());
        if (shown.editable().isEmpty() && (other || shown.focus() != before.focus())) {
            listing.reveal(shown.focus(), 0, true);
        } else if (shown.editable().isPresent()
                && !shown.margin().edited()
                && (swapped || !blamed(shown).equals(blamed(before)))) {
            blamed(shown).ifPresent(line -> area.scrollTo(line - 1));
        }
        desk.navigation().pointed().get().ifPresent(line -> {
            desk.navigation().pointed().set(Optional.empty());
            // Once the tab has its content in the scene.
            Platform.runLater(() -> moveTo(
                    line,
                    shown.margin().at(line).stream()
                            .findFirst()
                            .map(Remark::column)
                            .orElse(0)));
        });
    }

    /** The line at which the run failed, or else that of its selected finding, or else the busiest. */
    private static Optional<Integer> blamed(CodeModel.Listing listing) {
        return listing.margin().remarks().stream()
                .filter(remark -> remark.kind() == Remark.Kind.FAILURE)
                .map(Remark::line)
                .findFirst()
                .or(() -> Optional.of(listing.marked()))
                .filter(line -> line > 0)
                .or(listing.margin()::busiest);
    }

    private void turnTo(Remark remark) {
        Optional.ofNullable(remark.finding()).ifPresent(desk.selection()::select);
        moveTo(remark.line(), remark.column());
    }

    /** Both count from 1. Line 0 only takes the focus, and column 0 is where the line's text starts. */
    private void moveTo(int line, int column) {
        List<CodeLine> lines = shown.lines();
        IntStream.range(0, lines.size())
                .filter(index -> line > 0 && lines.get(index).number() == line)
                .forEach(index -> {
                    String text = lines.get(index).text();
                    inSight()
                            .reveal(
                                    index,
                                    column > 0
                                            ? column - 1
                                            : text.length()
                                                    - text.stripLeading().length(),
                                    false);
                });
        inSight().area().requestFocus();
    }

    private Optional<Editor> editor() {
        return shown.editable().map(editors::of);
    }

    private SourceArea inSight() {
        return editor().map(Editor::view).orElse(listing);
    }
}

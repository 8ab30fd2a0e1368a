package dev.rafter.ui.code;

import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Navigation;
import dev.rafter.ui.parts.Parts;
import dev.rafter.ui.parts.Refresh;
import dev.rafter.ui.parts.Switch;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The Code tab. */
public final class CodeView extends VBox {
    /** Lines left in sight above the one that matters. */
    private static final int CONTEXT = 6;

    private final Desk desk;
    private final CodeModel model;
    private final Label title = Parts.styled(new Label(), "strong");
    private final Label about = Parts.paragraph("", "muted");
    private final Label remark = Parts.paragraph("", "remark");
    private final CodeArea area = new CodeArea();
    private final Switch<Boolean> mode;
    private CodeModel.Listing shown = new CodeModel.Listing("", "", "", List.of(), 0, "");

    public CodeView(Desk desk) {
        this.desk = desk;
        model = new CodeModel(desk);
        mode = new Switch<>(
                "difference",
                difference -> difference
                        ? Messages.get("ui.code.difference", shown.before())
                        : Messages.get("ui.code.source"),
                desk.navigation().difference()::set);
        area.setId("source");
        area.setEditable(false);
        area.setWrapText(true);
        area.setAccessibleText(Messages.get("ui.code.source"));
        area.setParagraphGraphicFactory(this::gutter);
        // The area would keep Tab for itself even though it cannot be edited.
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                area.requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
                event.consume();
            }
        });
        var scroll = new VirtualizedScrollPane<>(area);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Parts.styled(new VBox(Parts.row(title, Parts.spacer(), mode), about), "page-head"),
                        scroll,
                        remark);
        Navigation navigation = desk.navigation();
        Refresh.on(
                this::update,
                navigation.page(),
                navigation.difference(),
                desk.choice().checked(),
                desk.document().study(),
                desk.selection().runId(),
                desk.selection().findingId());
    }

    private void update() {
        if (desk.navigation().page().get() != Navigation.Page.CODE) {
            return;
        }
        CodeModel.Listing before = shown;
        shown = model.listing();
        title.setText(shown.title());
        about.setText(shown.about());
        remark.setText(shown.remark());
        mode.show(List.of(false, true), desk.navigation().difference().get());
        mode.setVisible(!shown.before().isEmpty());
        if (!shown.lines().equals(before.lines()) || shown.marked() != before.marked()) {
            fill(shown.lines());
        }
    }

    private void fill(List<CodeLine> lines) {
        area.setParagraphGraphicFactory(null);
        area.replaceText(lines.stream().map(CodeLine::text).collect(Collectors.joining("\n")));
        area.getUndoManager().forgetHistory();
        var spans = new StyleSpansBuilder<Collection<String>>().add(List.of(), 0);
        for (int i = 0; i < lines.size(); i++) {
            spans.add(List.of(), i == 0 ? 0 : 1);
            lines.get(i)
                    .tokens()
                    .forEach(token -> spans.add(
                            token.style().isEmpty() ? List.of() : List.of(token.style()),
                            token.text().length()));
            area.setParagraphStyle(i, List.of(style(lines.get(i))));
        }
        area.setStyleSpans(0, spans.create());
        area.setParagraphGraphicFactory(this::gutter);
        int focus = shown.focus();
        area.moveTo(focus, 0);
        area.showParagraphAtTop(Math.max(0, focus - CONTEXT));
    }

    /** The sign says what the colour says, for those who cannot tell the colours apart. */
    private Node gutter(int index) {
        if (index < 0 || index >= shown.lines().size()) {
            return new Region();
        }
        CodeLine line = shown.lines().get(index);
        String sign = switch (line.change()) {
            case ADDED -> "+";
            case REMOVED -> "−";
            case NONE -> isMarked(line) ? "►" : " ";
        };
        return Parts.label("%4s %s".formatted(line.number() == 0 ? "" : line.number(), sign), "gutter", style(line));
    }

    private String style(CodeLine line) {
        return isMarked(line) ? "marked" : line.change().name().toLowerCase(Locale.ROOT);
    }

    private boolean isMarked(CodeLine line) {
        return line.number() > 0 && line.number() == shown.marked();
    }
}

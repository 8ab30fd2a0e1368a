package dev.rafter.ui.annotate;

import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.ui.parts.Carets;
import dev.rafter.ui.parts.Parts;
import javafx.event.Event;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The field in which text is typed on the chart. Enter or a click elsewhere keeps the text, and Esc drops it. */
final class TextBox extends VBox {
    private static final double WIDTH = 260;
    private static final double TITLE_WIDTH = 440;
    private static final double GAP = 16;

    private final AnnotateModel model;
    private final Typing typing;
    private final TextInputControl text;
    private final TextField value = new TextField();
    private final Label problem = Parts.paragraph("", "bad", "small");

    TextBox(AnnotateModel model, Typing typing) {
        this.model = model;
        this.typing = typing;
        text = typing.form() == Typing.Form.LINE ? new TextField() : paragraph();
        text.setId("annotation-text");
        text.setText(typing.text());
        text.setPromptText(typing.prompt());
        text.setAccessibleText(typing.value() == null ? typing.label() : typing.prompt());
        getChildren().add(Parts.paragraph(typing.label(), "muted", "small"));
        RoofValue rate = typing.value();
        if (rate != null) {
            value.setId("annotation-value");
            value.setText(rate.editable());
            value.setPrefColumnCount(7);
            value.setAccessibleText(Messages.get("annotate.type.value", rate.unit()));
            getChildren().add(Parts.row(value, Parts.label(rate.unit())));
        }
        Carets.restWhenGone(text);
        Carets.restWhenGone(value);
        problem.setId("annotation-problem");
        getChildren().addAll(text, problem);
        getStyleClass().addAll("over-chart", "text-box");
        setManaged(false);
        setCursor(Cursor.DEFAULT);

        text.textProperty().subscribe((_, now) -> complain(Typing.objection(now).orElse("")));
        value.textProperty().subscribe((_, _) -> complain(""));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            // A shortcut that the field has no use for, such as Save, should find the text in the study.
            if (event.isShortcutDown() && !event.isAltDown() && event.getCode().isLetterKey()) {
                enter();
            }
        });
        addEventHandler(MouseEvent.ANY, Event::consume);
        addEventHandler(ScrollEvent.ANY, Event::consume);
        focusWithinProperty().subscribe((_, within) -> {
            // Going to another program, to look something up, leaves it open.
            if (!within && getScene() != null && getScene().getWindow().isFocused()) {
                enter();
            }
        });
    }

    Typing typing() {
        return typing;
    }

    /** Once it is on the chart. */
    void begin() {
        place();
        TextInputControl first = typing.value() == null ? text : value;
        first.requestFocus();
        if (typing.form() == Typing.Form.LINE) {
            first.selectAll();
        } else {
            first.end();
        }
    }

    void place() {
        if (getParent() instanceof Region chart) {
            applyCss();
            double width = Math.min(typing.subject().equals(Subject.TITLE) ? TITLE_WIDTH : WIDTH, chart.getWidth() - 4);
            resize(width, prefHeight(width));
            double x = typing.at().getX();
            double y = typing.at().getY();
            boolean beside = typing.form() == Typing.Form.NEW_NOTE;
            double left = !beside ? x - width / 2 : x + GAP + width < chart.getWidth() ? x + GAP : x - GAP - width;
            double top = !beside
                    ? y - getHeight() / 2
                    : y + GAP + getHeight() < chart.getHeight() ? y + GAP : y - GAP - getHeight();
            relocate(clamped(left, chart.getWidth() - width), clamped(top, chart.getHeight() - getHeight()));
            layout();
        }
    }

    private void pressed(KeyEvent event) {
        boolean newLine = event.isShiftDown() && text instanceof TextArea;
        if (event.getCode() == KeyCode.ESCAPE) {
            model.cancel();
        } else if (event.getCode() == KeyCode.ENTER && newLine) {
            text.replaceSelection("\n");
        } else if (event.getCode() == KeyCode.TAB && typing.value() != null) {
            (value.isFocused() ? text : value).requestFocus();
        } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.TAB) {
            enter();
        } else {
            return;
        }
        event.consume();
    }

    private void enter() {
        if (model.typing().filter(typing::equals).isPresent()) {
            try {
                model.enter(text.getText(), value.getText());
            } catch (Problem refused) {
                complain(refused.getMessage());
            }
        }
    }

    private void complain(String words) {
        if (!words.equals(problem.getText())) {
            problem.setText(words);
            text.setAccessibleHelp(words);
            value.setAccessibleHelp(words);
            place();
        }
    }

    private static double clamped(double position, double most) {
        return Math.rint(Math.clamp(position, 2, Math.max(2, most - 2)));
    }

    private static TextArea paragraph() {
        var area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(3);
        return area;
    }
}

package dev.rafter.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A user's file of data, read by real workers. Nothing is measured. */
class WindowDataTest {
    @RegisterExtension
    final Rig window = new Rig();

    @TempDir
    Path folder;

    @Test
    void aFileIsReadWhenChosenAndItsColumnCountsAsItIsTyped() throws IOException {
        Path file =
                Files.writeString(folder.resolve("days.csv"), "heat,sky,play\n30,sun,no\n21,rain,yes\n18,sun,yes\n");
        window.start(folder);
        window.interact(() -> window.desk().choose("cart", "naive"));
        window.answer(file);
        window.hit("#open-data");
        window.await(() -> window.desk().dataFile().reading().isPresent());
        ComboBox<String> column = window.lookup("#parameter-target").queryComboBox();
        assertThat(window.text("#open-data")).isEqualTo("days.csv");
        assertThat(window.read(column::getItems)).contains("sky", "play");

        window.interact(() -> column.getEditor().setText("wind"));
        assertThat(window.read(() -> window.desk().choice().request().params())).containsEntry("target", "wind");
        window.await(() -> window.desk().dataFile().reading().isPresent());
        assertThat(window.text("#data-size")).contains("days.csv", "wind");

        window.hit("#drop-data");
        assertThat(window.read(() -> window.desk().choice().request().params())).isEmpty();
        assertThat(window.text("#data-size")).contains("of data");
    }
}

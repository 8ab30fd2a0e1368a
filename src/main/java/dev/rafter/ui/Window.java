package dev.rafter.ui;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Opens the window. */
public final class Window {
    private Window() {}

    /** Returns when the window has closed. */
    public static void open(@Nullable Path study) {
        Application.launch(Start.class, study == null ? new String[0] : new String[] {study.toString()});
    }

    /** JavaFX creates this by reflection. */
    public static final class Start extends Application {
        @Override
        public void start(Stage stage) {
            stage.setScene(new Scene(new StackPane(), 1280, 720));
            stage.show();
        }
    }
}

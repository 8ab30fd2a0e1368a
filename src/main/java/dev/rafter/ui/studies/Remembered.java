package dev.rafter.ui.studies;

import dev.rafter.files.Settings;
import dev.rafter.files.SettingsFile;
import dev.rafter.ui.desk.Chores;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The theme, the language and the recent studies. They change at once in the window, and on disk soon after. */
public final class Remembered {
    private final SettingsFile file;
    private final Chores chores;
    private final ObjectProperty<Settings> settings;

    public Remembered(SettingsFile file, Settings loaded, Chores chores) {
        this.file = file;
        this.chores = chores;
        settings = new SimpleObjectProperty<>(loaded);
    }

    public ReadOnlyObjectProperty<Settings> settings() {
        return settings;
    }

    public void change(UnaryOperator<Settings> change) {
        settings.set(change.apply(settings.get()));
        chores.submit(() -> file.update(change), _ -> {}, _ -> {});
    }
}

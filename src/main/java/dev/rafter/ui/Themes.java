package dev.rafter.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.rafter.chart.Palette;
import dev.rafter.files.Settings;
import dev.rafter.ui.parts.Refresh;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Light or dark, by the user's choice or by the system's. */
final class Themes {
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);

    Themes(ObservableValue<Settings> settings) {
        ObservableValue<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        Refresh.on(
                () -> {
                    boolean dark = switch (settings.getValue().theme()) {
                        case LIGHT -> false;
                        case DARK -> true;
                        case SYSTEM -> system.getValue() == ColorScheme.DARK;
                    };
                    palette.set(dark ? Palette.DARK : Palette.LIGHT);
                },
                settings,
                system);
        palette.subscribe(now -> Application.setUserAgentStylesheet(
                (now == Palette.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    ObservableValue<Palette> palette() {
        return palette;
    }
}

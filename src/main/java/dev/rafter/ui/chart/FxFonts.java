package dev.rafter.ui.chart;

import dev.rafter.chart.Fonts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javafx.scene.text.Font;

/** The family names of the bundled fonts, for use in CSS once they are loaded. */
public record FxFonts(String sans, String mono) {
    private static boolean loaded;

    /** Makes the fonts known to JavaFX. Call it before the first scene is styled; later calls cost nothing. */
    public static synchronized FxFonts load() {
        if (!loaded) {
            for (Fonts font : Fonts.values()) {
                try (InputStream in = font.open()) {
                    Font.loadFont(in, 0);
                } catch (IOException unreadable) {
                    throw new UncheckedIOException(unreadable);
                }
            }
            loaded = true;
        }
        return new FxFonts(Fonts.SANS_FAMILY, Fonts.MONO_FAMILY);
    }
}

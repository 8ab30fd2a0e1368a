package dev.rafter.ui;

import dev.rafter.text.Language;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Sets the window's language, for Rafter's own texts and for JavaFX's. */
final class Languages {
    private Languages() {}

    /** Null follows the system. */
    static void choose(@Nullable Language language) {
        Language.choose(language);
        // JavaFX reads the default locale. The two categories stay the system's, since Language reads those.
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        Language current = Language.current();
        // Its only Portuguese is Brazil's.
        Locale.setDefault(Locale.of(current.code(), current == Language.PORTUGUESE ? "BR" : ""));
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
    }
}

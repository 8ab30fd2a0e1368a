package dev.rafter.text;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages that Rafter speaks. One is in use at a time, except within {@link #speak}, which is how an export gets
 * a language of its own while the window keeps its.
 */
public enum Language {
    ENGLISH("en", "GB", "English"),
    PORTUGUESE("pt", "BR", "Português (Brasil)"),
    SPANISH("es", "ES", "Español");

    private static final ScopedValue<Locale> SPOKEN = ScopedValue.newInstance();
    private static volatile @Nullable Language chosen;

    private final String code;
    private final String country;
    private final String ownName;

    Language(String code, String country, String ownName) {
        this.code = code;
        this.country = country;
        this.ownName = ownName;
    }

    /** Of ISO 639-1. */
    public String code() {
        return code;
    }

    /** Its name in itself, so that a reader finds it whichever language is showing. */
    public String ownName() {
        return ownName;
    }

    public static Optional<Language> of(String code) {
        return Stream.of(values())
                .filter(each -> each.code.equalsIgnoreCase(code))
                .findFirst();
    }

    /** The system's, or English where that is none of these. */
    public static Language system() {
        return of(Locale.getDefault(Locale.Category.DISPLAY).getLanguage()).orElse(ENGLISH);
    }

    public static Language current() {
        if (SPOKEN.isBound()) {
            return of(SPOKEN.get().getLanguage()).orElseThrow();
        }
        return Objects.requireNonNullElseGet(chosen, Language::system);
    }

    /** How numbers and dates are written now. Until a language is chosen, that is as the system has it. */
    public static Locale locale() {
        Language picked = chosen;
        return SPOKEN.orElse(picked == null ? Locale.getDefault(Locale.Category.FORMAT) : picked.conventions());
    }

    /** For every thread, from now on. Null follows the system. */
    public static void choose(@Nullable Language language) {
        chosen = language;
    }

    /** Does some work in this language, on this thread alone. */
    public <T> T speak(Supplier<T> work) {
        return ScopedValue.where(SPOKEN, conventions()).call(work::get);
    }

    /** The system's country counts where it speaks this language: Mexico writes a decimal point, and Spain a comma. */
    private Locale conventions() {
        Locale system = Locale.getDefault(Locale.Category.FORMAT);
        return system.getLanguage().equals(code) ? system : Locale.of(code, country);
    }
}

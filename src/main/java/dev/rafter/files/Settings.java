package dev.rafter.files;

import dev.rafter.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the window remembers from one start to the next.
 *
 * @param language null for the system's
 * @param recent the studies last opened or saved, newest first
 */
public record Settings(int format, Theme theme, @Nullable Language language, List<Path> recent) {
    public static final int FORMAT = 1;
    public static final int MOST_RECENT = 10;
    public static final Settings DEFAULT = new Settings(FORMAT, Theme.SYSTEM, null, List.of());

    public enum Theme {
        SYSTEM,
        LIGHT,
        DARK
    }

    public Settings {
        recent = recent.stream()
                .map(Settings::absolute)
                .distinct()
                .limit(MOST_RECENT)
                .toList();
    }

    public Settings withTheme(Theme chosen) {
        return new Settings(format, chosen, language, recent);
    }

    public Settings withLanguage(@Nullable Language chosen) {
        return new Settings(format, theme, chosen, recent);
    }

    public Settings withRecent(Path file) {
        return new Settings(
                format,
                theme,
                language,
                Stream.concat(Stream.of(file), recent.stream()).toList());
    }

    public Settings withoutRecent(Path file) {
        return new Settings(
                format,
                theme,
                language,
                recent.stream().filter(other -> !other.equals(absolute(file))).toList());
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}

package dev.rafter.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where Rafter keeps its own files. The folders need not exist yet. */
public final class Folders {
    private final String system;
    private final Path home;
    private final Map<String, String> environment;

    Folders(String system, Path home, Map<String, String> environment) {
        this.system = system;
        this.home = home;
        this.environment = environment;
    }

    /** For what the user chose. */
    public static Path settings() {
        return current().settingsFolder();
    }

    /** For what can be measured or computed again. */
    public static Path cache() {
        return current().cacheFolder();
    }

    Path settingsFolder() {
        return own("settings").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return standard("APPDATA", "AppData/Roaming").resolve("Rafter");
            }
            return system.startsWith("Mac")
                    ? home.resolve("Library/Application Support/Rafter")
                    : standard("XDG_CONFIG_HOME", ".config").resolve("rafter");
        });
    }

    Path cacheFolder() {
        return own("cache").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return standard("LOCALAPPDATA", "AppData/Local").resolve("Rafter");
            }
            return system.startsWith("Mac")
                    ? home.resolve("Library/Caches/Rafter")
                    : standard("XDG_CACHE_HOME", ".cache").resolve("rafter");
        });
    }

    private static Folders current() {
        // Java takes user.home from the password file, which has no entry for many a container's user.
        String system = System.getProperty("os.name");
        String home = system.startsWith("Windows") ? "" : System.getenv().getOrDefault("HOME", "");
        return new Folders(system, Path.of(home.isEmpty() ? System.getProperty("user.home") : home), System.getenv());
    }

    private Optional<Path> own(String folder) {
        return variable("RAFTER_HOME").map(root -> root.toAbsolutePath().resolve(folder));
    }

    /** The XDG specification says to ignore a relative path. */
    private Path standard(String name, String otherwise) {
        return variable(name).filter(Path::isAbsolute).orElse(home.resolve(otherwise));
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}

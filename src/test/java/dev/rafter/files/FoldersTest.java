package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FoldersTest {
    private final Path home = Path.of("home").toAbsolutePath();

    @Test
    void eachPlatformHasItsUsualFolders() {
        assertFolders("Linux", Map.of(), ".config/rafter", ".cache/rafter");
        assertFolders("Mac OS X", Map.of(), "Library/Application Support/Rafter", "Library/Caches/Rafter");
        assertFolders("Windows 11", Map.of("APPDATA", in("a"), "LOCALAPPDATA", in("b")), "a/Rafter", "b/Rafter");
    }

    @Test
    void anXdgFolderCountsOnlyWhenItIsAbsolute() {
        assertFolders("Linux", Map.of("XDG_CONFIG_HOME", in("a"), "XDG_CACHE_HOME", "b"), "a/rafter", ".cache/rafter");
    }

    @Test
    void rafterHomeHoldsBothUnlessItIsEmpty() {
        assertFolders("Linux", Map.of("RAFTER_HOME", in("r"), "XDG_CACHE_HOME", in("b")), "r/settings", "r/cache");
        assertFolders("Linux", Map.of("RAFTER_HOME", ""), ".config/rafter", ".cache/rafter");
    }

    private String in(String folder) {
        return home.resolve(folder).toString();
    }

    private void assertFolders(String system, Map<String, String> environment, String settings, String cache) {
        var folders = new Folders(system, home, environment);
        assertThat(folders.settingsFolder()).isEqualTo(home.resolve(settings));
        assertThat(folders.cacheFolder()).isEqualTo(home.resolve(cache));
    }
}

package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @TempDir
    Path folder;

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Path home = folder.resolve("not/yet");
        var first = new SettingsFile(home);
        assertThat(first.load()).isEqualTo(Settings.DEFAULT);
        new SettingsFile(home).update(settings -> settings.withTheme(Settings.Theme.DARK));
        first.update(settings -> settings.withRecent(folder.resolve("a.rafter")));
        assertThat(new SettingsFile(home).load())
                .isEqualTo(new Settings(1, Settings.Theme.DARK, null, List.of(folder.resolve("a.rafter"))));
    }

    @Test
    void recentFilesAreTheLastTenNewestFirst() {
        Settings settings = Settings.DEFAULT;
        for (int i = 1; i <= 12; i++) {
            settings = settings.withRecent(Path.of("f" + i));
        }
        assertThat(settings.withRecent(Path.of("./f5"))
                        .withoutRecent(Path.of("f11"))
                        .recent())
                .extracting(file -> file.getFileName().toString())
                .containsExactly("f5", "f12", "f10", "f9", "f8", "f7", "f6", "f4", "f3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"format\": 1, \"the", "[]", "{\"format\": 1, \"recent\": 3}"})
    void aDamagedFileGivesTheDefaultsAndIsKept(String damaged) throws IOException {
        Files.writeString(folder.resolve("settings.json"), damaged);
        assertThat(new SettingsFile(folder).load()).isEqualTo(Settings.DEFAULT);
        new SettingsFile(folder).update(settings -> settings.withTheme(Settings.Theme.LIGHT));
        assertThat(new SettingsFile(folder).load().theme()).isEqualTo(Settings.Theme.LIGHT);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).anySatisfy(file -> assertThat(file).hasContent(damaged));
        }
    }

    @Test
    void aNewerFileIsNotWrittenAndChangesLastForThisStart() throws IOException {
        String newer = "{\"format\": 2, \"theme\": \"dark\", \"recent\": {}}";
        Path file = Files.writeString(folder.resolve("settings.json"), newer);
        var settings = new SettingsFile(folder);
        assertThat(settings.load()).isEqualTo(Settings.DEFAULT);
        settings.update(old -> old.withTheme(Settings.Theme.LIGHT));
        assertThat(settings.load().theme()).isEqualTo(Settings.Theme.LIGHT);
        assertThat(file).hasContent(newer);
    }
}

package dev.rafter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rafter.files.RunsCsv;
import dev.rafter.files.SettingsFile;
import dev.rafter.files.StudyFile;
import dev.rafter.model.Study;
import dev.rafter.text.Language;
import dev.rafter.text.Typed;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers are shown and typed in the local way, and files are the same everywhere. */
class LocalesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pt-BR |            | PORTUGUESE | 12.346 1,5
            es-ES |            | SPANISH    | 12.346 1,5
            es-MX |            | SPANISH    | 12,346 1.5
            es-MX | SPANISH    | SPANISH    | 12,346 1.5
            de-DE |            | ENGLISH    | 12.346 1,5
            en-US | PORTUGUESE | PORTUGUESE | 12.346 1,5
            pt-BR | ENGLISH    | ENGLISH    | 12,346 1.5
            """)
    void theSystemDecidesUntilALanguageIsChosen(String system, Language chosen, Language spoken, String numbers) {
        assertThat(on(system, chosen, Language::current)).isEqualTo(spoken);
        assertThat(on(system, chosen, () -> Units.number(12_345.6) + " " + Units.number(1.5)))
                .isEqualTo(numbers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pt-BR | 1,5     | 1.5
            pt-BR | 1.5     | 1.5
            pt-BR | 1,500   | 1.5
            pt-BR | 0.125   | 0.125
            pt-BR | 1.234,5 | 1234.5
            es-ES | 1.234.567 | 1234567
            es-MX | 1,234.5 | 1234.5
            en-US | 1.500   | 1.5
            en-US | 1,5     | 1.5
            """)
    void aFieldReadsTheLocalHabit(String system, String typed, double meant) {
        assertThat(on(system, null, () -> Typed.local("x", typed, 0, 1e9))).isEqualTo(meant);
    }

    @Test
    void aLoneThousandsSeparatorIsReadOnlyWhereNoFractionCouldBeMeant() {
        assertThat(on("pt-BR", null, () -> Typed.whole("n", "1.024", 1, 9999))).isEqualTo(1024);
        assertThat(on("en-US", null, () -> Typed.whole("n", "1,024", 1, 9999))).isEqualTo(1024);
        assertThatThrownBy(() -> on("pt-BR", null, () -> Typed.whole("n", "1,024", 1, 9999)))
                .hasMessageContaining("duas maneiras");
        assertThatThrownBy(() -> on("pt-BR", null, () -> Typed.local("x", "1.500", 0, 1e9)))
                .hasMessageEndingWith("1500 ou 1,5.");
        assertThat(on("pt-BR", null, () -> Typed.decimal("x", "1.500", 0, 1e9))).isEqualTo(1.5);
    }

    @Property(seed = "1", tries = 200)
    void whatAFieldOffersIsReadBack(@ForAll @Scale(4) @DoubleRange(min = 0.001, max = 20_000) double value) {
        for (Language language : Language.values()) {
            assertThat(language.speak(() -> Typed.local("x", Typed.editable(value), 0, 1e9)))
                    .isCloseTo(value, withinPercentage(0.06));
        }
    }

    /** Turkish has its own lower case of I, and Egypt its own digits. */
    @Test
    void filesAreTheSameInEveryLocale(@TempDir Path folder) throws IOException {
        Path sample = Path.of("samples", "matmul-zen3.rafter");
        Supplier<List<String>> written = () -> {
            Study study = StudyFile.read(sample);
            return List.of(StudyFile.toJson(study), RunsCsv.of(study));
        };
        List<String> english = on("en-US", null, written);
        for (String system : List.of("pt-BR", "es-ES", "tr-TR", "ar-EG")) {
            assertThat(on(system, null, written)).as(system).isEqualTo(english);
        }

        on("tr-TR", Language.SPANISH, () -> new SettingsFile(folder).update(old -> old.withLanguage(Language.SPANISH)));
        assertThat(Files.readString(folder.resolve("settings.json"))).containsPattern("\"(es|spanish)\"");
        assertThat(new SettingsFile(folder).load().language()).isEqualTo(Language.SPANISH);
    }

    private static <T> T on(String system, Language chosen, Supplier<T> work) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(system));
        Language.choose(chosen);
        try {
            return work.get();
        } finally {
            Language.choose(null);
            Locale.setDefault(before);
        }
    }
}

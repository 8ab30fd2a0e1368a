package dev.rafter.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.text.Language;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GlossaryTest {
    /** The bar stands before the character under the pointer. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ENGLISH;    Limited by |L3 bandwidth;       Caches: L1, L2, L3
            ENGLISH;    Limited by L3 bandwidt|h;       Bandwidth
            ENGLISH;    each ca|che line is used;       Cache line
            ENGLISH;    at 0.25 |FLOP/byte.;            Arithmetic intensity
            ENGLISH;    EARLIER R|OUNDS;                Round
            ENGLISH;    Limi|ted by L3;
            ENGLISH;    a p|roof, in the background;
            ENGLISH;    roof|;
            PORTUGUESE; a OCUPAÇ|ÃO do bloco;           Ocupação
            SPANISH;    cada línea de cach|é;           Línea de caché
            """)
    void theLongestWholeTermUnderThePointerIsFound(Language language, String text, String name) {
        assertThat(language.speak(() -> Glossary.at(text.replace("|", ""), text.indexOf('|')))
                        .map(Glossary.Term::name))
                .isEqualTo(Optional.ofNullable(name));
    }

    @ParameterizedTest
    @EnumSource
    void noWordHasTwoMeanings(Language language) {
        assertThat(language.speak(Glossary::terms).stream()
                        .flatMap(term -> term.words().stream())
                        .map(word -> word.toLowerCase(Locale.ROOT)))
                .hasSizeGreaterThan(50)
                .doesNotHaveDuplicates();
    }
}

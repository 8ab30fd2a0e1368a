package dev.rafter.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class MnemonicsTest {
    @Test
    void aClashGoesToTheInitialOfAWordAndAnAccentIsNoKey() {
        assertThat(Mnemonics.assign(List.of("_Salvar", "_Salvar como…", "_Índice", "_Dados"), List.of("_Dispositivo")))
                .containsExactly("_Salvar", "Salvar _como…", "Í_ndice", "D_ados");
    }

    @Test
    void aSuggestionGivesWayToATextThatHasNoOtherLetter() {
        assertThat(Mnemonics.assign(List.of("_Tela", "_Exibir", "_Te"), List.of()))
                .containsExactly("Te_la", "_Exibir", "_Te");
    }

    @Property(seed = "1", tries = 200)
    void noLetterServesTwiceAndTheWordsStay(
            @ForAll @Size(max = 8)
                    List<@StringLength(max = 6) @Chars({'a', 'A', 'b', 'c', 'ç', '_', ' '}) String> texts) {
        List<String> assigned = Mnemonics.assign(texts, List.of());
        assertThat(assigned.stream().flatMap(text -> Mnemonics.letter(text).stream()))
                .doesNotHaveDuplicates();
        assertThat(assigned.stream().map(text -> text.replace("_", "")).toList())
                .isEqualTo(texts.stream().map(text -> text.replace("_", "")).toList());
        assertThat(Mnemonics.assign(assigned, List.of())).isEqualTo(assigned);
    }
}

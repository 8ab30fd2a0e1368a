package dev.rafter.kernels.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputTest {

    @Test
    void aLineWithoutEndIsRefusedBeforeItFillsTheMemory() {
        Input input = input("first\n" + "1".repeat(Input.MOST_CHARACTERS + (1 << 20)));
        assertThat(input.next()).isEqualTo("first");
        assertThatThrownBy(input::next).hasMessageContainingAll("line 2", "characters");
    }

    @Test
    void filesThatWereJoinedLoseEachByteOrderMark() {
        Input input = input("\uFEFFa\r\n\uFEFFb\n");
        assertThat(Stream.generate(input::next).limit(3)).containsExactly("a", "b", null);
    }

    private static Input input(String text) {
        return new Input("data", text.getBytes(UTF_8), 1e9);
    }
}

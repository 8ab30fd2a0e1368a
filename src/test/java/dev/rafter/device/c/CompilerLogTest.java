package dev.rafter.device.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Build;
import dev.rafter.model.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompilerLogTest {
    private static String ofLinker(String line) {
        var outcome = new Scratch.Outcome(false, line + "\ncollect2: error: ld returned 1 exit status\n");
        return CompilerLog.failure(outcome, new Source("k.c", ""), new Build(Build.Model.SERIAL, "gcc", List.of()))
                .getMessage();
    }

    @Test
    void arraysTooLargeToLinkAreNamed() {
        assertThat(ofLinker("source.c:(.text+0x13): relocation truncated to fit: R_X86_64_PC32 against `.bss'"))
                .contains("malloc");
    }

    @Test
    void theLinkersOwnWordsAreKept() {
        assertThat(ofLinker("libx.a: file not recognized")).contains("file not recognized");
    }
}

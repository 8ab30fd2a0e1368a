package dev.rafter.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.model.Blocks;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockFileTest {
    private static final Blocks ANY = new Blocks(256, 1, 1024, false);
    private static final List<KernelInfo.GpuPhase> KERNELS = List.of(
            new KernelInfo.GpuPhase(
                    "multiply",
                    ANY,
                    List.of("CG_THREADS_PER_BLOCK_ON_KERNEL_THREE", "CG_THREADS_PER_BLOCK_ON_KERNEL_EIGHT")),
            new KernelInfo.GpuPhase("dot", ANY, List.of("CG_THREADS_PER_BLOCK_ON_KERNEL_TWO")));

    private static BlockFile parse(String text) {
        return BlockFile.parse("gpu.config", text, KERNELS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "block.multiply = 64\nblock.dot = 1024\n",
                "\uFEFFMULTIPLY=64\r\n\r\n  Dot\t=\t1024  # the most\r\n",
                "My sizes for the lab\nname;threads\n;;\n\"multiply\";\"64,0\";\ndot;1024;",
                "multiply: 64\rdot\u00a01024 // a comment",
                "block = 1024\nmultiply = 64\nmultiply = 64",
                "cg_threads_per_block_on_kernel_three = 64\nCG_THREADS_PER_BLOCK_ON_KERNEL_TWO = 1024"
            })
    void aFileAsPeopleSaveItGivesTheSameSizes(String text) {
        assertThat(parse(text))
                .isEqualTo(new BlockFile(Map.of("block.multiply", "64", "block.dot", "1024"), List.of()));
    }

    @Test
    void whatWasNotUsedIsListed() {
        BlockFile file = parse("""
                GPU_DEVICE = 0
                BT_THREADS_PER_BLOCK_ON_ADD = 512
                BT_THREADS_PER_BLOCK_ON_RHS_1 = 2048
                CG_THREADS_PER_BLOCK_ON_KERNEL_EIGHT = 128
                CG_THREADS_PER_BLOCK_ON_KERNEL_THREE = 64
                CG_THREADS_PER_BLOCK_ON_KERNEL_TWELVE = 32
                """);
        assertThat(file.params()).isEqualTo(Map.of("block.multiply", "64"));
        assertThat(file.notes())
                .satisfiesExactly(
                        unknown -> assertThat(unknown)
                                .endsWith(": GPU_DEVICE, BT_* (2 names), CG_THREADS_PER_BLOCK_ON_KERNEL_TWELVE."),
                        overruled ->
                                assertThat(overruled).endsWith(": CG_THREADS_PER_BLOCK_ON_KERNEL_EIGHT (multiply)."),
                        unset -> assertThat(unset).endsWith(": dot."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "multiply = many | line 1: “multiply = many” is not",
                "dot = 64~what? | line 2: “what?” is not",
                "dot = 64.5 | line 1: dot",
                "dot = 64~DOT = 32 | on lines 1 and 2",
                "~dot = 2048 | line 2: the kernel “dot” cannot run with 2048",
                "smooth = 64 | for any of: multiply, dot"
            })
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> parse(text.replace('~', '\n')))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatIsSavedLoadsAndTooMuchIsRefused(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("cg.config");
        BlockFile.write(
                file,
                new TreeMap<>(Map.of("class", "A", "block", "tuned", "block.dot", "96", "block.multiply", "1000")));
        assertThat(file).hasContent("block.dot = 96\nblock.multiply = 1000\n");
        assertThat(BlockFile.read(file, KERNELS).params())
                .isEqualTo(Map.of("block.dot", "96", "block.multiply", "1000"));
        Files.writeString(file, "dot = 1\n".repeat(10_000));
        assertThatThrownBy(() -> BlockFile.read(file, KERNELS)).hasMessageContaining("larger than 64 KiB");
    }

    @Property(tries = 500, seed = "1")
    void anyTextGivesLegalSizesOrASentence(@ForAll("texts") String text) {
        try {
            assertThat(parse(text).params().values()).isNotEmpty().allMatch(size -> ANY.allow(Integer.parseInt(size)));
        } catch (Problem problem) {
            assertThat(problem.isBadInput()).isTrue();
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "dot",
                        "block",
                        ".",
                        "=",
                        " ",
                        "\n",
                        ";",
                        ",",
                        "64",
                        "0",
                        "-",
                        "99999999999",
                        "#",
                        "\"",
                        "\ndot = ")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }
}

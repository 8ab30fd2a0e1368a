package dev.rafter.worker.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.device.c.CompilerSearch;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CCatalogueTest {
    @TempDir
    Path folder;

    private static KernelInfo matmul(String system, Map<String, String> environment) {
        var naive = new KernelInfo.StepInfo("naive", null, false, new Source("Naive.java", ""));
        return new CCatalogue(new CompilerSearch(system, environment))
                .withVariants(new KernelInfo(
                        "matmul", "", List.of(), List.of(), new KernelInfo.Footprint(24, "n", 2), List.of(naive)));
    }

    @Test
    void withNoCompilerTheyAreListedWithTheCommandThatInstallsOne() {
        assertThat(matmul("Linux", Map.of("PATH", folder.toString())).variants())
                .hasSize(4)
                .allSatisfy(variant -> assertThat(variant.step().unavailable()).contains("apt-get install gcc"));
        assertThat(matmul("Linux", Map.of("CC", "absent-cc")).variants())
                .allSatisfy(variant -> assertThat(variant.step().unavailable()).contains("CC names “absent-cc”"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its stand-in compiler is a shell script")
    void applesCompilerHasOnlyTheSerialStepAndTheLadderStaysAsItIs() throws IOException {
        Path gcc = Files.writeString(folder.resolve("gcc"), """
                #!/bin/sh
                case "$*" in
                  --version) echo "Apple clang version 15.0.0 (clang-1500.3.9.4)";;
                  *-fopen*) exit 1;;
                esac
                """);
        assertThat(gcc.toFile().setExecutable(true)).isTrue();
        KernelInfo kernel = matmul("Mac OS X", Map.of("PATH", folder.toString()));
        assertThat(kernel.variant("c-serial").orElseThrow().build().compiler()).isEqualTo("Apple clang 15.0.0");
        assertThat(kernel.step("openmp").orElseThrow().unavailable()).contains("no OpenMP", "brew install gcc");
        assertThat(kernel.step("openacc-data").orElseThrow().unavailable()).contains("no OpenACC");
        assertThat(kernel.step("best").orElseThrow().id()).isEqualTo("naive");
        assertThat(kernel.stepAfter("naive")).isEmpty();
    }
}

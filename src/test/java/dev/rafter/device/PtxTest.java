package dev.rafter.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Precision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PtxTest {
    private static final Path ROOT = Path.of("");
    private static final List<PtxBuild> BUILDS = PtxBuild.all(ROOT);

    @Test
    void everyBuildHasFreshPtxAndNoneIsLeftOver() {
        assertThat(BUILDS).isNotEmpty().extracting(PtxBuild::file).doesNotHaveDuplicates();
        assertThat(BUILDS.stream().filter(build -> !build.fresh()).map(PtxBuild::file))
                .as("stale or missing: run ./rafter ptx")
                .isEmpty();
        assertThat(PtxBuild.orphans(ROOT)).as("left over: run ./rafter ptx").isEmpty();
    }

    @Test
    void aChangeToTheSourceOrThePreludeMakesPtxStaleButLineEndingsDoNot(@TempDir Path root) throws IOException {
        Path source = Files.createDirectories(root.resolve("resources/gpu/a")).resolve("b.cu");
        Path prelude = Files.writeString(root.resolve("resources/gpu/prelude.cuh"), "one\n");
        Files.writeString(source, "two\n// builds: B=2,A=1\n");
        Path ptx = Files.createDirectories(root.resolve("resources/ptx/a"));
        assertThat(PtxBuild.all(root))
                .extracting(PtxBuild::file)
                .containsExactly(ptx.resolve("b-fp32-A1-B2.ptx"), ptx.resolve("b-fp64-A1-B2.ptx"));
        assertThat(PtxBuild.all(root)).noneMatch(PtxBuild::fresh);
        for (PtxBuild build : PtxBuild.all(root)) {
            Files.writeString(build.file(), build.stamp());
        }

        Files.writeString(source, "two\r\n// builds: B=2,A=1\r\n");
        assertThat(PtxBuild.all(root)).allMatch(PtxBuild::fresh);
        Files.writeString(prelude, "three\n");
        assertThat(PtxBuild.all(root)).noneMatch(PtxBuild::fresh);
        Files.writeString(prelude, "one\n");
        Files.writeString(source, "four\n// builds: B=2,A=1\n");
        assertThat(PtxBuild.all(root)).noneMatch(PtxBuild::fresh);
        Files.writeString(source, "two\n");
        assertThat(PtxBuild.orphans(root)).hasSize(2);
    }

    @Test
    void thePtxSuitsTheOldestDriverAndDeviceThatAreLetThrough() {
        assertThat(BUILDS)
                .allSatisfy(
                        build -> assertThat(PtxBuild.read(build.file()).lines().limit(4))
                                .as("%s", build.file())
                                .contains(".version 8.0", ".target sm_60", ".address_size 64"));
    }

    /** One constant without its {@code (real)} would make a step many times slower on most cards. */
    @Test
    void noFp32BuildComputesInFp64() {
        assertThat(BUILDS.stream()
                        .filter(build -> build.program().precision() == Precision.FP32)
                        .map(PtxBuild::file)
                        .filter(file -> PtxBuild.read(file).contains(".f64")))
                .isEmpty();
    }

    @Test
    void aKernelsParametersAreReadFromItsPtx() {
        Ptx ptx = Ptx.of(new Program("gpu/test/features.cu", Precision.FP32, Map.of("SIDE", 4)));
        assertThat(ptx.parameters("places")).containsExactly("u64", "f32", "u64");
        assertThat(ptx.parameters("reverse")).containsExactly("u64", "u64", "u64", "u32");
    }

    /** ptxas stands in for the driver's compiler. */
    @Test
    void everyFileAssemblesForTheOldestAndTheNewestArchitecture(@TempDir Path folder) {
        String ptxas = TestTools.program("ptxas").toString();
        List<Integer> known = Pattern.compile("'sm_(\\d+)'")
                .matcher(TestTools.run(new ProcessBuilder(ptxas, "--help")).output())
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .filter(architecture -> architecture >= Ptx.LEAST_CAPABILITY * 10)
                .sorted()
                .toList();
        BUILDS.parallelStream().forEach(build -> {
            for (int architecture : List.of(known.getFirst(), known.getLast())) {
                Path cubin = folder.resolve(BUILDS.indexOf(build) + ".cubin");
                TestTools.Child assembled = TestTools.run(new ProcessBuilder(
                        ptxas,
                        "--verbose",
                        "-arch=sm_" + architecture,
                        "-o",
                        cubin.toString(),
                        build.file().toString()));
                assertThat(assembled.status())
                        .as("%s for sm_%s: %s", build.file(), architecture, assembled.output())
                        .isZero();
                if (build.program().source().startsWith("gpu/npb-")) {
                    assertThat(Pattern.compile("Used (\\d+) registers")
                                    .matcher(assembled.output())
                                    .results()
                                    .map(found -> Integer.valueOf(found.group(1))))
                            .as("a block of 1024 threads has 64 registers for each: %s", assembled.output())
                            .isNotEmpty()
                            .allMatch(registers -> registers <= 64);
                    assertThat(assembled.output())
                            .contains("0 bytes spill")
                            .doesNotContainPattern("[1-9]\\d* bytes (stack|spill)");
                }
            }
        });
    }
}

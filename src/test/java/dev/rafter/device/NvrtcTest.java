package dev.rafter.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.rafter.lab.child.JvmOptions;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.protocol.Event;
import dev.rafter.protocol.Job;
import dev.rafter.protocol.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NvrtcTest {
    private static final Source TRIAD = new Source(
            "triad.cu", "// rafter: n = 100; b[n] = 1; c[n] = i\n" + Resources.text("gpu/triad/coalesced.cu"));

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(textBlock = """
            12000, 12040,  86, compute_86
            12000, 13000, 120, compute_90
            12090, 12040,  86, sm_86
            12090, 12040,  89, sm_86
            13000, 12080,  86,
            13000, 13000,  61,
            """)
    void theDriverIsGivenOnlyWhatItCanLoad(int compiler, int driver, int device, String expected) {
        assertThat(Nvrtc.Target.of(compiler, List.of(75, 80, 86, 90), driver, device)
                        .map(target -> target.option().split("=", -1)[1])
                        .orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void itIsFoundInToolkitsEnvironmentsAndWheels() throws IOException {
        List<Path> files = List.of(
                home.resolve("toolkit/lib64/libnvrtc.so.13"),
                home.resolve("conda/Library/bin/nvrtc64_120_0.dll"),
                home.resolve("venv/lib/python3.12/site-packages/nvidia/cuda_nvrtc/lib/libnvrtc.so.12"),
                home.resolve(".local/lib/python3.11/site-packages/nvidia/cu13/lib/libnvrtc.so.13"));
        for (Path file : files) {
            Files.createDirectories(file.getParent());
            Files.createFile(file);
        }
        Map<String, String> environment =
                Map.of("CUDA_HOME", home + "/toolkit", "CONDA_PREFIX", home + "/conda", "PATH", home + "/venv/bin");

        assertThat(NvrtcSearch.files(environment, home)).startsWith(files.toArray(Path[]::new));
    }

    @Test
    void aCompilerNewerThanTheDriverGivesItMachineCode() throws InterruptedException {
        Map<String, String> environment = StandIns.cuda(
                "RAFTER_NVRTC=" + StandIns.nvrtc(), "STAND_IN_PTX=resources/ptx/triad/coalesced-fp32.ptx");
        var draft = new Draft(Inspection.failed(TRIAD, List.of()));
        var job = new Job.TimeOnGpu(List.of(new Trial("cuda:0", "triad.cu", Draft.STEP, Map.of(), 1, draft, null)), 0);

        Run run = ask(environment, job, Event.Timed.class).run();

        assertThat(run.results()).containsEntry("checksum", 100 + 3 * 4950.0);
        assertThat(run.launch().occupancy().blocks()).isEqualTo(5);
    }

    @Test
    void withoutItTheMessageSaysHowToGetItOrToUseOpenCl() {
        Map<String, String> environment = StandIns.cuda("RAFTER_NVRTC=" + home);

        assertThatThrownBy(() -> ask(environment, new Job.Inspect("cuda:0", TRIAD), Event.Inspected.class))
                .hasMessageContainingAll("pip install", "opencl:0");
    }

    @Test
    void eachCompilersErrorsKeepTheirLines() {
        var errors = new CompileErrors("""
                kernel.cu(3): warning #177-D: variable "b" was declared but never referenced
                kernel.cu(4): error: identifier "real_rafter" is undefined
                error: /tmp/a.cl:5:9 <Spelling=/tmp/a.cl:1000040:20>: expected ';'
                <kernel>:6:1: error: unknown type name 'foo'
                <kernel>:1000012:1: error: in the prelude
                2 errors detected in the compilation of "kernel.cu".
                """);

        assertThat(errors.diagnostics())
                .extracting(Inspection.Diagnostic::line, Inspection.Diagnostic::message)
                .containsExactly(
                        tuple(4, "identifier \"real\" is undefined"),
                        tuple(5, "expected ';'"),
                        tuple(6, "unknown type name 'foo'"),
                        tuple(0, "in the prelude"));
    }

    private static <E extends Event> E ask(Map<String, String> environment, Job job, Class<E> answer)
            throws InterruptedException {
        return QuickWorkers.STANDARD
                .withEnvironment(environment)
                .ask(job, answer, JvmOptions.gpu(), Duration.ofMinutes(3), _ -> {});
    }
}

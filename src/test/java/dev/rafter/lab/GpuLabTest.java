package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.explain.Names;
import dev.rafter.explain.Tunings;
import dev.rafter.files.StudyFile;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Bytes;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Level;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.model.Tuning;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuLabTest {
    private static final Request MATMUL = Request.of("matmul").withDevice("cuda:0");

    private final Notebook notebook = new Notebook(Study.EMPTY);
    private final List<String> notes = new ArrayList<>();
    private final Observer observer = new Observer() {
        @Override
        public void note(String message) {
            notes.add(message);
        }
    };

    @TempDir
    Path home;

    @Test
    void aSearchGoesOnPastAWrongAnswerACrashAndARefusal() throws InterruptedException {
        Sweep sweep = lab().tune(MATMUL.withStep("tiles"), notebook, observer);
        assertThat(notebook.study().runsOf(sweep))
                .extracting(run -> run.params().get("block") + " " + Names.answer(run))
                .containsExactly("32 checked", "64 wrong", "128 checked", "256 checked", "512 failed");
        assertThat(sweep.tuning()).isEqualTo(new Tuning(128, 32, 256, 2.0, 2.0, null));
        assertThat(notes).singleElement().asString().contains("Too many registers.");
    }

    @Test
    void aSearchThatIsStoppedSaysSoEvenAfterItIsSaved() {
        Observer stop = new Observer() {
            @Override
            public void finished(Run run) {
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> lab().tune(MATMUL.withStep("tiles"), notebook, stop))
                .isInstanceOf(InterruptedException.class);
        Thread.interrupted();
        Path file = home.resolve("stopped.rafter");
        StudyFile.write(file, notebook.study());
        Study saved = StudyFile.read(file);
        assertThat(Tunings.summary(saved, saved.sweeps().getFirst()).getFirst())
                .startsWith("The best so far is 32")
                .endsWith("5 sizes have not been tried.");
    }

    @Test
    void aRunHasNoThreadsBestCaseLevelsAndTheProbesMark() throws InterruptedException {
        Run run = lab().run(MATMUL.withThreads(4), notebook, observer);
        assertThat(run.threads()).isNull();
        assertThat(run.bytes()).isEqualTo(new Bytes(Map.of(Level.L2, 2e8, Level.DRAM, 2e8), 2e8, 9e9));
        assertThat(run.marks()).containsExactly(Mark.MACHINE_SLOWER);
        assertThat(notes).singleElement().asString().contains("--set block=");
        assertThat(lab().roofs(ScriptedGpu.DEVICE).stored())
                .as("kept for the next start")
                .contains(notebook.study().machineOf(run));
    }

    @Test
    void aBlockThatTheCompiledKernelRefusesIsBadInputAndLeavesNoRun() {
        assertThatThrownBy(() -> lab().run(MATMUL.withParam("block", "1024"), notebook, observer))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem -> assertThat(problem.isBadInput()).isTrue())
                .hasMessage("Too many registers.");
        assertThat(notebook.study().runs()).isEmpty();
    }

    @Test
    void aLadderPassesOverWhatTheDeviceCannotRunAndChecksItsBlocksFirst() throws InterruptedException {
        Lab lab = lab();
        assertThatThrownBy(() -> lab.refine(MATMUL.withParam("block", "96"), notebook, observer))
                .hasMessageContaining("matmul:tiles", "power of two");
        assertThat(notebook.study().runs()).isEmpty();
        assertThat(lab.refine(MATMUL, notebook, observer)).extracting(Run::step).containsExactly("naive", "tiles");
        assertThat(notes).singleElement().asString().contains("matmul:shuffles", "It needs CUDA.");
    }

    @Test
    void aDriverThatCrashesHidesOnlyItsOwnDevicesAndNothingStandsInForThem() throws InterruptedException {
        Lab lab = lab();
        assertThat(lab.device(" CUDA ")).isEqualTo(ScriptedGpu.DEVICE);
        assertThatThrownBy(() -> lab.device("cuda:1")).hasMessageContaining("There is only cuda:0");
        assertThatThrownBy(() -> lab.device("opencl:0")).hasMessageContaining("The OpenCL driver failed", "update");
        assertThatThrownBy(() -> lab.device("tpu")).hasMessageContaining("There is no device");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            naive    | block     | 48     | a multiple of 32 up to 1024
            naive    | block     | 2048   | matmul:naive cannot run with block=2048
            naive    | precision | double | It has no FP64.
            naive    | precision | half   | Choose one of: fp64, fp32
            naive    | n         | 100000 | cuda:0 has 16 GiB. Choose n up to about 35
            shuffles | n         | 10     | It needs CUDA.
            """)
    void whatCannotRunIsRefusedWithItsCause(String step, String name, String value, String cause) {
        assertThatThrownBy(
                        () -> Plan.of(ScriptedGpu.DEVICE, MATMUL.withStep(step).withParam(name, value)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    @Test
    void parametersAreReadAsPeopleTypeThemAndBestIsTheLastStepThatRuns() {
        Plan plan = Plan.of(
                ScriptedGpu.DEVICE,
                MATMUL.withStep("best").withParam(" Precision", "Float ").withParam("BLOCK", " 128"));
        assertThat(plan.step().id()).isEqualTo("tiles");
        assertThat(plan.params()).isEqualTo(Map.of("n", "4096", "precision", "fp32", "block", "128"));
    }

    @Test
    void theNextStepKeepsAChosenBlockOnlyIfItAllowsIt() {
        KernelInfo kernel = ScriptedGpu.DEVICE.kernels().getFirst();
        Function<String, Map<String, String>> next = block -> Request.following(
                        "cuda:0",
                        kernel,
                        Run.builder("matmul", "naive")
                                .params(Map.of("block", block))
                                .build(),
                        kernel.steps().get(1))
                .params();
        assertThat(next.apply("128")).containsEntry("block", "128");
        assertThat(next.apply("96")).isEmpty();
    }

    private Lab lab() {
        return new Lab(home, home, QuickWorkers.of(ScriptedGpu.class.getName()), Effort.BRIEF);
    }
}

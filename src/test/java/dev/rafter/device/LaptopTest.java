package dev.rafter.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.lab.Request;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Accelerator;
import dev.rafter.model.Check;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A GPU with OpenCL 1.2, no FP64 and 256 threads a block. */
class LaptopTest {
    private static final String ID = "opencl:0";
    private static Lab lab;
    private static Accelerator laptop;

    private final Notebook notebook = new Notebook(Study.EMPTY);

    @BeforeAll
    static void find(@TempDir Path home) throws InterruptedException {
        lab = new Lab(home, home, QuickWorkers.STANDARD.withEnvironment(StandIns.laptop()), Effort.BRIEF);
        laptop = (Accelerator) lab.device(ID);
    }

    @Test
    void itDefaultsToFp32AndListsFp64AsUnavailable() {
        Gpu gpu = laptop.gpu();
        assertThat(gpu.kind()).isEqualTo(Gpu.Kind.GPU);
        assertThat(List.of(gpu.fp64(), gpu.watchdog(), gpu.sharesHostMemory())).containsExactly(false, true, true);
        assertThat(ladders()).hasSize(6).allSatisfy(kernel -> {
            assertThat(kernel.choices().getFirst().byDefault()).isEqualTo("fp32");
            assertThat(kernel.choices().getFirst().unavailable()).containsOnlyKeys("fp64");
            assertThat(kernel.runnable()).allMatch(step -> step.blocks().most() == 256);
        });
    }

    @Test
    void aBenchmarkIsRefusedForWantOfFp64() {
        assertThatThrownBy(() -> lab.run(Request.of("npb-cg").withDevice(ID), notebook, Observer.NONE))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("no FP64");
    }

    @Test
    void bigIntegersNeedNoFp64() throws InterruptedException {
        assertThat(lab.verify(
                        List.of(Request.of("bigmul").withDevice(ID).withParam("n", "200")), notebook, Observer.NONE))
                .hasSize(3 * 3)
                .allMatch(run -> run.check() == Check.PASSED);
    }

    @Test
    void aDriverFromBeforeOpenCl12IsNotOffered() {
        Map<String, String> environment = StandIns.laptop();
        environment.put("LAPTOP_VERSION", "OpenCL 1.1 Mesa 22.3.6");
        assertThat(TestTools.inChild(Listing.class, environment, "OPENCL").output())
                .contains("only as OpenCL 1.1 Mesa 22.3.6, and Rafter needs OpenCL 1.2.")
                .doesNotContain("found opencl");
    }

    @Test
    void fp64AndALargerBlockAreRefusedBeforeAnythingRuns() {
        Request triad = Request.of("triad").withDevice(ID);
        assertThatThrownBy(() -> lab.run(triad.withParam("precision", "fp64"), notebook, Observer.NONE))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("FP64");
        assertThatThrownBy(() -> lab.run(triad.withParam("block", "512"), notebook, Observer.NONE))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("256");
        assertThat(notebook.study().runs()).isEmpty();
    }

    @Test
    void everyPortableStepBuildsWithNoDoubleAndGivesTheRightAnswer() throws InterruptedException {
        List<Run> runs = lab.verify(
                ladders().stream()
                        .map(kernel -> Request.of(kernel.id())
                                .withDevice(ID)
                                .withParam("n", "5")
                                .withParam("block", "32"))
                        .toList(),
                notebook,
                Observer.NONE);
        assertThat(runs)
                .hasSize(ladders().stream()
                        .mapToInt(kernel -> kernel.runnable().size())
                        .sum())
                .allMatch(run -> run.check() == Check.PASSED);
    }

    private static List<KernelInfo> ladders() {
        return laptop.kernels().stream().filter(KernelInfo::standalone).toList();
    }
}

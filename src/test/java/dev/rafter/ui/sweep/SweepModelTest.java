package dev.rafter.ui.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.lab.Request;
import dev.rafter.model.ConstructedBenchmarks;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Machine;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.ui.Cards;
import dev.rafter.ui.Fixtures;
import dev.rafter.ui.desk.Desk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepModelTest {
    @Test
    void valuesAreSplitAsPeopleTypeThem() {
        for (String typed : List.of("10,20,30", " 10, 20, 30, ", "10 20  30", "10;20; 30", "10,20,30,", "10,20, 30")) {
            assertThat(SweepModel.split(typed)).as(typed).containsExactly("10", "20", "30");
        }
        assertThat(SweepModel.split("1 000, 2 000")).containsExactly("1 000", "2 000");
        assertThat(SweepModel.split("1,500, 2,500")).containsExactly("1,500", "2,500");
        assertThat(SweepModel.split("2,5e3; 5e3")).containsExactly("2,5e3", "5e3");
    }

    @Test
    void aGpuSweepsItsSizesAndTheBlocksOfTheChosenStep() throws InterruptedException {
        Machine card = ConstructedGpus.card();
        try (Desk desk = Fixtures.desk(ConstructedGpus.ladder(card), Cards.found(card))) {
            var model = new SweepModel(desk);
            assertThat(model.parameters()).containsExactly("n", "block");
            model.vary("block");
            assertThat(model.values()).startsWith("32, 64, 96").endsWith("1024");
            desk.choose("matmul", "shared-tiles");
            assertThat(model.values()).isEqualTo("64, 128, 256");
            assertThat(model.canRun()).isTrue();
        }
    }

    @Test
    void aFileTakesThePlaceOfTheSize(@TempDir Path folder) throws Exception {
        try (Desk desk = Fixtures.desk(Study.EMPTY)) {
            Path file = Files.writeString(folder.resolve("a.mtx"), "");
            desk.choice().follow(Request.of("spmv").withStep("coo").withParam("input", file.toString()));
            var model = new SweepModel(desk);
            assertThat(model.parameters()).containsExactly("threads");
            assertThat(model.preview().words()).endsWith(", on a.mtx.");
        }
    }

    @Test
    void aBenchmarkSweepsItsClassesAndOffersTheFastestStrategysSizes() throws InterruptedException {
        try (Desk desk = Fixtures.desk(ConstructedBenchmarks.strategies(), ConstructedBenchmarks.card())) {
            var model = new SweepModel(desk);
            assertThat(model.parameters()).containsExactly("class", "block");
            assertThat(model.values()).isEqualTo("S, W, A");
            assertThat(model.tuningSummary().getFirst()).contains("“Tuned by measurement” is fastest", "×3.3");
            model.useBest();
            assertThat(desk.choice().block()).isEqualTo("32–128");
        }
    }

    @Test
    void editedValuesStayWithTheirParameterAndThreadsUseTheThreadedStep() throws InterruptedException {
        try (Desk desk = Fixtures.desk(Study.EMPTY)) {
            var model = new SweepModel(desk);
            assertThat(model.canRun()).isTrue();
            model.type("32, 64");
            assertThat(model.preview().words())
                    .isEqualTo("2 runs of Matrix multiply · Naive, on 24 KiB to 96 KiB of data.");
            model.vary(Sweep.THREADS);
            assertThat(model.values()).startsWith("1");
            assertThat(model.preview().words()).contains("Matrix multiply · Threads");
            model.vary("n");
            assertThat(model.values()).isEqualTo("32, 64");
        }
    }
}

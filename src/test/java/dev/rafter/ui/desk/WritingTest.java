package dev.rafter.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.files.KernelNotes;
import dev.rafter.lab.Plan;
import dev.rafter.lab.Request;
import dev.rafter.lab.Versions;
import dev.rafter.model.Blocks;
import dev.rafter.model.Check;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.model.Version;
import dev.rafter.ui.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The rounds of a user's kernel, with made-up runs and inspections. */
class WritingTest {
    private static final String NAME = "A.java";

    @Test
    void anEditFollowsTheLastRoundThatStandsAndARepeatTheOneBefore() throws InterruptedException {
        Study study = study(
                version(1, null),
                version(2, "r1"),
                version(3, "r2").toBuilder().check(Check.FAILED).build());
        assertThat(parent(study, "r3", "new")).contains("r2");
        assertThat(parent(study, "r3", text(3))).contains("r2");
        assertThat(parent(study, "r2", text(2))).contains("r1");
        assertThat(parent(study, "r1", text(1))).isEmpty();
        assertThat(parent(study, "r1", "new")).contains("r1");
        assertThat(parent(study, "none", "new")).contains("r2");
    }

    @Test
    void aStudysKernelIsReadWithoutBeingCompiledAndCanBeTakenUpAndRenamed() throws InterruptedException {
        try (Desk desk = Fixtures.desk(study(version(1, null), version(2, "r1")))) {
            assertThat(desk.writing().names()).containsExactly(NAME);
            assertThat(desk.choice().own().text().map(OwnText::source)).contains(new Source(NAME, text(2)));
            desk.choose(NAME, "version-1");
            desk.navigation().showCode(false);
            assertThat(desk.choice().own().text().map(OwnText::source)).contains(new Source(NAME, text(1)));
            assertThat(desk.inspector().pending().getValue()).isFalse();
            assertThat(desk.shelf().names()).isEmpty();

            desk.writing().edit(desk.study().runs().getLast(), 1);
            OwnKernel kernel = desk.choice().own().edited().orElseThrow();
            kernel.text().set("// above\n" + text(2));
            desk.writing().edit(desk.study().runs().getLast(), 1);
            assertThat(desk.navigation().pointed().get()).contains(2);

            desk.writing().restore(desk.study().runs().getFirst());
            assertThat(kernel.text().get()).isEqualTo(text(1));
            assertThat(kernel.replaced()).contains("// above\n" + text(2));

            desk.writing().edit(desk.study().runs().getLast(), 1);
            assertThat(kernel.text().get()).isEqualTo(text(2));

            desk.writing().rename(kernel, "B");
            assertThat(desk.writing().names()).containsExactly("B.java");
            assertThat(Versions.ran(desk.study().runs().getFirst(), new Source("B.java", text(1))))
                    .isTrue();
        }
    }

    @Test
    void aTypedValueGivesWayWhenItsParameterGoesOrGetsAnotherDefault() {
        Request typed = Request.of(NAME).withParam("n", "5").withParam("m", "6").withParam("gone", "7");
        var order = new Order(
                typed, new Source(NAME, ""), KernelNotes.NONE.withTolerance("0,5 %"), Map.of("n", "1", "m", "1"), "2");
        Request request = order.request(inspection("", parameter("n", 1), parameter("m", 2)));
        assertThat(request.params()).isEqualTo(Map.of("n", "5"));
        assertThat(request.threads()).isNull();
        assertThat(request.draft().tolerance()).isEqualTo(0.005);
    }

    @Test
    void aChosenBlockAndPrecisionStayUntilTheSourceGivesAnotherDefault() {
        Request chosen = Request.of("a.cu").withParam("block", "64").withParam("precision", "fp64");
        Map<String, String> declared = Order.defaults(onGpu(256));
        assertThat(Order.fitting(chosen, declared, onGpu(256)).params()).isEqualTo(chosen.params());
        assertThat(Order.fitting(chosen, declared, onGpu(128)).params()).isEqualTo(Map.of("precision", "fp64"));
    }

    private static Inspection onGpu(int block) {
        return new Inspection(
                new Source("a.cu", ""),
                List.of(),
                Inspection.Form.CUDA,
                "a",
                List.of(),
                List.of(),
                false,
                new Blocks(block, 1, 1024, false),
                Map.of(),
                List.of(new KernelInfo.Choice("precision", "fp32", List.of("fp32", "fp64"), Map.of())));
    }

    private static Optional<String> parent(Study study, String selected, String text) throws InterruptedException {
        Plan plan = Plan.of(Fixtures.lab().inventory(), Request.of(NAME).withDraft(new Draft(inspection(text))));
        return new Parents(study, study.run(selected), Map.of()).of(plan).map(Run::id);
    }

    private static KernelInfo.Parameter parameter(String name, int byDefault) {
        return new KernelInfo.Parameter(name, byDefault, 0, 100);
    }

    private static Inspection inspection(String text, KernelInfo.Parameter... parameters) {
        return new Inspection(
                new Source(NAME, text),
                List.of(),
                Inspection.Form.RUNNABLE,
                "A",
                List.of(),
                List.of(parameters),
                false,
                null,
                Map.of());
    }

    private static String text(int number) {
        return "class A { int v" + number + "; }";
    }

    private static Run version(int number, String parent) {
        return Fixtures.round(number, Version.STEP + number, 1).toBuilder()
                .kernel("old.java")
                .parent(parent)
                .params(Map.of())
                .source("s" + number)
                .version(new Version(null, false, false, null, null, null))
                .build();
    }

    /** Renaming gives the sources the keys that the lab would. */
    private static Study study(Run... runs) {
        Study study = Fixtures.study(runs);
        for (int number = 1; number <= runs.length; number++) {
            study = study.withSource("s" + number, new Source("old.java", text(number)));
        }
        return Versions.renamed(study, "old.java", NAME);
    }
}

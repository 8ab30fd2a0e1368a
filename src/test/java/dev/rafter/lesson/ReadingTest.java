package dev.rafter.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.lab.Plan;
import dev.rafter.model.Constructed;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Study;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private static final Machine DESKTOP = Constructed.desktop(4);

    @Test
    void aPageWaitsAtItsRunAndHidesWhatFollows() {
        Lesson lesson = lesson("@show change\nBefore.\n@run a = matmul:tiles n=64\nAfter {a.rate}.");
        Reading waiting = Reading.of(unmeasured(lesson, DESKTOP), 0, _ -> false);
        assertThat(waiting.blocks()).hasSize(1);
        assertThat(waiting.pending()).contains(lesson.measures().getFirst());
        assertThat(waiting.staging().view()).isEqualTo(Cue.View.CHANGE);
        assertThat(waiting.staging().chosen().orElseThrow().step()).isEqualTo("tiles");

        Facts measured = Played.on(lesson, DESKTOP, 1);
        Reading done = Reading.of(measured, 0, _ -> false);
        assertThat(done.pending()).isEmpty();
        assertThat(done.staging().view()).isEqualTo(Cue.View.ROOFLINE);
        assertThat(done.staging().selected()).isEqualTo(measured.result("a"));
    }

    @Test
    void figuresAreThoseWorkedOutByHand() {
        // 16 bytes an operation at 20 GB/s allow 1.25 GFLOP/s, of which the first run has 1.
        Lesson lesson = lesson("""
                @run a = triad:naive data=dram
                @run b = triad:threads data=dram after a
                {a.intensity}|{a.share}|{a.limit}|{b.bound}|{b.threads}|{b.speed-up}|{machine.ridge.all}
                """);
        assertThat(Played.text(Played.on(lesson, DESKTOP, 2)))
                .isEqualTo("0.063 FLOP/byte|80%|DRAM bandwidth|2.5 GFLOP/s|4|×2|4.8 FLOP/byte");
    }

    @Test
    void whatIsNotMeasuredIsNeitherZeroNorFalse() {
        Lesson lesson = lesson("""
                @run a = triad:naive
                Rate {a.rate}.
                @if a.share < 50%
                Low.
                @else
                High.
                @end
                @if not machine.l3
                No L3.
                @end
                @if not a
                Skipped.
                @end
                """);
        assertThat(Played.text(unmeasured(lesson, DESKTOP.withRoofs(List.of()))).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("GAP", "has not been measured"),
                        line -> assertThat(line).contains("GAP", "until the roofs"),
                        line -> assertThat(line).isEqualTo("Skipped."));
        assertThat(Played.text(unmeasured(lesson, Constructed.withoutL3()))).contains("No L3.");
        assertThat(Played.text(unmeasured(lesson("{machine.l3}"), Constructed.withoutL3())))
                .contains("no figure for machine.l3");
    }

    @Test
    void aSizeGivenByLevelLivesInThatLevel() {
        for (Level level : DESKTOP.hardware().levels()) {
            Measure measure =
                    lesson("@run a = triad:naive data=" + level).measures().getFirst();
            Plan plan = measure.plans(Played.cpu(DESKTOP)).getFirst();
            assertThat(DESKTOP.hardware().home(plan.dataBytes(), 1)).isEqualTo(level);
        }
        Measure absent = lesson("@run a = triad:naive data=l3").measures().getFirst();
        assertThatThrownBy(() -> absent.plans(Played.cpu(Constructed.withoutL3())))
                .hasMessageContaining("no L3");
    }

    @Test
    void aRecordingMustBeWhatThePageAsksFor() {
        String played = "@run a = triad:threads data=l2 threads=1\n@sweep s = triad:threads n=99 vary threads=1, 2";
        Study study = Played.on(lesson(played), DESKTOP, 1).study();
        Lesson asking = lesson(played + "\n" + """
                @run size = triad:threads data=dram threads=1
                @run count = triad:threads data=l2 threads=all
                @run step = triad:naive data=l2
                @run swept = triad:threads n=99 threads=2
                @sweep longer = triad:threads n=99 vary threads=1, 2, all
                """);
        for (Machine here : List.of(DESKTOP, Constructed.withoutL3())) {
            assertThat(Played.from(asking, study, Optional.of(Played.cpu(here))).results())
                    .containsOnlyKeys("a", "s");
        }
    }

    @Test
    void aResultOfAnotherMachineDropsTheOthers() {
        Lesson lesson = lesson("@run a = triad:naive n=99\n@run b = reduce:naive n=99");
        Study study = Played.on(lesson, DESKTOP, 1)
                .study()
                .plus(Played.on(lesson, Constructed.withoutL3(), 1).study());
        var results = new Results();
        results.put(
                lesson.measures().get(0), Result.of(study.runs().get(0), true).orElseThrow(), study);
        results.put(
                lesson.measures().get(1), Result.of(study.runs().get(1), true).orElseThrow(), study);
        assertThat(results.of(lesson, study)).containsOnlyKeys("a", "b");
        assertThat(results.of(lesson, study.without(study.runs().get(1)))).containsOnlyKeys("a");
        results.put(
                lesson.measures().get(1), Result.of(study.runs().get(3), false).orElseThrow(), study);
        assertThat(results.of(lesson, study)).containsOnlyKeys("b");
    }

    private static Lesson lesson(String page) {
        return LessonParser.parse("x", "# T\n## P\n" + page);
    }

    private static Facts unmeasured(Lesson lesson, Machine machine) {
        return new Facts(lesson, Study.EMPTY, machine, false, Map.of());
    }

    @Test
    void aRunCalledX2IsNoFactor() {
        Lesson lesson = lesson("""
                @run x1 = triad:naive data=dram
                @run x2 = triad:naive data=dram after x1
                @if x1.share < x2.share
                @if x2.speed-up > x1,5
                Both.
                @end
                @end
                """);
        assertThat(Played.text(Played.on(lesson, DESKTOP, 2))).isEqualTo("Both.");
    }
}

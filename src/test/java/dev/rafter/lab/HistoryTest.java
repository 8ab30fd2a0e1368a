package dev.rafter.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Constructed;
import dev.rafter.model.Run;
import dev.rafter.model.RunBuilder;
import dev.rafter.model.Study;
import dev.rafter.model.Target;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Study START = Study.EMPTY.with(Constructed.desktop(4));

    private final Notebook notebook = new Notebook(START);

    /** Tells apart runs that have had the same id. */
    private int serial;

    enum Move {
        EDIT,
        REMOVE,
        UNDO,
        REDO,
        BEGIN,
        RECORD,
        COUNT,
        END
    }

    @Test
    void aNoteMadeDuringARunIsUndoneWithoutTouchingTheRun() {
        notebook.begin(UndoStep.measurement("run"));
        String id = record();
        title("mine");
        count(id);
        assertThat(notebook.undo()).contains(UndoStep.edit("title"));
        assertThat(notebook.undo()).as("the run is still being measured").isEmpty();
        record();
        notebook.end();

        assertThat(notebook.study().markups()).isEmpty();
        assertThat(notebook.study().runs()).extracting(Run::dataBytes).containsExactly(8.0, null);
        notebook.redo();
        Study whole = notebook.study();
        assertThat(whole.markup("chart").title()).isEqualTo("mine");
        assertThat(whole.runs()).hasSize(2);

        notebook.undo();
        assertThat(notebook.undo()).contains(UndoStep.measurement("run"));
        assertThat(notebook.study()).isEqualTo(START);
        notebook.redo();
        notebook.redo();
        assertThat(notebook.study()).isSameAs(whole);
    }

    @Test
    void aRunRemovedDuringASweepComesBackCountedBesideTheNextOne() {
        notebook.begin(UndoStep.measurement("sweep"));
        String first = record();
        remove();
        count(first);
        String second = record();
        notebook.end();
        assertThat(notebook.study().runs()).extracting(Run::id).containsExactly("r2");

        notebook.undo();
        assertThat(notebook.study().runs()).extracting(Run::id).containsExactly(first, second);
        assertThat(notebook.study().runs()).extracting(Run::dataBytes).containsExactly(8.0, null);
    }

    @Test
    void anUndoneMeasurementOutlivesAnEditMadeByAccident() {
        measure();
        Study measured = notebook.study();
        notebook.undo();
        assertThat(title("oops")).isTrue();
        assertThat(notebook.redoable()).isEmpty();

        notebook.undo();
        notebook.undo();
        assertThat(notebook.study()).isSameAs(measured);
    }

    @Test
    void whatChangesNothingIsNoStepAndLeavesRedoAlone() {
        title("one");
        notebook.undo();
        notebook.edit(UndoStep.edit("nothing"), study -> study.withBaseline(null));
        notebook.begin(UndoStep.measurement("stopped at once"));
        notebook.end();
        assertThat(notebook.undoable()).isEmpty();
        assertThat(notebook.redo()).contains(UndoStep.edit("title"));
    }

    @Test
    void takingStepsBackReversesTheirRenamings() {
        measure();
        notebook.edit(new UndoStep("rename", false, List.of(new UndoStep.Renaming("A", "B"))), study -> study);
        notebook.undo();
        notebook.undo();
        title("other");
        notebook.undo();
        assertThat(notebook.undo().orElseThrow().renamingsBack()).containsExactly(new UndoStep.Renaming("A", "B"));
    }

    @Test
    void aLargeStudyKeepsFewerStepsAndNoCopyOfARun() {
        Run run = Constructed.run(1, 1e9).machine("m1").build();
        List<Run> runs = IntStream.rangeClosed(1, 20_000)
                .mapToObj(i -> run.toBuilder().id("r" + i).build())
                .toList();
        var large = new Notebook(START.withRuns(runs, List.of()));
        for (int i = 1; i <= 80; i++) {
            var target = new Target(Target.Kind.SPEED_UP, i);
            large.edit(UndoStep.edit("target"), study -> study.withTarget("k", target));
        }
        Set<Run> held = Collections.newSetFromMap(new IdentityHashMap<>());
        int steps = 0;
        while (large.undo().isPresent()) {
            held.addAll(large.study().runs());
            steps++;
        }
        assertThat(steps).isBetween(20, 50);
        assertThat(held.size()).isEqualTo(20_000);
    }

    /** Whatever the user and the lab do in turn, Undo reaches every recording in full, and Redo retraces it exactly. */
    @Property(seed = "1", tries = 400)
    void noRecordingIsLostAndNoStepTouchesAnother(@ForAll @Size(max = 40) List<Move> moves) {
        var test = new HistoryTest();
        Notebook book = test.notebook;
        var recorded = new HashMap<Double, Boolean>();
        boolean measuring = false;
        String last = null;
        for (Move move : moves) {
            Study before = book.study();
            switch (move) {
                case EDIT -> test.title("t" + test.serial++);
                case REMOVE -> test.remove();
                case UNDO -> book.undo().ifPresent(step -> changesOnly(step, before, book.study()));
                case REDO -> book.redo().ifPresent(step -> changesOnly(step, before, book.study()));
                case BEGIN -> {
                    if (!measuring) {
                        book.begin(UndoStep.measurement("run"));
                        measuring = true;
                    }
                }
                case RECORD -> {
                    if (measuring) {
                        last = test.record();
                        recorded.put(book.study().runs().getLast().time(), false);
                        assertThat(book.study().runs()).hasSize(before.runs().size() + 1);
                    }
                }
                case COUNT -> {
                    if (last != null) {
                        test.count(last);
                        recorded.put(Collections.max(recorded.keySet()), true);
                    }
                }
                case END -> {
                    if (measuring) {
                        book.end();
                        assertThat(book.study()).isEqualTo(before);
                    }
                    measuring = false;
                    last = null;
                }
            }
        }
        if (measuring) {
            book.end();
        }

        while (book.redo().isPresent()) {
            assertThat(book.undoable()).isPresent();
        }
        var states = new ArrayDeque<>(List.of(book.study()));
        for (var step = book.undo(); step.isPresent(); step = book.undo()) {
            changesOnly(step.get(), states.getFirst(), book.study());
            states.addFirst(book.study());
        }
        assertThat(book.study()).isEqualTo(START);
        var reached = new HashMap<Double, Boolean>();
        for (Study state : states) {
            assertThat(book.study()).isSameAs(state);
            for (Run run : state.runs()) {
                reached.merge(run.time(), run.dataBytes() != null, Boolean::logicalAnd);
            }
            book.redo();
        }
        assertThat(reached).isEqualTo(recorded);
    }

    private static void changesOnly(UndoStep step, Study one, Study other) {
        switch (step.name()) {
            case "title" -> assertThat(one.runs()).isEqualTo(other.runs());
            case "remove" -> {
                assertThat(one.markups()).isEqualTo(other.markups());
                assertThat(Math.abs(one.runs().size() - other.runs().size())).isEqualTo(1);
            }
            case "run" -> assertThat(one.markups()).isEqualTo(other.markups());
            default -> assertThat(step.name()).isEqualTo("keep.step.take-back");
        }
    }

    private boolean title(String text) {
        return notebook.edit(UndoStep.edit("title"), study -> study.markUp("chart", markup -> markup.withTitle(text)));
    }

    private void remove() {
        notebook.edit(
                UndoStep.edit("remove"),
                study -> study.runs().isEmpty()
                        ? study
                        : study.without(study.runs().getLast()));
    }

    private void measure() {
        notebook.begin(UndoStep.measurement("run"));
        count(record());
        notebook.end();
    }

    /** As a round does it. */
    private String record() {
        RunBuilder run = Constructed.run(++serial, 1e9).machine("m1").dataBytes(null);
        return notebook.update(study -> study.with(run.id(notebook.nextRunId()).build()))
                .runs()
                .getLast()
                .id();
    }

    private void count(String id) {
        notebook.update(study -> study.change(id, run -> run.dataBytes(8.0)));
    }
}

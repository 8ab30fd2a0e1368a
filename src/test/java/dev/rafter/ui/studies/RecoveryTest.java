package dev.rafter.ui.studies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.chart.Studies;
import dev.rafter.files.Settings;
import dev.rafter.files.SettingsFile;
import dev.rafter.files.StudyFile;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.child.Workers;
import dev.rafter.model.Study;
import dev.rafter.ui.desk.Chores;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Notices;
import dev.rafter.ui.desk.Undoing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Windows without their panes, whose JavaFX thread is the test's own. */
class RecoveryTest {
    private static final Study TWO = Studies.ladder(2);
    private static final Study THREE = Studies.ladder(3);

    @TempDir
    Path folder;

    private final class Sitting implements AutoCloseable {
        final BlockingQueue<Runnable> front = new LinkedBlockingQueue<>();
        final SettingsFile settings = new SettingsFile(folder);
        final Desk desk = Desk.of(
                new Lab(folder, folder, Workers.STANDARD, Effort.BRIEF),
                _ -> List.of(),
                settings.kernels(),
                front::add);
        final Chores chores = new Chores(front::add);
        final StudyCommands studies =
                new StudyCommands(desk, chores, new Remembered(settings, Settings.DEFAULT, chores), null, null);
        final Recovery recovery = new Recovery(desk, chores, studies, null, settings.recovery(), front::add);

        Sitting(Path named) {
            var started = new AtomicBoolean();
            recovery.start(named, () -> started.set(true));
            until(() -> started.get()
                    && (named == null || desk.document().file().get().isPresent()));
        }

        void change(Study study) {
            desk.document().edit("keep.step.run", _ -> study);
        }

        void until(BooleanSupplier condition) {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
            while (!condition.getAsBoolean()) {
                assertThat(System.nanoTime() - deadline).as("still waiting").isNegative();
                Objects.requireNonNullElse(front.poll(), (Runnable) () -> LockSupport.parkNanos(5_000_000))
                        .run();
            }
        }

        List<String> notices() {
            return desk.notices().showing().get().stream()
                    .map(Notices.Notice::message)
                    .toList();
        }

        /** As when the system ends the session: nothing is asked, and nothing is given up. */
        @Override
        public void close() {
            recovery.close();
            desk.close();
            chores.close();
        }
    }

    @Test
    void workComesBackUnderItsNameAndTheCopyGoesOnceItIsSaved() {
        Path file = saved("a.rafter");
        leave(file, THREE);
        try (var next = new Sitting(null)) {
            assertThat(next.desk.study()).isEqualTo(THREE);
            assertThat(next.desk.document().file().get()).contains(file);
            assertThat(next.desk.document().unsaved().get()).isTrue();
            assertThat(next.recovery.back().get().map(Recovery::name)).contains("a.rafter");

            next.studies.save();
            next.until(() -> copies().isEmpty());
            assertThat(StudyFile.read(file)).isEqualTo(THREE);
            assertThat(next.recovery.back().get()).isEmpty();
        }
    }

    @Test
    void aFileThatChangedMeanwhileIsNotTakenForTheOneThatWasSeen() {
        Path file = saved("a.rafter");
        leave(file, THREE);
        StudyFile.write(file, Studies.ladder(1));
        try (var next = new Sitting(file)) {
            assertThat(next.desk.study()).isEqualTo(THREE);
            assertThat(next.studies.stamps().changed(file)).isTrue();
        }
    }

    @Test
    void theCopyFollowsEachChangeAndIsNotAnotherWindowsToTake() {
        try (var first = new Sitting(null)) {
            first.change(TWO);
            first.until(() -> copies().size() == 1);
            try (var second = new Sitting(null)) {
                assertThat(second.desk.study()).isEqualTo(Study.EMPTY);
                assertThat(second.recovery.waiting().get()).isEmpty();
            }
            new Undoing(first.desk).undo();
            first.until(() -> copies().isEmpty());
            first.change(THREE);
            first.recovery.giveUp();
        }
        assertThat(copies()).isEmpty();
    }

    @Test
    void otherWorkThanTheNamedStudysIsOfferedNewestFirst() throws IOException {
        leave(null, TWO);
        Files.setLastModifiedTime(copies().getFirst(), FileTime.fromMillis(0));
        leave(saved("a.rafter"), THREE);
        try (var next = new Sitting(saved("b.rafter"))) {
            assertThat(next.desk.document().name()).isEqualTo("b.rafter");
            assertThat(next.recovery.waiting().get()).map(Recovery::name).containsExactly("a.rafter", "Untitled study");
            next.recovery.open(next.recovery.waiting().get().getFirst());
            next.until(() -> next.desk.study().equals(THREE));
            assertThat(next.recovery.waiting().get()).hasSize(1);
        }
        assertThat(copies()).hasSize(2);
    }

    @Test
    void aDamagedCopyIsSetAsideAndNamed() throws IOException {
        Path file = saved("a.rafter");
        leave(file, THREE);
        Files.writeString(copies().getFirst(), "{\"format\": 1, \"runs\": [");
        try (var next = new Sitting(file);
                Stream<Path> aside = Files.list(folder.resolve("recovery/set-aside"))) {
            Path kept = aside.findFirst().orElseThrow();
            assertThat(kept).hasContent("{\"format\": 1, \"runs\": [");
            assertThat(next.notices()).singleElement().asString().contains("a.rafter", kept.toString());
            assertThat(next.desk.study()).isEqualTo(TWO);
        }
    }

    @Test
    void aCopyThatCannotBeWrittenIsReportedOnce() throws IOException {
        Files.writeString(folder.resolve("recovery"), "a file in the folder’s place");
        var sitting = new Sitting(null);
        sitting.change(TWO);
        sitting.until(() -> !sitting.notices().isEmpty());
        assertThat(sitting.notices().getFirst()).contains("cannot keep a copy", "recovery");
        sitting.desk.notices().dismiss(sitting.desk.notices().showing().get().getFirst());
        sitting.change(THREE);
        sitting.close();
        sitting.until(sitting.front::isEmpty);
        assertThat(sitting.notices()).isEmpty();
    }

    private Path saved(String name) {
        Path file = folder.resolve(name);
        StudyFile.write(file, TWO);
        return file;
    }

    private void leave(Path file, Study study) {
        try (var sitting = new Sitting(file)) {
            sitting.change(study);
        }
    }

    private List<Path> copies() {
        return Stream.ofNullable(folder.resolve("recovery").toFile().listFiles())
                .flatMap(Stream::of)
                .map(place -> place.toPath().resolve("study.rafter"))
                .filter(Files::exists)
                .toList();
    }
}

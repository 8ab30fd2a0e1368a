package dev.rafter.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.files.KernelNotes;
import dev.rafter.model.Draft;
import dev.rafter.model.Source;
import dev.rafter.model.Study;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
    @TempDir
    Path folder;

    @Test
    void theTextIsAPlainFileAndComesBackWithItsOptions() {
        try (var seat = new Seat(folder)) {
            OwnKernel kernel = seat.create("A.java", "first");
            kernel.text().set("größer ✓");
            kernel.change(notes -> notes.withTolerance("1e-3").withRebuild(Draft.Rebuild.NEVER));
            seat.desk.choose("triad", "naive");
            seat.desk.open(Study.EMPTY, null);
            seat.sync();
        }
        assertThat(folder.resolve("kernels/A.java")).hasContent("größer ✓");
        try (var seat = new Seat(folder)) {
            assertThat(seat.texts()).containsExactly("größer ✓");
            assertThat(seat.desk.shelf().kernel("A.java").orElseThrow().notes().get())
                    .isEqualTo(new KernelNotes(null, null, null, Draft.Rebuild.NEVER, "1e-3"));
        }
    }

    @Test
    void damagedNotesOrAnUnreadableNeighbourHideNoText() throws IOException {
        Path kernels = Files.createDirectories(folder.resolve("kernels"));
        Files.writeString(kernels.resolve("A.java"), "text");
        Files.writeString(kernels.resolve("A.java.json"), "{\"file\": [");
        Files.write(kernels.resolve("B.java"), new byte[] {(byte) 0xff});
        try (var seat = new Seat(folder)) {
            assertThat(seat.texts()).containsExactly("text");
        }
    }

    @Test
    void twoWindowsFollowEachOtherAndKeepBothTextsWhenBothHaveTyped() {
        try (var one = new Seat(folder);
                var two = new Seat(folder)) {
            OwnKernel first = one.create("A.java", "start");
            two.sync();
            two.desk.choose("A.java", Draft.STEP);
            OwnKernel second = two.desk.choice().own().edited().orElseThrow();
            first.text().set("more");
            one.sync();
            two.sync();
            assertThat(second.text().get()).isEqualTo("more");

            first.text().set("one's");
            second.text().set("two's");
            one.sync();
            two.sync();
            one.sync();
            assertThat(one.texts()).containsExactlyInAnyOrder("one's", "two's").isEqualTo(two.texts());
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsToldOfAndTriedAgain() throws IOException {
        Files.writeString(folder.resolve("kernels"), "in the way");
        try (var seat = new Seat(folder)) {
            OwnKernel kernel = seat.create("A.java", "text");
            assertThat(kernel.keepTrouble().get()).contains("kernels");
            assertThat(kernel.atRisk()).isTrue();
            Files.delete(folder.resolve("kernels"));
            seat.sync();
            assertThat(kernel.keepTrouble().get()).isEmpty();
            assertThat(kernel.atRisk()).isFalse();
        }
    }

    @Test
    void aFileIsFollowedThroughARenameAndSurvivesBeingEmptiedOrDeleted() throws IOException {
        Path file = Files.writeString(folder.resolve("A.java"), "one\r\n");
        try (var seat = new Seat(folder)) {
            OwnKernel kernel = seat.open(file);
            Files.writeString(file, "");
            seat.sync();
            assertThat(kernel.text().get()).isEqualTo("one\n");
            assertThat(kernel.fileTrouble().get()).isEmpty();

            Files.move(Files.writeString(folder.resolve("swap"), "two\n"), file, StandardCopyOption.REPLACE_EXISTING);
            seat.sync();
            assertThat(kernel.text().get()).isEqualTo("two\n");
            assertThat(seat.open(file)).isSameAs(kernel);

            Files.delete(file);
            seat.sync();
            seat.sync();
            assertThat(kernel.text().get()).isEqualTo("two\n");
            assertThat(kernel.fileTrouble().get()).contains("A.java");
        }
    }

    @Test
    void whenBothTheFileAndTheEditorChangedEitherChoiceKeepsBoth() throws IOException {
        for (boolean forFile : List.of(true, false)) {
            Path home = Files.createDirectory(folder.resolve("home-" + forFile));
            Path file = Files.writeString(home.resolve("A.java"), "start");
            try (var seat = new Seat(home)) {
                seat.open(file).text().set("mine");
                seat.sync();
            }
            Files.writeString(file, "theirs");
            try (var seat = new Seat(home)) {
                OwnKernel kernel = seat.open(file);
                assertThat(kernel.text().get()).isEqualTo("mine");
                assertThat(kernel.rival().get()).contains("theirs");
                seat.desk.writing().settle(kernel, forFile);
                seat.sync();
                assertThat(kernel.rival().get()).isEmpty();
                assertThat(kernel.text().get()).isEqualTo(forFile ? "theirs" : "mine");
                assertThat(seat.texts()).containsExactlyInAnyOrder("mine", "theirs");
            }
            assertThat(file).hasContent("theirs");
        }
    }

    @Test
    void aRemovedKernelIsSetAside() throws IOException {
        try (var seat = new Seat(folder)) {
            OwnKernel kernel = seat.create("A.java", "text");
            seat.desk.writing().remove(kernel);
            seat.sync();
            assertThat(seat.texts()).isEmpty();
            assertThat(seat.desk.choice().own().text()).isEmpty();
            try (Stream<Path> kept = Files.list(seat.desk.shelf().setAside())) {
                assertThat(kept.toList())
                        .singleElement()
                        .satisfies(file -> assertThat(file).hasContent("text"));
            }
        }
    }

    @Test
    void aNameMustBeFreeAndFitEveryFileSystem() {
        try (var seat = new Seat(folder)) {
            seat.create("Taken.java", "class Taken {}");
            OwnKernel kernel = seat.create("Taken.java", "class Taken {}");
            assertThat(kernel.source()).isEqualTo(new Source("Taken2.java", "class Taken2 {}"));
            Writing writing = seat.desk.writing();
            assertThat(writing.nameFor(kernel, " Multiplicação ")).isEqualTo("Multiplicação.java");
            for (String bad : List.of("taken.JAVA", "", "../A", "a:b", "nul", "x".repeat(61))) {
                assertThatThrownBy(() -> writing.nameFor(kernel, bad)).as(bad).isInstanceOf(Problem.class);
            }
        }
    }
}

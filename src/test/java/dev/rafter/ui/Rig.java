package dev.rafter.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.files.SettingsFile;
import dev.rafter.lab.Effort;
import dev.rafter.lab.Lab;
import dev.rafter.lab.child.QuickWorkers;
import dev.rafter.model.Study;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.GpuList;
import dev.rafter.ui.studies.Choosers;
import dev.rafter.ui.studies.FileKind;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window with real workers, for one test. Only the file choosers are answered by the test. */
final class Rig extends FxRobot implements BeforeEachCallback, AfterEachCallback {
    private final Deque<Path> answers = new ArrayDeque<>();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private Stage stage;
    private Desk desk;

    @Override
    public void beforeEach(ExtensionContext context) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            Platform.setImplicitExit(false);
            Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> faults.add(fault));
        });
    }

    @Override
    public void afterEach(ExtensionContext context) {
        release(new KeyCode[0]);
        interact(() -> List.copyOf(javafx.stage.Window.getWindows()).reversed().forEach(javafx.stage.Window::hide));
        assertThat(faults).isEmpty();
    }

    /** With the roofs that all tests share. */
    void start(Path folder) {
        start(folder, Fixtures.lab(), null);
    }

    /** With no GPUs, whichever the machine has. */
    void start(Path folder, Lab lab, Path study) {
        start(folder, lab, _ -> List.of(), study);
    }

    void start(Path folder, Lab lab, GpuList.Search search, Path study) {
        var choosers = new Choosers() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.ofNullable(answers.poll());
            }

            @Override
            public Optional<Path> toSave(FileKind kind, String suggestedName) {
                return toOpen();
            }
        };
        var settings = new SettingsFile(folder);
        interact(() -> {
            stage = new Stage();
            var workbench = new Workbench(stage, lab, search, settings, settings.load(), choosers);
            desk = workbench.desk();
            workbench.show(study);

            stage.setX(0);
            stage.setY(0);
            stage.requestFocus();
        });
        await(() -> desk.host().inventory().get().isPresent());
    }

    static Lab freshLab(Path folder) {
        return new Lab(folder, folder, QuickWorkers.STANDARD, Effort.BRIEF);
    }

    Desk desk() {
        return desk;
    }

    Stage stage() {
        return stage;
    }

    Study study() {
        return read(desk::study);
    }

    /** What the next file chooser returns. */
    void answer(Path file) {
        interact(() -> answers.add(file));
    }

    void enter(String field, String text) {
        interact(() -> lookup(field).queryTextInputControl().setText(text));
        settle();
    }

    /** Fires a button, which the pointer could miss when it is scrolled out of sight. */
    void hit(String query) {
        settle();
        ButtonBase button = lookup(query).queryAs(ButtonBase.class);
        assertThat(button.isDisabled()).as("%s is disabled", query).isFalse();
        interact(button::fire);
        settle();
    }

    void shortcut(KeyCode... keys) {
        targetWindow(stage);
        KeyCode modifier = System.getProperty("os.name").startsWith("Mac") ? KeyCode.META : KeyCode.CONTROL;
        push(Stream.concat(Stream.of(modifier), Stream.of(keys)).toArray(KeyCode[]::new));
        settle();
    }

    String text(String query) {
        settle();
        return read(() -> lookup(query).queryLabeled().getText());
    }

    boolean has(String query) {
        return read(() -> lookup(query).tryQuery().isPresent());
    }

    void awaitRuns(int count) {
        await(() -> desk.study().runs().size() == count && !desk.jobs().busy().get());
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> read(condition));
        } catch (TimeoutException late) {
            throw new AssertionError(
                    "Still waiting, with " + read(() -> desk.notices().showing().get()), late);
        }
        settle();
    }

    <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, value);
    }

    private static void settle() {
        WaitForAsyncUtils.waitForFxEvents();
    }
}

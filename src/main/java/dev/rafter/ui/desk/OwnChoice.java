package dev.rafter.ui.desk;

import dev.rafter.files.KernelNotes;
import dev.rafter.model.Accelerator;
import dev.rafter.model.Device;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** The part of the choice that only a user's own kernel has: its text, and what compiling has shown of it. */
public final class OwnChoice {
    private final Shelf shelf;
    private final Inspector inspector;
    private final Supplier<Optional<Device>> device;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NONE);
    private Subscription typing = Subscription.EMPTY;

    /**
     * It does not change with each key that is pressed, so both inspections may be of an earlier text.
     *
     * @param text empty for a built-in kernel
     * @param sound the last inspection without errors, which keeps the parameters in sight while a line is half typed
     */
    public record State(
            Optional<OwnText> text, KernelNotes notes, Optional<Inspection> latest, Optional<Inspection> sound) {
        static final State NONE = new State(Optional.empty(), KernelNotes.NONE, Optional.empty(), Optional.empty());

        Map<String, String> declared() {
            return sound.map(Order::defaults).orElse(Map.of());
        }
    }

    OwnChoice(Shelf shelf, Inspector inspector, Supplier<Optional<Device>> device) {
        this.shelf = shelf;
        this.inspector = inspector;
        this.device = device;
        inspector.onResult(this::refresh);
    }

    public ReadOnlyObjectProperty<State> state() {
        return state;
    }

    public Optional<OwnText> text() {
        return state.get().text();
    }

    /** The kernel whose editor is chosen. */
    public Optional<OwnKernel> edited() {
        return text().map(text -> text instanceof OwnText.Edited(OwnKernel kernel) ? kernel : null);
    }

    /** The same, to be observed. It holds null while there is none. */
    public ObservableValue<OwnKernel> editedValue() {
        return state.map(_ -> edited().orElse(null));
    }

    /** Has the chosen text compiled. Nothing is until this is called or the text changes, so opening a study never does. */
    public void inspect() {
        inspect(Duration.ZERO);
    }

    /** Empty while the chosen device is not of the kind that the text is written for. */
    Optional<Device> fittingDevice() {
        return text().flatMap(
                        text -> device.get().filter(known -> text.source().isCuda() == known instanceof Accelerator));
    }

    /** Until it has been compiled, all that is known of a version are the parameters that it ran with. */
    Optional<KernelInfo> kernel() {
        return text().map(text -> {
            Inspection inspection = state.get()
                    .sound()
                    .orElseGet(() -> new Inspection(
                            new Source(text.source().file(), ""),
                            List.of(),
                            null,
                            "",
                            List.of(),
                            parametersOf(text),
                            false,
                            null,
                            Map.of()));
            return new Draft(inspection).kernel(text.name());
        });
    }

    void set(Optional<OwnText> text) {
        if (!text.equals(text())) {
            typing.unsubscribe();
            inspector.forget();
            state.set(new State(text, KernelNotes.NONE, Optional.empty(), Optional.empty()));
            shelf.use(text.flatMap(chosen -> shelf.kernel(chosen.name())));
            typing = edited().map(kernel -> kernel.text()
                            .subscribe((_, _) -> inspect(Inspector.PAUSE))
                            .and(kernel.notes().subscribe((_, _) -> refresh())))
                    .orElse(Subscription.EMPTY);
        }
        refresh();
    }

    private void inspect(Duration pause) {
        fittingDevice()
                .ifPresent(known -> inspector.want(known, text().orElseThrow().source(), pause));
        refresh();
    }

    private void refresh() {
        text().ifPresent(text -> {
            State before = state.get();
            Optional<Inspection> found = fittingDevice().flatMap(known -> inspector.known(known, text.source()));
            state.set(new State(
                    before.text(),
                    notesOf(text),
                    found.or(before::latest),
                    found.filter(inspection -> inspection.errors().isEmpty()).or(before::sound)));
        });
    }

    private KernelNotes notesOf(OwnText text) {
        KernelNotes notes =
                shelf.kernel(text.name()).map(kernel -> kernel.notes().get()).orElse(KernelNotes.NONE);
        return text instanceof OwnText.Recorded(Run run, var _) && run.version() != null
                ? notes.withMethod(run.version().method())
                : notes;
    }

    private static List<KernelInfo.Parameter> parametersOf(OwnText text) {
        return text instanceof OwnText.Recorded(Run run, var _)
                ? run.problem().entrySet().stream()
                        .filter(param -> param.getValue().matches("\\d{1,9}"))
                        .map(param -> new KernelInfo.Parameter(
                                param.getKey(), Integer.parseInt(param.getValue()), 0, Integer.MAX_VALUE))
                        .toList()
                : List.of();
    }
}

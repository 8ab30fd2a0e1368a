package dev.rafter.ui.occupancy;

import dev.rafter.model.Accelerator;
import dev.rafter.model.Gpu;
import dev.rafter.model.Launch;
import dev.rafter.model.Multiprocessor;
import dev.rafter.model.Occupancy;
import dev.rafter.model.Phase;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import dev.rafter.ui.desk.Desk;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What has been typed into the calculator, and the kernel that it describes. */
final class OccupancyModel {
    /** A common laptop and desktop card, on which each of the four limits is easy to reach. */
    private static final Multiprocessor COMMON = Multiprocessor.of("8.6").orElseThrow();

    /** Far beyond any device, so that too much is answered with the limit that it breaks. */
    private static final int MOST = 1 << 24;

    /** In CUDA, a kilobyte of shared memory is always 1024 bytes. */
    private static final Pattern SIZE = Pattern.compile("(?is)(.*?\\d[.,]?)\\s*(?:(ki?b?)|b|bytes?)");

    private final Desk desk;
    private final ObjectProperty<Optional<Card>> picked = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty block = new SimpleStringProperty("256");
    private final StringProperty registers = new SimpleStringProperty("64");
    private final StringProperty shared = new SimpleStringProperty("8 KiB");
    private final StringProperty origin = new SimpleStringProperty(Messages.get("ui.occupancy.from.example"));
    private Optional<Run> followed = Optional.empty();

    /** A real device, or a compute capability. */
    record Card(String name, @Nullable String device, Multiprocessor unit) {}

    /** @param registers zero when they are not counted */
    record Kernel(Multiprocessor unit, int block, int registers, int sharedBytes) {
        Occupancy occupancy() {
            return Occupancy.of(unit, block, registers, sharedBytes);
        }
    }

    OccupancyModel(Desk desk) {
        this.desk = desk;
        Stream.<ObservableValue<?>>of(picked, block, registers, shared)
                .forEach(input -> input.subscribe((_, _) -> origin.set("")));
    }

    ObservableValue<?>[] sources() {
        return new ObservableValue<?>[] {
            picked,
            block,
            registers,
            shared,
            origin,
            desk.host().gpus().found(),
            desk.document().study()
        };
    }

    /** The CUDA devices of this machine and of the study, then every known compute capability. */
    List<Card> cards() {
        Stream<Gpu> gpus = Stream.concat(
                desk.host().gpus().devices().stream().map(Accelerator::gpu),
                desk.study().machines().stream().flatMap(machine -> Stream.ofNullable(machine.gpu())));
        return Stream.concat(
                        gpus.flatMap(gpu -> card(gpu).stream()),
                        Multiprocessor.KNOWN.stream().map(OccupancyModel::card))
                .distinct()
                .toList();
    }

    /** The one picked, or else the first real device. */
    Card card() {
        List<Card> cards = cards();
        return picked.get()
                .filter(cards::contains)
                .orElse(cards.size() > Multiprocessor.KNOWN.size() ? cards.getFirst() : card(COMMON));
    }

    void pick(Card card) {
        picked.set(Optional.of(card));
    }

    StringProperty block() {
        return block;
    }

    StringProperty registers() {
        return registers;
    }

    StringProperty shared() {
        return shared;
    }

    /** Where the figures are from, until one of them is changed. */
    String origin() {
        return origin.get();
    }

    /** What was typed stays until another run is selected. */
    void followSelection() {
        desk.selection().run().filter(run -> !followed.equals(Optional.of(run))).ifPresent(this::follow);
    }

    /** Takes what is known of a run's launch. */
    void follow(Run run) {
        Optional<Phase> kernel =
                run.phase(desk.selection().phaseId().get().orElse(null)).or(run::mainPhase);
        Launch launch = kernel.map(Phase::launch).orElse(run.launch());
        if (launch == null) {
            return;
        }
        followed = Optional.of(run);
        Optional<Card> card =
                Optional.ofNullable(desk.study().machineOf(run).gpu()).flatMap(OccupancyModel::card);
        card.ifPresent(this::pick);
        block.set(Integer.toString(launch.block()));
        registers.set(Objects.toString(launch.registers(), ""));
        shared.set(size(launch.sharedBytes()));
        origin.set(Messages.get(
                        card.isPresent() ? "ui.occupancy.from" : "ui.occupancy.from.opencl",
                        desk.study().numberOf(run))
                + kernel.map(phase -> " " + Messages.get("phases.occupancy", phase.id()))
                        .orElse(""));
    }

    /** Blank registers are not counted, and blank shared memory is none. Throws a {@link Problem} for what is no number. */
    Kernel kernel() {
        return new Kernel(
                card().unit(),
                (int) Typed.whole(Messages.get("ui.occupancy.block"), block.get(), 1, MOST),
                registers.get().isBlank()
                        ? 0
                        : (int) Typed.whole(Messages.get("ui.occupancy.registers"), registers.get(), 0, MOST),
                sharedBytes());
    }

    /** Exact, and as it would be typed. */
    static String size(long bytes) {
        return bytes > 0 && bytes % 1024 == 0 ? bytes / 1024 + " KiB" : bytes + " B";
    }

    /** How the shared memory was understood. Empty when it was not. */
    String sharedAsRead() {
        try {
            int bytes = sharedBytes();
            boolean bare = bytes > 0 && !SIZE.matcher(shared.get().strip()).matches();
            return Messages.get(bare ? "ui.occupancy.shared.bare" : "ui.occupancy.shared.read", bytes);
        } catch (Problem unreadable) {
            return "";
        }
    }

    private int sharedBytes() {
        String name = Messages.get("ui.occupancy.shared");
        String typed = shared.get().strip();
        Matcher size = SIZE.matcher(typed);
        if (!size.matches()) {
            return typed.isEmpty() ? 0 : (int) Typed.whole(name, typed, 0, MOST);
        }
        return size.group(2) == null
                ? (int) Typed.whole(name, size.group(1), 0, MOST)
                : (int) Math.ceil(1024 * Typed.local(name, size.group(1), 0, MOST / 1024.0));
    }

    private static Optional<Card> card(Gpu gpu) {
        return Optional.ofNullable(gpu.multiprocessor())
                .map(unit ->
                        new Card(Messages.get("ui.occupancy.card", unit.capability(), gpu.name()), gpu.name(), unit));
    }

    private static Card card(Multiprocessor unit) {
        return new Card(
                Messages.find("ui.occupancy.example." + unit.capability())
                        .map(example -> Messages.get("ui.occupancy.card", unit.capability(), example))
                        .orElse(unit.capability()),
                null,
                unit);
    }
}

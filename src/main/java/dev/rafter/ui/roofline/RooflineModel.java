package dev.rafter.ui.roofline;

import dev.rafter.chart.Figure;
import dev.rafter.chart.Figures;
import dev.rafter.chart.LevelChoice;
import dev.rafter.lab.Plan;
import dev.rafter.model.Hardware;
import dev.rafter.model.Level;
import dev.rafter.model.Machine;
import dev.rafter.model.Roof;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which roofline to draw, and at which levels it can be drawn. */
public final class RooflineModel {
    private final Desk desk;

    public RooflineModel(Desk desk) {
        this.desk = desk;
    }

    public static String name(LevelChoice level) {
        return switch (level) {
            case AUTO -> Messages.get("ui.level.auto");
            case CLASSIC -> Messages.get("ui.level.classic");
            default -> level.name();
        };
    }

    /** Auto, the levels that the machine on the chart has, and Classic. */
    public List<LevelChoice> levels() {
        List<Level> present = machine()
                .map(RooflineModel::levelsOf)
                .or(() -> desk.host()
                        .inventory()
                        .get()
                        .map(known -> known.hardware().levels()))
                .orElse(List.of());
        return Stream.of(
                        Stream.of(LevelChoice.AUTO),
                        present.stream().map(level -> LevelChoice.valueOf(level.name())),
                        Stream.of(LevelChoice.CLASSIC))
                .flatMap(part -> part)
                .toList();
    }

    /** The level chosen, unless this machine lacks it. */
    public LevelChoice level() {
        LevelChoice chosen = desk.navigation().level().get();
        return levels().contains(chosen) ? chosen : LevelChoice.AUTO;
    }

    public void nextLevel() {
        List<LevelChoice> levels = levels();
        desk.navigation().level().set(levels.get((levels.indexOf(level()) + 1) % levels.size()));
    }

    Figure figure() {
        Optional<Machine> here = desk.host().machine().get();
        int threads = desk.choice()
                .plan()
                .map(Plan::threads)
                .filter(count -> here.isPresent() && here.get().threadCounts().contains(count))
                .orElse(1);
        return Figures.roofline(
                desk.study(),
                here.orElse(null),
                threads,
                desk.selection().runId().get().orElse(null),
                level());
    }

    private Optional<Machine> machine() {
        return desk.selection()
                .run()
                .filter(Run::succeeded)
                .or(() -> desk.study().runs().reversed().stream()
                        .filter(Run::succeeded)
                        .findFirst())
                .map(desk.study()::machineOf);
    }

    private static List<Level> levelsOf(Machine machine) {
        Hardware hardware = machine.hardware();
        return hardware != null
                ? hardware.levels()
                : machine.slopes(machine.allThreads()).stream()
                        .map(Roof.Memory::level)
                        .distinct()
                        .toList();
    }
}

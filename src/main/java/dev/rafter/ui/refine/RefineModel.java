package dev.rafter.ui.refine;

import dev.rafter.lab.Plan;
import dev.rafter.model.Check;
import dev.rafter.model.Comparison;
import dev.rafter.model.Draft;
import dev.rafter.model.Experiment;
import dev.rafter.model.Finding;
import dev.rafter.model.Gpu;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.model.Version;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.DeviceKey;
import dev.rafter.ui.desk.GpuList;
import dev.rafter.ui.desk.Navigation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Where the refinement of the selected run stands, and what can be done next. */
public final class RefineModel {
    enum Phase {
        TARGET,
        MEASURE,
        DIAGNOSE,
        CHANGE,
        COMPARE,
        DONE
    }

    enum Ending {
        TARGET_MET,
        NOTHING_LEFT
    }

    private static final Set<String> BLOCK_MATTERS = Set.of("small-grid", "low-occupancy");

    private final Desk desk;
    private final TargetModel target;
    private final BooleanProperty launchExplained = new SimpleBooleanProperty();

    /** Rounds that were kept and have no round after them yet. The study only records going back. */
    private final ObjectProperty<Set<String>> kept = new SimpleObjectProperty<>(Set.of());

    public RefineModel(Desk desk) {
        this.desk = desk;
        target = new TargetModel(desk);
    }

    public void editTarget() {
        target.editing().set(true);
    }

    public boolean canRunNext() {
        return desk.selection().run().isEmpty()
                ? desk.canRun()
                : !desk.runner().running().get() && !offers().isEmpty();
    }

    /** Runs the first change on offer, which also keeps this round. Before the first round, runs the chosen step. */
    public void runNext() {
        if (canRunNext()) {
            offers().stream().findFirst().ifPresentOrElse(this::run, desk::run);
        }
    }

    public boolean canGoBack() {
        return desk.selection().run().flatMap(desk.study()::parentOf).isPresent();
    }

    /** Going back from an edit also puts the earlier text into the editor. */
    public void goBack() {
        boolean restores = restores();
        desk.selection()
                .run()
                .ifPresent(run -> desk.study().parentOf(run).ifPresent(parent -> {
                    desk.document().update(study -> study.change(run.id(), changed -> changed.mark(Mark.ABANDONED)));
                    if (restores) {
                        desk.writing().restore(parent);
                    } else {
                        desk.select(parent.id());
                    }
                }));
    }

    /** Whether the selected round has another text of the user's than the round before. */
    boolean restores() {
        return desk.selection()
                .run()
                .filter(run -> run.version() != null)
                .flatMap(run ->
                        desk.study().parentOf(run).filter(parent -> !Objects.equals(parent.source(), run.source())))
                .isPresent();
    }

    /** A null line leaves the caret where it was. */
    void edit(Run run, @Nullable Integer line) {
        desk.writing().edit(run, Objects.requireNonNullElse(line, 0));
    }

    void showDifference(Run run) {
        desk.select(run.id());
        desk.navigation().showCode(true);
    }

    /** Whether a version's result was held against round 1's, and was not found to be the same. */
    boolean canRestart(Run run) {
        return Optional.ofNullable(run.version()).map(Version::agreement).isPresent()
                && run.check() != Check.PASSED
                && ladderOf(run).isPresent();
    }

    /** The first error in the editor of the selected run's kernel. */
    Optional<Inspection.Diagnostic> compileError() {
        return desk.selection()
                .run()
                .filter(run -> run.kernel().equals(desk.choice().kernelId())
                        && !desk.runner().running().get())
                .flatMap(_ -> desk.choice().own().edited())
                .flatMap(_ -> desk.choice().own().state().get().latest())
                .flatMap(latest -> latest.errors().stream().findFirst());
    }

    TargetModel target() {
        return target;
    }

    /** Whether the figures of a launch are shown with their notes. */
    BooleanProperty launchExplained() {
        return launchExplained;
    }

    ObservableValue<?>[] sources() {
        return new ObservableValue<?>[] {
            kept,
            launchExplained,
            target.editing(),
            desk.document().study(),
            desk.selection().runId(),
            desk.selection().findingId(),
            desk.choice().checked(),
            desk.navigation().page(),
            desk.runner().running(),
            desk.runner().diagnosing()
        };
    }

    Phase phase() {
        Optional<Run> run = desk.selection().run().filter(Run::succeeded);
        if (target.editing().get()) {
            return Phase.TARGET;
        }
        if (desk.runner().running().get()) {
            return desk.runner().diagnosing().get().isPresent() ? Phase.DIAGNOSE : Phase.MEASURE;
        }
        // An edit that failed is put right in the editor.
        boolean failedEdit =
                run.isEmpty() && desk.selection().run().map(Run::version).isPresent();
        if (failedEdit || compileError().isPresent()) {
            return Phase.CHANGE;
        }
        if (run.isEmpty()) {
            return Phase.MEASURE;
        }
        if (ownChange().isPresent()) {
            return Phase.CHANGE;
        }
        if (ending().isPresent() && (offers().isEmpty() || target.met())) {
            return Phase.DONE;
        }
        return undecided().isPresent() && !run.get().findings().isEmpty() ? Phase.COMPARE : Phase.DIAGNOSE;
    }

    /** From 1; 0 before the first run. */
    int round() {
        return desk.selection()
                .run()
                .map(run -> desk.study().rounds(run).size())
                .orElse(0);
    }

    List<Offer> offers() {
        return desk.selection()
                .run()
                .filter(run -> !counting(run))
                .flatMap(run -> ladderOf(run)
                        .map(kernel -> Offer.after(desk.choice().deviceKey().id(), kernel, run).stream()
                                .filter(offer -> !measuredAlready(run, offer))
                                .toList()))
                .orElse(List.of());
    }

    /** Empty when the run's device is not here, or does not have its kernel. */
    Optional<KernelInfo> ladderOf(Run run) {
        return desk.host()
                .device(DeviceKey.of(desk.study(), run))
                .flatMap(device -> run.version() == null ? device.kernel(run.kernel()) : ladderOfOne(run));
    }

    /** A user's version is a ladder of one step. What it allows is known once its text has been compiled. */
    private Optional<KernelInfo> ladderOfOne(Run run) {
        return desk.study().sourceOf(run).map(source -> {
            Optional<Inspection> compiled = desk.choice()
                    .own()
                    .state()
                    .get()
                    .sound()
                    .filter(sound -> sound.source().text().equals(source.text()));
            boolean threaded =
                    compiled.map(Inspection::threaded).orElse(run.experiments().containsKey(Experiment.ALL_THREADS));
            var step = new KernelInfo.StepInfo(
                    run.step(),
                    null,
                    threaded && run.threadCount() < desk.study().machineOf(run).allThreads(),
                    source,
                    compiled.map(Inspection::blocks).orElse(null),
                    null);
            return new KernelInfo(
                    run.kernel(), Draft.GROUP, List.of(), List.of(), new KernelInfo.Footprint(0, "", 0), List.of(step));
        });
    }

    /** Whether searching the threads per block might remove this cause. */
    boolean tunable(Run run, Finding finding) {
        return BLOCK_MATTERS.contains(finding.id())
                && ladderOf(run).flatMap(kernel -> kernel.step(run.step())).isPresent()
                && Searched.around(desk.study(), run)
                        .filter(search -> search.settles(finding))
                        .isEmpty();
    }

    /** What a search measured for the block size that a finding suggests. */
    Optional<String> searched(Run run, Finding finding) {
        return Searched.around(desk.study(), run).flatMap(search -> search.outcome(finding));
    }

    void tune(Run run) {
        desk.select(run.id());
        desk.tune();
    }

    /** Why the rounds of a run cannot go on here, and what could be done. Empty when they can. */
    String absence(Run run) {
        DeviceKey device = DeviceKey.of(desk.study(), run);
        if (device.isCpu() || desk.host().device(device).isPresent()) {
            return "";
        }
        GpuList gpus = desk.host().gpus();
        if (gpus.pending().get()) {
            return Messages.get("ui.refine.absent.looking", device.name());
        }
        String reasons = gpus.found().get().stream()
                .filter(api -> Gpu.Api.of(device.id()).equals(Optional.of(api.api())))
                .flatMap(api -> api.obstacles().stream())
                .map(obstacle -> " " + obstacle.reason())
                .collect(Collectors.joining());
        boolean namesake = gpus.devices().stream()
                .anyMatch(card ->
                        card.gpu().name().equals(desk.study().machineOf(run).name()));
        return Messages.get(namesake ? "ui.refine.absent.changed" : "ui.refine.absent", device.name()) + reasons;
    }

    boolean counting(Run run) {
        return desk.runner().diagnosing().get().equals(Optional.of(run.id()));
    }

    Optional<Ending> ending() {
        return desk.selection()
                .run()
                .filter(run -> run.succeeded() && !run.hollow())
                .flatMap(run -> {
                    if (target.met()) {
                        return Optional.of(Ending.TARGET_MET);
                    }
                    // The transfers are no part of the time that is being refined.
                    boolean nothing = !run.findings().isEmpty()
                            && run.findings().stream()
                                    .noneMatch(finding -> finding.actionable()
                                            && !finding.id().equals(Finding.TRANSFER_BOUND));
                    return nothing ? Optional.of(Ending.NOTHING_LEFT) : Optional.empty();
                });
    }

    /** A step, parameter or thread count that the user has picked, and that differs from the selected run's. */
    Optional<Plan> ownChange() {
        return desk.selection()
                .run()
                // On the Sweep tab the choice describes the sweep, and no round.
                .filter(_ -> !desk.runner().running().get()
                        && desk.navigation().page().get() != Navigation.Page.SWEEP)
                .flatMap(run -> desk.choice().plan().filter(plan -> !repeats(plan, run)));
    }

    /** A user's kernel may work on other threads than it is offered, so being offered all of them is no change. */
    private boolean repeats(Plan plan, Run run) {
        boolean unasked = plan.draft() != null && desk.choice().threads().get().isBlank();
        return desk.wouldRepeat(
                plan, unasked ? run.toBuilder().threads(plan.threads()).build() : run);
    }

    /** The selected round against the one before, until it has been kept. */
    Optional<Comparison> undecided() {
        return desk.selection()
                .run()
                .filter(run ->
                        run.marks().contains(Mark.ABANDONED) || !(kept.get().contains(Desk.key(run)) || builtOn(run)))
                .flatMap(desk.study()::comparison);
    }

    /** The changes that were kept on the way to the selected run, from the first. */
    List<Comparison> earlier() {
        return desk.selection().run().map(desk.study()::rounds).orElse(List.of()).stream()
                .flatMap(round -> desk.study().comparison(round).stream())
                .filter(comparison -> !undecided().equals(Optional.of(comparison)))
                .toList();
    }

    void keep() {
        desk.selection().run().ifPresent(run -> {
            desk.document().update(study -> study.change(run.id(), changed -> changed.unmark(Mark.ABANDONED)));
            kept.set(
                    Stream.concat(kept.get().stream(), Stream.of(Desk.key(run))).collect(Collectors.toSet()));
        });
    }

    void run(Offer offer) {
        if (!desk.runner().running().get()) {
            desk.selection()
                    .run()
                    .filter(run -> run.marks().contains(Mark.ABANDONED))
                    .ifPresent(_ -> keep());
            desk.run(offer.request());
        }
    }

    void preview(Offer offer) {
        desk.choice().follow(offer.request());
        desk.navigation().showCode(true);
    }

    private boolean measuredAlready(Run run, Offer offer) {
        Finding finding = offer.finding();
        return !offer.newStep() && finding != null && searched(run, finding).isPresent();
    }

    private boolean builtOn(Run run) {
        return desk.study().runs().stream().anyMatch(other -> run.id().equals(other.parent()));
    }
}

package dev.rafter.lesson;

import dev.rafter.lab.Plan;
import dev.rafter.model.Device;
import dev.rafter.model.Hardware;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.model.Sweep;
import dev.rafter.text.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what a lesson asks for among the runs that a study holds already.
 *
 * @param here this computer's device for the lesson, which knows the defaults of the parameters
 */
public record Recordings(Facts facts, Optional<Device> here) {
    /** The latest, preferring the lesson's machine, and then one that followed the lesson's own round before. */
    public Optional<Result> of(Measure measure) {
        Study study = facts.study();
        Subject subject = measure.subject();
        if (subject == null) {
            return Optional.empty();
        }
        Optional<Run> before = facts.result(measure.after()).map(Result::run);
        Stream<Result> found = measure.kind() == Measure.Kind.RUN
                ? rounds().filter(run -> matches(measure, subject, run) && sameProblem(measure, before, run))
                        .flatMap(run -> Result.of(run, true).stream())
                : study.sweeps().reversed().stream()
                        .filter(sweep -> matches(measure, subject, sweep))
                        .flatMap(sweep -> Result.of(study, sweep, true).stream());
        return found.min(Comparator.comparing((Result result) -> !onMachine(result.run()))
                .thenComparing(result -> !Objects.equals(
                        result.run().parent(), before.map(Run::id).orElse(null))));
    }

    public boolean onMachine(Run run) {
        return facts.machine() != null
                && Facts.sameDevice(facts.machine(), facts.study().machineOf(run));
    }

    private Stream<Run> rounds() {
        Set<String> swept = facts.study().sweeps().stream()
                .flatMap(sweep -> sweep.runs().stream())
                .collect(Collectors.toSet());
        return facts.study().runs().reversed().stream().filter(run -> !swept.contains(run.id()));
    }

    private boolean matches(Measure measure, Subject subject, Sweep sweep) {
        List<Run> runs = facts.study().runsOf(sweep);
        if (runs.isEmpty() || !runs.stream().allMatch(run -> matches(measure, subject, run))) {
            return false;
        }
        if (measure.kind() == Measure.Kind.TUNE) {
            return sweep.tuning() != null;
        }
        Machine machine = facts.study().machineOf(runs.getFirst());
        List<String> values = runs.stream()
                .map(run -> sweep.variesThreads()
                        ? Integer.toString(run.threadCount())
                        : run.params().getOrDefault(sweep.parameter(), ""))
                .toList();
        List<String> wanted = deviceOf(machine)
                .filter(_ -> measure.values().isEmpty())
                .map(device -> suggested(measure, device))
                .orElseGet(() -> measure.valuesAmong(machine.allThreads()));
        return sweep.parameter().equals(measure.varied()) && values.containsAll(wanted);
    }

    private boolean matches(Measure measure, Subject subject, Run run) {
        if (!run.kernel().equals(subject.kernel()) || !run.step().equals(subject.step())) {
            return false;
        }
        Machine machine = facts.study().machineOf(run);
        String varied = measure.kind() == Measure.Kind.TUNE ? Launch.BLOCK : measure.varied();
        return (machine.gpu() != null) == facts.lesson().onGpu()
                && run.params().entrySet().containsAll(subject.params().entrySet())
                && (varied.equals(Sweep.THREADS) || threadsMatch(subject, machine, run))
                && deviceOf(machine)
                        .map(device -> asPlanned(subject, device, run, varied))
                        .orElseGet(() -> dataMatches(subject, machine, run));
    }

    /** A step that is written for one thread uses one, whatever is asked. */
    private boolean threadsMatch(Subject subject, Machine machine, Run run) {
        boolean single = here.flatMap(device -> device.kernel(subject.kernel()))
                .flatMap(kernel -> kernel.step(subject.step()))
                .filter(KernelInfo.StepInfo::threaded)
                .isEmpty();
        return single || run.threadCount() == Subject.threadsAmong(subject.threads(), machine.allThreads());
    }

    /** Here the defaults are known, so nothing is left open. */
    private static boolean asPlanned(Subject subject, Device device, Run run, String varied) {
        try {
            return Plan.of(device, subject.request(device)).params().entrySet().stream()
                    .allMatch(param -> param.getKey().equals(varied)
                            || param.getValue().equals(run.params().get(param.getKey())));
        } catch (Problem cannotRun) {
            return false;
        }
    }

    private static boolean dataMatches(Subject subject, Machine machine, Run run) {
        Hardware hardware = machine.hardware();
        Double data = run.dataBytes();
        return subject.data() == null
                || (hardware != null && data != null && hardware.home(data, run.threadCount()) == subject.data());
    }

    /** Another machine's defaults are not known, but two rounds that are written alike must be of one size. */
    private boolean sameProblem(Measure measure, Optional<Run> before, Run run) {
        Subject now = Objects.requireNonNull(measure.subject());
        boolean alike = facts.lesson()
                .measure(measure.after())
                .map(Measure::subject)
                .filter(earlier ->
                        earlier.params().equals(now.params()) && earlier.data() == null && now.data() == null)
                .isPresent();
        return !alike
                || !onMachine(run)
                || before.filter(other -> !other.problem().equals(run.problem()))
                        .isEmpty();
    }

    private static List<String> suggested(Measure measure, Device device) {
        try {
            return measure.valuesOn(device);
        } catch (Problem cannotRun) {
            return List.of();
        }
    }

    private Optional<Device> deviceOf(Machine machine) {
        return here.filter(device -> device.is(machine));
    }
}

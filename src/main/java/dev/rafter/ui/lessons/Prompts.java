package dev.rafter.ui.lessons;

import dev.rafter.explain.Names;
import dev.rafter.lab.Plan;
import dev.rafter.lesson.Facts;
import dev.rafter.lesson.Measure;
import dev.rafter.lesson.Reading;
import dev.rafter.lesson.Recordings;
import dev.rafter.lesson.Result;
import dev.rafter.lesson.Stop;
import dev.rafter.model.Machine;
import dev.rafter.model.Run;
import dev.rafter.model.json.Json;
import dev.rafter.text.Messages;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.lessons.Prompt.Mood;
import dev.rafter.ui.lessons.Prompt.Offer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words what can be done where a page stands. */
final class Prompts {
    private final Desk desk;
    private final Player player;
    private final Facts facts;
    private final Bench bench;

    Prompts(Desk desk, Player player, Facts facts) {
        this.desk = desk;
        this.player = player;
        this.facts = facts;
        bench = player.bench();
    }

    Prompt at(Reading reading) {
        if (player.measuring()) {
            return Prompt.of(Messages.get("lesson.measuring"), Mood.WAITING, offer("lesson.stop", desk.jobs()::stop));
        }
        return player.failure()
                .map(this::failed)
                .or(() -> reading.pending().map(this::before))
                .orElseGet(this::atEnd);
    }

    /** It can neither run here nor be found in the study, so the page goes on without it. */
    boolean hopeless(Stop stop) {
        return stop instanceof Measure measure
                && !bench.searching()
                && bench.obstacle(measure).isPresent()
                && held(measure).isEmpty();
    }

    private Prompt before(Stop stop) {
        return switch (stop) {
            case Stop.Answer answer -> Prompt.of("", Mood.READY, offer("lesson.answer", () -> player.reveal(answer)));
            case Stop.Template template ->
                Prompt.of(
                        template.source().file(), Mood.READY, offer("lesson.template", () -> player.create(template)));
            case Stop.Open open -> Prompt.of("", Mood.READY, opening(open));
            case Measure measure -> before(measure);
        };
    }

    private Prompt before(Measure measure) {
        if (desk.runner().running().get()) {
            return Prompt.of(Messages.get("lesson.busy"), Mood.WAITING);
        }
        Optional<Result> held = held(measure);
        Optional<Offer> live = Optional.of(measure)
                .filter(_ -> bench.obstacle(measure).isEmpty())
                .map(_ -> offer("lesson.do." + Json.id(measure.kind()), () -> player.measure(measure)));
        if (held.isPresent() && (live.isEmpty() || measure.subject() == null || replaying(held.get()))) {
            Offer use = offer(
                    held.get().recorded() ? "lesson.use" : "lesson.use.own", () -> player.use(measure, held.get()));
            return new Prompt(
                    PageItems.name(facts.study(), held.get()),
                    Mood.READY,
                    Stream.concat(Stream.of(use), live.map(run -> offer("lesson.do.instead", run.action())).stream())
                            .toList());
        }
        if (live.isEmpty()) {
            return Prompt.of(Messages.get("lesson.searching"), Mood.WAITING);
        }
        Optional<Offer> use = held.map(result -> new Offer(
                Messages.get(
                        "lesson.use.instead", Integer.toString(facts.study().numberOf(result.run()))),
                () -> player.use(measure, result)));
        return new Prompt(
                planned(measure),
                Mood.READY,
                Stream.concat(live.stream(), use.stream()).toList());
    }

    private Prompt failed(Player.Failure failure) {
        Offer skip = offer("lesson.skip", player::skip);
        return canMeasure(failure.measure())
                ? Prompt.of(
                        failure.words(),
                        Mood.FAILED,
                        offer("lesson.retry", () -> player.measure(failure.measure())),
                        skip)
                : Prompt.of(failure.words(), Mood.FAILED, skip);
    }

    /** The page's last stop can be done again. */
    private Prompt atEnd() {
        Optional<Offer> again = facts.lesson().pages().get(player.page()).parts().reversed().stream()
                .flatMap(part -> Stream.ofNullable(
                        switch (part) {
                            case Measure measure
                            when canMeasure(measure) -> offer("lesson.again", () -> player.measure(measure));
                            case Stop.Open open -> opening(open);
                            default -> null;
                        }))
                .findFirst();
        return new Prompt("", Mood.DONE, again.stream().toList());
    }

    private Offer opening(Stop.Open open) {
        return offer("lesson.tool." + Json.id(open.tool()), () -> player.open(open));
    }

    private boolean canMeasure(Measure measure) {
        return !desk.runner().running().get() && bench.obstacle(measure).isEmpty();
    }

    /** Once a class has begun with recordings, a clicker goes on with them. */
    private boolean replaying(Result held) {
        Machine machine = facts.machine();
        return machine != null
                && Facts.sameDevice(machine, facts.study().machineOf(held.run()))
                && (!bench.isHere(machine)
                        || List.copyOf(facts.results().values()).reversed().stream()
                                .limit(1)
                                .anyMatch(Result::recorded));
    }

    private Optional<Result> held(Measure measure) {
        if (measure.subject() != null) {
            return new Recordings(facts, bench.device()).of(measure);
        }
        return bench.runOfEditor()
                .filter(run -> facts.results().values().stream()
                        .noneMatch(taken -> taken.run().id().equals(run.id())))
                .flatMap(run -> Result.of(run, false));
    }

    private String planned(Measure measure) {
        List<Plan> plans = measure.plans(bench.device().orElseThrow());
        if (plans.isEmpty()) {
            return Messages.get("lesson.editor", bench.ownKernel().orElseThrow().name());
        }
        Plan plan = plans.getFirst();
        String step = Names.kernel(plan.kernel().id()) + " · "
                + Names.step(plan.kernel().id(), plan.step().id());
        return switch (measure.kind()) {
            case RUN ->
                Names.run(Run.builder(plan.kernel().id(), plan.step().id())
                        .params(plan.params())
                        .threads(plan.threads())
                        .build());
            case SWEEP ->
                Messages.get(
                        "lesson.sweep", step, measure.varied(), String.join(", ", measure.valuesOn(plan.device())));
            case TUNE -> step;
        };
    }

    private static Offer offer(String key, Runnable action) {
        return new Offer(Messages.get(key), action);
    }
}

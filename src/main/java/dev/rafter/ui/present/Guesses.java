package dev.rafter.ui.present;

import dev.rafter.model.Run;
import dev.rafter.model.Study;
import dev.rafter.ui.desk.Desk;
import dev.rafter.ui.desk.Document;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What this class has guessed, one for a round. A guess enters the study only when it is kept. */
final class Guesses {
    private final Document document;

    /** By {@link Desk#key}. */
    private final Map<String, Guess> made = new HashMap<>();

    Guesses(Document document) {
        this.document = document;
    }

    Optional<Guess> at(Run round) {
        return Optional.ofNullable(made.get(Desk.key(round)));
    }

    void put(Run round, Guess guess) {
        made.put(Desk.key(round), guess);
    }

    boolean canKeep(Run round) {
        Study study = document.study().get();
        return at(round)
                .filter(guess -> guess.suits(study, round) && !guess.isKept(study, round))
                .isPresent();
    }

    void keep(Run round) {
        at(round)
                .ifPresent(guess -> document.edit(
                        "present.guess.keep",
                        study -> study.markUp(
                                guess.chart(), markup -> markup.with(guess.kept(markup.nextId(), round)))));
    }
}

package dev.rafter.explain;

import dev.rafter.model.Contest;
import dev.rafter.model.Contest.Lane;
import dev.rafter.model.Contest.Timed;
import dev.rafter.model.Entrant;
import dev.rafter.model.Mark;
import dev.rafter.model.Run;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The figures of a comparison of models and devices, for one kind of code at a time. */
public final class ContestTables {
    private static final String UNKNOWN = "–";
    private static final Set<Mark> DOUBTS = Set.of(Mark.NOISY, Mark.UNSETTLED, Mark.MACHINE_SLOWER);

    private ContestTables() {}

    /** The kinds of code that it has. */
    public static List<Entrant.Code> groups(Contest contest) {
        return contest.lanes().stream()
                .map(lane -> lane.entrant().code())
                .distinct()
                .toList();
    }

    /** The times, with a column for each size. A device's time with transfers has a row of its own. */
    public static Tabulation times(Contest contest, Entrant.Code code) {
        var columns = new ArrayList<>(List.of(column("model", false)));
        contest.sizes().forEach(size -> columns.add(new Tabulation.Column(Contests.size(contest, size), true)));
        var rows = new ArrayList<List<String>>();
        for (Lane lane : contest.lanes(code)) {
            String name = Contests.name(lane);
            boolean alone = hasTimes(contest, lane, false);
            boolean copied = lane.copies() && hasTimes(contest, lane, true);
            if (alone || !copied) {
                rows.add(row(contest, lane, name, false));
            }
            if (copied) {
                rows.add(row(contest, lane, Messages.get("contest.with-transfers", alone ? "…" : name), true));
            }
        }
        return new Tabulation(columns, rows);
    }

    /** All the figures at one size. A device has its speed-up twice: alone, and with transfers. */
    public static Tabulation details(Contest contest, Entrant.Code code, String size) {
        var rows = new ArrayList<List<String>>();
        for (Lane lane : contest.lanes(code)) {
            Optional<Timed> alone = lane.timed(size, false);
            Optional<Timed> copied = lane.timed(size, true).filter(_ -> lane.copies());
            String name = Contests.name(lane);
            String step = lane.first().step();
            if (alone.isPresent() || copied.isEmpty()) {
                rows.add(List.of(
                        name,
                        step,
                        lane.at(size)
                                .filter(_ -> !lane.copies())
                                .map(Run::threads)
                                .map(Object::toString)
                                .orElse(""),
                        alone.map(timed -> Names.time(timed.run()) + doubt(timed.run()))
                                .orElseGet(() -> missing(lane, size)),
                        alone.map(timed -> speedUp(contest, timed, size)).orElse(UNKNOWN),
                        lane.shareOfRoof(size).map(Units::percent).orElse(UNKNOWN)));
            }
            copied.ifPresent(timed -> rows.add(List.of(
                    Messages.get("contest.with-transfers", alone.isPresent() ? "…" : name),
                    alone.isPresent() ? "" : step,
                    "",
                    time(timed),
                    speedUp(contest, timed, size),
                    "")));
        }
        return new Tabulation(
                List.of(
                        column("model", false),
                        column("step", false),
                        column("threads", true),
                        column("time", true),
                        column("speed-up", true),
                        column("roof", true)),
                rows);
    }

    static boolean doubtful(Run run) {
        return run.succeeded() && !Collections.disjoint(run.marks(), DOUBTS);
    }

    private static String speedUp(Contest contest, Timed timed, String size) {
        if (!timed.lane().ranked()) {
            return Messages.get("contest.unranked");
        }
        return contest.serial()
                .flatMap(lane -> lane.timed(size, false))
                .map(serial -> serial.equals(timed) || serial.beats(timed) || timed.beats(serial)
                        ? Units.gain(serial.seconds() / timed.seconds())
                        : Messages.get("explain.within-noise"))
                .orElse(UNKNOWN);
    }

    private static boolean hasTimes(Contest contest, Lane lane, boolean transfers) {
        return contest.sizes().stream()
                .anyMatch(size -> lane.timed(size, transfers).isPresent());
    }

    private static List<String> row(Contest contest, Lane lane, String name, boolean transfers) {
        return Stream.concat(
                        Stream.of(name),
                        contest.sizes().stream()
                                .map(size -> lane.timed(size, transfers)
                                        .map(ContestTables::time)
                                        .orElseGet(() -> missing(lane, size))))
                .toList();
    }

    private static String time(Timed timed) {
        return Units.seconds(timed.seconds()) + doubt(timed.run());
    }

    private static String doubt(Run run) {
        return doubtful(run) ? "*" : "";
    }

    private static String missing(Lane lane, String size) {
        return lane.at(size).filter(run -> !run.succeeded()).map(Names::answer).orElse(UNKNOWN);
    }

    private static Tabulation.Column column(String name, boolean figures) {
        return new Tabulation.Column(Messages.get("contest.column." + name), figures);
    }
}

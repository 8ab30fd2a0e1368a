package dev.rafter.worker.program;

import dev.rafter.model.Precision;
import dev.rafter.model.WorkerFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Counts some work with {@code perf stat}. One unknown event makes perf refuse them all, so each set is first tried on a
 * program that does nothing, and the work is done only with one that works.
 */
final class Perf {
    private static final Subject NOTHING = command(List.of("true"));

    /** The second lacks the events of AVX-512. */
    private static final List<List<String>> OPERATIONS =
            List.of(PerfCounts.intelEvents(512), PerfCounts.intelEvents(256), List.of(PerfCounts.AMD_EVENT));

    /** Intel's memory controllers: of servers, of desktops up to the tenth generation, and of later ones. */
    private static final List<List<String>> TRAFFIC = List.of(
            List.of("uncore_imc/cas_count_read/", "uncore_imc/cas_count_write/"),
            List.of("uncore_imc/data_reads/", "uncore_imc/data_writes/"),
            List.of("uncore_imc_free_running/data_read/", "uncore_imc_free_running/data_write/"));

    private final Subject subject;

    /** Work that can be done under perf. */
    interface Subject {
        /** Adds its own words to perf's, runs them, and returns whether all went well. */
        boolean runUnder(List<String> perf, boolean wholeMachine) throws IOException;
    }

    Perf(Subject subject) {
        this.subject = subject;
    }

    static Subject command(List<String> words) {
        return (perf, _) -> Execution.of(Stream.of(perf, List.of("--"), words)
                                .flatMap(List::stream)
                                .toList())
                        .status()
                == 0;
    }

    Optional<PerfCounts.Operations> operations(Precision assumed) {
        return offered(OPERATIONS, false)
                .flatMap(events -> stat(events, false, subject).flatMap(counts -> counts.operations(events, assumed)));
    }

    /** A memory controller cannot tell processes apart, so this is the whole machine's, and needs the right to see that. */
    Optional<PerfCounts.Traffic> traffic() {
        return offered(TRAFFIC, true)
                .flatMap(events -> stat(events, true, subject).flatMap(counts -> counts.traffic(events)));
    }

    private static Optional<List<String>> offered(List<List<String>> sets, boolean wholeMachine) {
        return sets.stream()
                .filter(events -> stat(events, wholeMachine, NOTHING)
                        .filter(counts -> counts.supports(events))
                        .isPresent())
                .findFirst();
    }

    /** Empty when there is no perf, or it or the work failed. Figures may have a decimal comma, hence the semicolon. */
    private static Optional<PerfCounts> stat(List<String> events, boolean wholeMachine, Subject subject) {
        try {
            Path report = Files.createTempFile(WorkerFiles.prefix() + "perf", ".csv");
            try {
                var perf = new ArrayList<>(
                        List.of("perf", "stat", "-x", ";", "-o", report.toString(), "-e", String.join(",", events)));
                if (wholeMachine) {
                    perf.add("-a");
                }
                return subject.runUnder(perf, wholeMachine)
                        ? Optional.of(PerfCounts.parse(Files.readString(report)))
                        : Optional.empty();
            } finally {
                Files.deleteIfExists(report);
            }
        } catch (IOException noPerf) {
            return Optional.empty();
        }
    }
}

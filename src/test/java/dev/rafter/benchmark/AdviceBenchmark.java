package dev.rafter.benchmark;

import dev.rafter.explain.Names;
import dev.rafter.files.SourceFile;
import dev.rafter.files.StudyFile;
import dev.rafter.kernels.Application;
import dev.rafter.lab.Lab;
import dev.rafter.lab.Notebook;
import dev.rafter.lab.Observer;
import dev.rafter.lab.Request;
import dev.rafter.model.Comparison;
import dev.rafter.model.Draft;
import dev.rafter.model.Finding;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Redesign;
import dev.rafter.model.Run;
import dev.rafter.model.Samples;
import dev.rafter.model.Study;
import dev.rafter.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the findings against what the next step, or the right half of a sample pair, really gains. */
final class AdviceBenchmark {
    /** Each ladder is walked this often, since one noisy time can move a gain past its bound. */
    private static final int WALKS = 3;

    private AdviceBenchmark() {}

    private record Change(String name, Run before, Run after) {
        String answers() {
            return Objects.requireNonNull(after.answers());
        }

        boolean top() {
            return before.findings().getFirst().id().equals(answers());
        }

        double measured() {
            return before.time() / after.time();
        }

        /** NaN when the finding was not made at all, which is within no bound. */
        double allowed() {
            return before.finding(answers()).map(Finding::gainUpTo).orElse(Double.NaN);
        }

        boolean within() {
            return measured() <= allowed();
        }
    }

    static void ladders(Lab lab) throws InterruptedException {
        walk(lab, "first-steps", WALKS);
    }

    /** Once, since they take minutes. */
    static void workloads(Lab lab) throws InterruptedException {
        walk(lab, Application.GROUP, 1);
    }

    private static void walk(Lab lab, String group, int times) throws InterruptedException {
        var changes = new ArrayList<Change>();
        for (int walk = 0; walk < times; walk++) {
            for (KernelInfo kernel : lab.inventory().kernels()) {
                if (!kernel.group().equals(group)) {
                    continue;
                }
                List<Run> rounds = lab.refine(Request.of(kernel.id()), new Notebook(Study.EMPTY), Observer.NONE);
                for (int i = 1; i < rounds.size(); i++) {
                    changes.add(new Change(kernel.id() + ":" + rounds.get(i).step(), rounds.get(i - 1), rounds.get(i)));
                }
            }
        }
        // No finding can call for another algorithm.
        changes.removeIf(change -> Redesign.of(change.answers()).isPresent());
        Tables.header("Next step", "It answers", "Top finding", "Allowed", "Measured");
        changes.stream()
                .collect(Collectors.groupingBy(Change::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, walks) -> Tables.row(
                        "`" + name + "`",
                        "`" + walks.getFirst().answers() + "`",
                        each(
                                walks,
                                change -> change.top()
                                        ? "yes"
                                        : "`"
                                                + change.before()
                                                        .findings()
                                                        .getFirst()
                                                        .id() + "`"),
                        each(walks, change -> Units.number(change.allowed(), 3)),
                        each(walks, change -> Units.number(change.measured(), 3))));
        List<Double> slack = changes.stream()
                .map(change -> change.allowed() / change.measured())
                .filter(Double::isFinite)
                .toList();
        Tables.header(
                "Changes", "Top finding is the next step's", "Gain within its bound", "Median of allowed ÷ measured");
        Tables.row(
                changes.size(),
                changes.stream().filter(Change::top).count(),
                changes.stream().filter(Change::within).count(),
                Tables.ratio(Samples.median(slack)));
    }

    /** The recording goes to {@code target/benchmark}. A copy of one is among the samples. */
    static void pairs(Lab lab, Path root) throws InterruptedException, IOException {
        var notebook = new Notebook(Study.EMPTY);
        Tables.header("Pair", "Its rank in Wrong", "Right's findings", "Allowed", "Measured", "Result");
        try (Stream<Path> folders = Files.list(root.resolve("samples"))) {
            for (Path folder : folders.filter(each -> Files.exists(each.resolve("Wrong.java")))
                    .sorted()
                    .toList()) {
                String id = folder.getFileName().toString();
                Run wrong = run(lab, folder.resolve("Wrong.java"), null, notebook);
                Run right =
                        run(lab, folder.resolve("Right.java"), id.equals("too-small") ? null : wrong.id(), notebook);
                int rank = wrong.findings().stream().map(Finding::id).toList().indexOf(id) + 1;
                Tables.row(
                        "`" + id + "`",
                        rank == 0 ? "none" : rank,
                        each(right.findings(), finding -> "`" + finding.id() + "`"),
                        Units.number(wrong.finding(id)
                                .filter(Finding::actionable)
                                .map(Finding::gainUpTo)
                                .orElse(Double.NaN)),
                        Units.number(notebook.study()
                                .comparison(right)
                                .map(Comparison::speedUp)
                                .orElse(Double.NaN)),
                        Names.answer(right));
            }
        }
        StudyFile.write(root.resolve("target/benchmark/findings.rafter"), notebook.study());
    }

    private static Run run(Lab lab, Path file, String parent, Notebook notebook) throws InterruptedException {
        var draft = new Draft(lab.drafts().inspect(lab.inventory(), SourceFile.read(file)));
        Request request = Request.of(file.getParent().getFileName().toString()).withDraft(draft);
        return lab.run(request.withParent(parent), notebook, Observer.NONE);
    }

    private static <T> String each(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining(", "));
    }
}

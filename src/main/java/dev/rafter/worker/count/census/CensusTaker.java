package dev.rafter.worker.count.census;

import dev.rafter.model.Census;
import dev.rafter.text.Problem;
import dev.rafter.worker.ThreadTeam;
import dev.rafter.worker.TrialSetup;
import dev.rafter.worker.hardware.Affinity;
import dev.rafter.worker.subject.Blueprint;
import dev.rafter.worker.subject.Subject;
import dev.rafter.worker.subject.Thrown;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.instruction.BranchInstruction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.DoubleConsumer;

/** Runs a kernel once with counters in its bytecode, and says exactly what it executed. */
public final class CensusTaker {
    /** Counters make frames larger, and a recursion that was timed must still fit. Only what is used is committed. */
    private static final long STACK_BYTES = 1L << 29;

    /** With more, the analysis would take half a minute, only for the counters to overflow the method. */
    private static final int MOST_BRANCHES = 1500;

    private final Blueprint blueprint;
    private final ClassFile files;
    private final Facts facts;
    private final Counters counters;
    private final Crew crew;
    private final boolean fine;

    private CensusTaker(Blueprint blueprint, boolean fine) {
        this.blueprint = blueprint;
        this.fine = fine;
        files = blueprint.classFile();
        Map<String, byte[]> classes = blueprint.classes();
        classes.values().forEach(bytes -> refuseLongMethods(files.parse(bytes)));
        facts = Facts.of(new Program(
                classes.values().stream()
                        .map(bytes -> MethodReferences.expand(files, files.parse(bytes), classes.keySet()))
                        .toList(),
                fine));
        counters = new Counters(facts.program(), facts.arithmetic(), facts.flow(), fine);
        crew = new Crew(counters, facts.flow());
    }

    /**
     * Whatever the kernel throws is thrown here, as it is. A kernel that catches an exception is set up and run a second
     * time, with slower counters that stay exact when a block is left half-way.
     *
     * @param progress is only told of the end, since the length of a run is not known before
     */
    public static synchronized Taken take(
            Blueprint blueprint, Map<String, String> params, int threads, DoubleConsumer progress) {
        var task = new FutureTask<>(() -> {
            var taker = new CensusTaker(blueprint, false);
            Totals totals = taker.run(params, threads);
            if (totals.caughtAny()) {
                taker = new CensusTaker(blueprint, true);
                totals = taker.run(params, threads);
            }
            return taker.report(totals);
        });
        Thread.ofPlatform().name("census").stackSize(STACK_BYTES).start(task);
        try {
            Taken taken = task.get();
            progress.accept(1);
            return taken;
        } catch (ExecutionException e) {
            throw Thrown.again(Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            throw Thrown.again(e);
        }
    }

    private static void refuseLongMethods(ClassModel type) {
        if (type.methods().stream()
                .flatMap(method -> method.code().stream())
                .anyMatch(code -> code.elementStream()
                                .filter(BranchInstruction.class::isInstance)
                                .count()
                        > MOST_BRANCHES)) {
            throw Problem.failed("count.tooLarge");
        }
    }

    private Totals run(Map<String, String> params, int threads) {
        Map<String, byte[]> rewritten = Rewriter.rewrite(files, facts.program(), counters, !fine);
        Probes.serve(crew);
        try (var team = new ThreadTeam(threads)) {
            // Threads that the kernel starts would inherit this one's binding to a single CPU.
            Affinity.release(threads);
            Subject subject = blueprint.build(rewritten, new TrialSetup(params, team));
            subject.reset();
            crew.start();
            subject.run();
            return crew.finish();
        }
    }

    private Taken report(Totals totals) {
        var loops = new Loops(facts, totals);
        var lines = new TreeMap<Integer, LineTotal>();
        var uncounted = new TreeMap<Integer, Map<String, Double>>();
        facts.program().nodes().filter(node -> totals.of(node) > 0).forEach(node -> {
            lines.computeIfAbsent(node.line, _ -> new LineTotal())
                    .add(node, facts, totals, loops.hoisted.contains(node));
            Optional.ofNullable(facts.program().call(node))
                    .flatMap(Library::uncounted)
                    .ifPresent(name -> uncounted
                            .computeIfAbsent(node.line, _ -> new LinkedHashMap<>())
                            .merge(name, (double) totals.of(node), Double::sum));
        });
        var calls = new ArrayList<Census.Call>();
        uncounted.forEach(
                (line, named) -> named.forEach((name, count) -> calls.add(new Census.Call(name, line, count))));
        List<Census.Line> counted = lines.entrySet().stream()
                .map(line -> line.getValue().toLine(line.getKey()))
                .toList();
        return new Taken(new Census(counted, calls, crew.teamwork()), loops.found, facts.program(), totals::of);
    }
}

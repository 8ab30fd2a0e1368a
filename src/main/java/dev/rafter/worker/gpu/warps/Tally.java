package dev.rafter.worker.gpu.warps;

import dev.rafter.kernels.gpu.Elementary;
import dev.rafter.model.Warps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/** Adds up what the sample warps do, statement by statement, each with the weight of the warps that it stands for. */
final class Tally {
    record Statement(Warps.Space space, String snippet, String array, boolean store) {}

    record Use(String snippet, Elementary function) {}

    static final class Traffic {
        private double requests;
        private double threadBytes;
        private double distinctBytes;
        private double transactions;
        private double fewestTransactions;

        void add(Request request, int askedBytes, double weight) {
            requests += weight;
            threadBytes += weight * askedBytes;
            distinctBytes += weight * request.distinctBytes();
            transactions += weight * request.transactions();
            fewestTransactions += weight * request.fewestTransactions();
        }
    }

    static final class Condition {
        private double tests;
        private double divergent;
        private double instructions;
        private double fewestInstructions;

        void test(boolean split, double weight) {
            tests += weight;
            divergent += split ? weight : 0;
        }

        void issue(int warps, int fewestWarps, double weight) {
            instructions += weight * warps;
            fewestInstructions += weight * fewestWarps;
        }
    }

    private final Map<Statement, Traffic> traffic = new LinkedHashMap<>();
    private final Map<String, Condition> conditions = new LinkedHashMap<>();
    private final Map<Use, Double> calls = new LinkedHashMap<>();
    private double instructions;
    private double activeLanes;

    Traffic of(Statement statement) {
        return traffic.computeIfAbsent(statement, _ -> new Traffic());
    }

    Condition condition(String snippet) {
        return conditions.computeIfAbsent(snippet, _ -> new Condition());
    }

    void issue(int warps, int threads, double weight) {
        instructions += weight * warps;
        activeLanes += weight * threads;
    }

    void evaluate(Use use, double byWarps) {
        calls.merge(use, byWarps, Double::sum);
    }

    Warps warps(double sampledShare, String source) {
        // Blanking the comments leaves the lines where they were.
        String code = source.replaceAll("//.*", "");
        var accesses = new ArrayList<Warps.Access>();
        traffic.forEach((at, sum) -> accesses.add(new Warps.Access(
                at.space(),
                line(code, at.snippet()),
                at.array(),
                at.store(),
                sum.requests,
                sum.threadBytes,
                sum.distinctBytes,
                sum.transactions,
                sum.fewestTransactions)));
        var branches = new ArrayList<Warps.Branch>();
        conditions.forEach((snippet, sum) -> branches.add(new Warps.Branch(
                line(code, snippet), sum.tests, sum.divergent, sum.instructions, sum.fewestInstructions)));
        var evaluations = new ArrayList<Warps.Evaluation>();
        calls.forEach((use, count) -> evaluations.add(new Warps.Evaluation(
                line(code, use.snippet()),
                use.function().symbol(),
                count,
                count * use.function().instructions())));
        return new Warps(sampledShare, instructions, activeLanes, accesses, branches, evaluations);
    }

    private static int line(String code, String snippet) {
        int at = code.indexOf(snippet);
        if (at < 0 || at != code.lastIndexOf(snippet)) {
            throw new IllegalStateException("The source must hold exactly one " + snippet);
        }
        return 1 + (int) code.chars().limit(at).filter(c -> c == '\n').count();
    }
}

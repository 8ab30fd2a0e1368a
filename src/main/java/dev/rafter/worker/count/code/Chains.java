package dev.rafter.worker.count.code;

import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.util.HashMap;
import java.util.Map;

/** Finds the floating-point values that are carried round a loop: those whose new value is computed from their old one. */
final class Chains {
    /** Values may hand on to one another, as in a Fibonacci sequence. Rounds through more than this many are ignored. */
    private static final int LONGEST_ROUND = 4;

    private Chains() {}

    static Catalogue.InnerLoop describe(Body body, Body.Span loop) {
        var flow = new Flow(body, loop);
        Map<Term, Value> written = flow.writtenOnReturnTo(loop.head());
        var sources = new HashMap<Term, Map<Term, Integer>>();
        written.forEach((place, value) -> sources.put(place.inNextIteration(), value.paths()));
        int chains = 0;
        int longest = 0;
        int first = loop.end();
        for (Term place : written.keySet()) {
            int operations = operationsPerIteration(place.inNextIteration(), sources);
            if (operations > 0) {
                chains++;
                longest = Math.max(longest, operations);
                first = Math.min(first, flow.firstWriteTo(place));
            }
        }
        boolean vector = body.elements.subList(loop.head(), loop.end()).stream()
                .anyMatch(element -> element instanceof InvokeInstruction invoke && new Call(invoke).onVector());
        int line = body.lineAt(chains > 0 ? first : firstStatement(body, loop));
        return new Catalogue.InnerLoop(line, body.testsFirst(loop), chains, longest, vector);
    }

    /** Follows a place's sources back, an iteration at a time, and sees how long the ways are that return to it. */
    private static int operationsPerIteration(Term place, Map<Term, Map<Term, Integer>> sources) {
        int most = 0;
        Map<Term, Integer> reached = Map.of(place, 0);
        for (int iterations = 1; iterations <= LONGEST_ROUND; iterations++) {
            var earlier = new HashMap<Term, Integer>();
            reached.forEach((via, soFar) -> sources.getOrDefault(via, Map.of())
                    .forEach((source, length) -> earlier.merge(source, soFar + length, Math::max)));
            most = Math.max(most, Math.ceilDiv(earlier.getOrDefault(place, 0), iterations));
            reached = earlier;
        }
        return most;
    }

    /** The first line after the loop's test, passing over the hidden load that a for-each loop starts with. */
    private static int firstStatement(Body body, Body.Span loop) {
        boolean tested = !body.testsFirst(loop);
        for (int at = loop.head(); at <= loop.end(); at++) {
            if (body.elements.get(at) instanceof BranchInstruction jump) {
                tested |= !loop.contains(body.positionOf(jump.target()));
            } else if (tested && body.elements.get(at) instanceof LineNumber) {
                return at;
            }
        }
        return loop.head() + 1;
    }
}

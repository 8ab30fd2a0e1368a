package dev.rafter.worker.count.census;

import java.lang.classfile.instruction.InvokeInstruction;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A lambda that a library calls once for each element, so that it is the body of a loop which the kernel does not show.
 *
 * @param call the one that is given the lambda
 * @param counts whether its elements are the numbers of a range, in order
 * @param folds whether each result comes back as the next call's first argument
 */
record Callback(Node call, Program.Lambda lambda, boolean counts, boolean folds) {
    private static final Pattern ON_ELEMENTS = Pattern.compile(
            "(Int|Long|Double)?Stream\\.(forEach.*|map(To\\w+)?|filter|peek|reduce)|\\w*(List|Set|Collection|Iterable)\\.forEach");
    private static final Pattern ON_INDICES = Pattern.compile("Arrays\\.(parallelS|s)etAll");
    private static final Pattern RANGES = Pattern.compile("\\w+Stream\\.range.*");
    private static final Pattern MODES = Pattern.compile("\\w+Stream\\.(parallel|sequential|unordered)");

    /** A method that is also called in another way is left out, since its count is not the loop's. */
    static List<Callback> findIn(Facts facts) {
        Program program = facts.program();
        return program.nodes()
                .filter(node -> program.calls(node, ON_ELEMENTS) || program.calls(node, ON_INDICES))
                .flatMap(call -> lambdaOf(call, facts).stream()
                        .map(lambda -> new Callback(
                                call,
                                lambda,
                                program.calls(call, ON_INDICES) || isOnRange(call, facts),
                                lambda.body().parameters.size()
                                                - lambda.creation().operands.size()
                                        == 2)))
                .filter(callback -> program.callers(callback.body()).isEmpty())
                .toList();
    }

    Routine body() {
        return lambda.body();
    }

    /** The lambda's instructions, and the later calls of its stream, whose work is part of the same loop. */
    List<Node> nodes() {
        return Stream.concat(body().nodes.stream(), laterCalls(call)).toList();
    }

    private static Stream<Node> laterCalls(Node call) {
        return call.routine.nodes.stream()
                .filter(next -> next.instruction instanceof InvokeInstruction invoke
                        && invoke.owner().asInternalName().startsWith("java/util/stream/")
                        && next.only(0).equals(Optional.of(call)))
                .flatMap(next -> Stream.concat(Stream.of(next), laterCalls(next)));
    }

    private static Optional<Program.Lambda> lambdaOf(Node call, Facts facts) {
        List<Program.Lambda> all = facts.program().lambdas;
        return facts.arithmetic()
                .origin(call, call.operands.size() - 1)
                .flatMap(origin -> all.stream()
                        .filter(lambda -> lambda.creation().equals(origin))
                        .findAny())
                .filter(lambda -> all.stream()
                                .filter(other -> other.body().equals(lambda.body()))
                                .count()
                        == 1);
    }

    private static boolean isOnRange(Node call, Facts facts) {
        return call.only(0)
                .filter(stream -> facts.program().calls(stream, RANGES)
                        || (facts.program().calls(stream, MODES) && isOnRange(stream, facts)))
                .isPresent();
    }
}

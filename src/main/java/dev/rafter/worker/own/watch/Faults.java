package dev.rafter.worker.own.watch;

import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import dev.rafter.worker.own.hooks.Host;
import dev.rafter.worker.subject.KernelLoader;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words what a user's kernel threw, at its line. */
public final class Faults {
    private Faults() {}

    /** Thrown into the kernel to end it. It is an {@link Error} so that a {@code catch (Exception e)} lets it pass. */
    static final class Refusal extends Error {
        private static final long serialVersionUID = 1;

        Refusal(String sentence) {
            super(sentence);
        }
    }

    /** Empty when the user's code has no part in it. */
    public static Optional<Problem> of(Throwable thrown) {
        if (thrown instanceof Problem problem) {
            return Optional.of(problem);
        }
        // Pools, streams and class initialisers wrap the fault, whose own line is the one to show.
        List<Throwable> causes = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .toList()
                .reversed();
        int line = causes.stream()
                .mapToInt(Faults::lineOf)
                .filter(each -> each > 0)
                .findFirst()
                .orElse(0);
        Throwable cause = causes.getFirst();
        return line == 0 && !(cause instanceof VirtualMachineError)
                ? Optional.empty()
                : Optional.of(placed(sentence(cause), line));
    }

    static Problem placed(String sentence, int line) {
        return (line == 0
                        ? Problem.failed("lab.as-said", sentence)
                        : Problem.failed("own.at-line", Integer.toString(line), sentence))
                .at(line);
    }

    /** The innermost of the user's lines, or zero. */
    static int lineOf(StackTraceElement[] stack) {
        return lines(stack).findFirst().orElse(0);
    }

    static boolean isOwn(StackTraceElement frame) {
        return KernelLoader.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
    }

    /** A stack overflows at any line, but the one to blame is the one that fills it. */
    private static int lineOf(Throwable thrown) {
        List<Integer> lines = lines(thrown.getStackTrace()).boxed().toList();
        return thrown instanceof StackOverflowError
                ? lines.stream()
                        .distinct()
                        .max(Comparator.comparingInt(line -> Collections.frequency(lines, line)))
                        .orElse(0)
                : lineOf(thrown.getStackTrace());
    }

    private static IntStream lines(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(Faults::isOwn).mapToInt(StackTraceElement::getLineNumber);
    }

    private static String sentence(Throwable thrown) {
        String message = Console.excerpt(Objects.requireNonNullElse(thrown.getMessage(), ""), 300)
                .strip()
                .replaceFirst("\\.$", "");
        return switch (thrown) {
            case Refusal _ -> String.valueOf(thrown.getMessage());
            case Host.Exit exit -> Messages.get("own.fault.exit", Integer.toString(exit.status()));
            case StackOverflowError _ -> Messages.get("own.fault.recursion");
            case OutOfMemoryError _ when message.contains("native thread") -> Messages.get("own.fault.many-threads");
            case OutOfMemoryError _ ->
                Messages.get("own.fault.memory", Units.size((double)
                        Runtime.getRuntime().maxMemory()));
            case ArrayIndexOutOfBoundsException _
            when message.endsWith(" length 0")
                    && Arrays.stream(thrown.getStackTrace())
                            .limit(1)
                            .anyMatch(frame -> frame.getMethodName().equals("main")) ->
                Messages.get("own.fault.no-arguments", message);
            default ->
                Messages.get(
                        "own.fault.threw",
                        thrown.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message));
        };
    }
}

package dev.rafter.worker.count.census;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls at which a kernel's work splits among threads, or comes together again. */
enum Fork {
    /** The caller takes a share, and returns when all are done. */
    TEAM("Team\\.split"),
    /** Small pieces go to whichever thread is free, until all are done. */
    STREAM(Library.TERMINALS.pattern() + "|Arrays\\.parallel(SetAll|Prefix)|ForkJoinPool\\.invoke"
            + "|(ForkJoinTask|Recursive\\w+)\\.invoke(All)?"),
    /** Tasks go to a pool, and the caller waits for them. */
    BATCH("(\\w*Executor(Service)?|ForkJoinPool)\\.invoke(All|Any)"),
    /** One task goes to a pool. */
    TASK(
            "(\\w*Executor(Service)?|ForkJoinPool|\\w*CompletionService)\\.(submit|execute)|CompletableFuture\\.(run|supply)Async"),
    SUBTASK("(ForkJoinTask|Recursive\\w+)\\.fork"),
    THREAD("Thread(\\.Builder.*)?\\.start(VirtualThread)?"),
    /** Waits for one thread or task. */
    JOIN("(Thread|\\w*Future(Task)?|ForkJoinTask|Recursive\\w+)\\.(join|get)"),
    /** Waits for all of them, or has the next join do so. */
    JOIN_ALL("(\\w*Executor(Service)?|ForkJoinPool)\\.(awaitTermination|close)|CountDownLatch\\.await"),
    GATHER("CompletableFuture\\.allOf");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern calls;

    Fork(String calls) {
        this.calls = Pattern.compile(calls);
    }

    static Optional<Fork> of(Call call) {
        return Stream.of(values()).filter(fork -> call.is(fork.calls)).findFirst();
    }

    boolean waits() {
        return this == TEAM || this == STREAM || this == BATCH;
    }

    boolean starts() {
        return this != JOIN && this != JOIN_ALL && this != GATHER;
    }
}

package dev.rafter.ui.desk;

import dev.rafter.lab.Background;
import dev.rafter.text.Problem;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Slow work that measures nothing, such as reading a file. It neither waits for the jobs nor stops with them. */
public final class Chores implements AutoCloseable {
    private final Background background = new Background();
    private final Executor front;

    @FunctionalInterface
    public interface Chore<T> {
        T get() throws InterruptedException;
    }

    public Chores(Executor front) {
        this.front = front;
    }

    /** Chores are done in order. Their result, or their failure, comes back on the JavaFX thread. */
    public <T> void submit(Chore<T> chore, Consumer<T> then, Consumer<String> otherwise) {
        background.submit(
                () -> {
                    T result = chore.get();
                    front.execute(() -> then.accept(result));
                },
                outcome -> {
                    if (outcome instanceof Background.Outcome.Failed(Problem problem)) {
                        front.execute(() -> otherwise.accept(problem.getMessage()));
                    }
                });
    }

    @Override
    public void close() {
        background.close();
    }
}

package dev.rafter.ui.desk;

import dev.rafter.lab.Background;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.time.Duration;
import java.util.concurrent.Executor;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The queue of measurements, as the window sees it. */
public final class Jobs implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(300);

    private final Background background = new Background();
    private final Executor front;
    private final Notices notices;
    private final IntegerProperty unfinished = new SimpleIntegerProperty();
    private final BooleanBinding busy = unfinished.greaterThan(0);
    private final ObjectProperty<Activity> activity = new SimpleObjectProperty<>(idle("ui.status.ready"));
    private final Throttle<Activity> progress;
    private volatile String lastReport = "";
    private volatile Runnable paused = () -> {};

    /** What is being done, and how much of it, from 0 to 1. */
    public record Activity(String words, double fraction) {}

    Jobs(Executor front, Notices notices) {
        this.front = front;
        this.notices = notices;
        progress = new Throttle<>(PERIOD, front, activity::set);
    }

    public BooleanBinding busy() {
        return busy;
    }

    public ReadOnlyIntegerProperty unfinished() {
        return unfinished;
    }

    public ReadOnlyObjectProperty<Activity> activity() {
        return activity;
    }

    /** Has something done on the lab's thread before each job and after each timing, when it disturbs no worker. */
    public void inPauses(Runnable work) {
        paused = work;
    }

    /** After a change of language. A job's next report comes in the new one anyway. */
    void reword() {
        if (!busy.get()) {
            activity.set(idle("ui.status.ready"));
        }
    }

    /** Ends the job that is running and those that wait. */
    public void stop() {
        background.stop();
    }

    @Override
    public void close() {
        background.close();
    }

    /** {@code whenOver} runs on the JavaFX thread, however the work ended. */
    void submit(Background.Work work, Runnable whenOver) {
        if (!busy.get()) {
            lastReport = "";
            activity.set(idle("ui.status.starting"));
        }
        unfinished.set(unfinished.get() + 1);
        Background.Work afterPause = () -> {
            pause();
            work.run();
        };
        background.submit(afterPause, outcome -> {
            progress.drop();
            front.execute(() -> {
                if (outcome instanceof Background.Outcome.Failed(Problem problem)) {
                    notices.fail(problem.getMessage());
                }
                unfinished.set(unfinished.get() - 1);
                boolean stopped = outcome instanceof Background.Outcome.Stopped;
                activity.set(busy.get() ? idle("ui.status.starting") : stopped ? stopped() : idle("ui.status.ready"));
                whenOver.run();
            });
        });
    }

    /** Called by the job, on its own thread. */
    void pause() {
        paused.run();
    }

    /** Called by the job, on its own thread. */
    void report(String words, double fraction) {
        lastReport = words;
        progress.offer(new Activity(words, fraction));
    }

    /** The last report stays in sight: after an endless loop, it names the line. */
    private Activity stopped() {
        return lastReport.isEmpty()
                ? idle("ui.status.stopped")
                : new Activity(Messages.get("ui.status.stopped-at", lastReport), 0);
    }

    private static Activity idle(String key) {
        return new Activity(Messages.get(key), 0);
    }
}

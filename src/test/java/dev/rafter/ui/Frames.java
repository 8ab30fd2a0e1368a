package dev.rafter.ui;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import org.testfx.api.FxRobot;

/** An animation anywhere in the process, even of a node that has gone, makes frames in every scene. */
public final class Frames {
    private Frames() {}

    /** Whether a moment with no frame comes. Only a scene that never rests waits for all of the tries. */
    public static boolean cease(FxRobot robot, Scene scene) {
        var frames = new AtomicInteger();
        robot.interact(() -> scene.addPostLayoutPulseListener(frames::incrementAndGet));
        return IntStream.range(0, 40).anyMatch(_ -> {
            frames.set(0);
            robot.sleep(300);
            return frames.get() == 0;
        });
    }
}

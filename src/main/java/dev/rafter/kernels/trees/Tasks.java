package dev.rafter.kernels.trees;

import dev.rafter.api.Team;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares out tasks of unequal length: each thread takes the next one when it is free. */
public final class Tasks {
    /** One of the numbered tasks, done by one member of the team. */
    @FunctionalInterface
    public interface Task {
        void run(int member, int number);
    }

    private Tasks() {}

    /** Returns when all of them are done. */
    public static void share(Team team, int count, Task task) {
        // Each member starts on the task of its own number, so one that wakes late still has a part.
        var next = new AtomicInteger(team.size());
        team.split(team.size(), (member, _, _) -> {
            for (int number = member; number < count; number = next.getAndIncrement()) {
                task.run(member, number);
            }
        });
    }
}

package dev.rafter.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One load or store in a step's source, and the traffic that it causes in one invocation, over all threads.
 *
 * @param array the name of the variable or field that is indexed, when it can be told
 * @param accessBytes the width of one access: an element, or a whole vector
 * @param strideBytes the commonest distance from one access to the next; null when there is no common one
 * @param bytes at L1 what it asks for; at each further level the lines that it has fetched from there, plus the
 *     write-backs of the lines that it made dirty
 * @param usedBytes for the levels beyond L1, the part of {@code bytes} that any access touched before the line left
 *     the nearer level again
 */
public record Site(
        int line,
        @Nullable String array,
        boolean store,
        boolean vector,
        int accessBytes,
        double accesses,
        @Nullable Long strideBytes,
        Map<Level, Double> bytes,
        Map<Level, Double> usedBytes,
        @Nullable Habits habits) {
    public Site {
        bytes = Frozen.sorted(bytes);
        usedBytes = Frozen.sorted(usedBytes);
    }

    public Site(
            int line,
            @Nullable String array,
            boolean store,
            boolean vector,
            int accessBytes,
            double accesses,
            @Nullable Long strideBytes,
            Map<Level, Double> bytes,
            Map<Level, Double> usedBytes) {
        this(line, array, store, vector, accessBytes, accesses, strideBytes, bytes, usedBytes, null);
    }

    public Habits habitsOrPlain() {
        return habits == null ? Habits.PLAIN : habits;
    }

    public double conflictsAt(Level level) {
        return Math.min(bytesAt(level), habitsOrPlain().conflictBytes().getOrDefault(level, 0.0));
    }

    Site withoutConflictsAt(Level level) {
        if (habits == null || conflictsAt(level) == 0) {
            return this;
        }
        double left = bytesAt(level) - conflictsAt(level);
        return new Site(
                line,
                array,
                store,
                vector,
                accessBytes,
                accesses,
                strideBytes,
                Frozen.with(bytes, level, left),
                Frozen.with(usedBytes, level, Math.min(left, bytesAt(level) - wastedAt(level))),
                new Habits(
                        habits.irregularShare(),
                        Frozen.with(habits.conflictBytes(), level, 0.0),
                        habits.falselySharedStores(),
                        habits.sharedStores()));
    }

    public double bytesAt(Level level) {
        return bytes.getOrDefault(level, 0.0);
    }

    /** The bytes that came along in a cache line and were never touched. */
    public double wastedAt(Level level) {
        return Math.max(0, bytesAt(level) - usedBytes.getOrDefault(level, bytesAt(level)));
    }
}

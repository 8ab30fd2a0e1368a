package dev.rafter.worker.own.flow;

import java.lang.classfile.ClassModel;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one call of a kernel does with its data. A <em>place</em> is named as a column is: {@code c}, {@code grid.cells},
 * or the name of an argument. Where the code is too tangled to follow, everything steers and nothing feeds.
 */
public final class Dataflow {
    /** The place of a picked method's return value. */
    public static final String RETURNED = "return";

    /** The place of all that is printed. */
    public static final String PRINTED = "System.out";

    /** Marks a value that came from one element of an array, outside any loop. It says little of the others. */
    static final String GLIMPSE = "~";

    /** Starts the place of an object that the call itself creates. */
    static final String FRESH = "+";

    private final Map<String, Set<String>> flows = new HashMap<>();
    private final Set<String> steering = new HashSet<>();
    private final Set<String> read = new HashSet<>();
    private final Set<String> written = new HashSet<>();
    private final Set<String> writtenFirst = new HashSet<>();
    private final Set<String> alternating = new HashSet<>();
    private final Set<String> published = new HashSet<>();
    private boolean lost;

    private Dataflow() {}

    /** {@code entry} is the method that is called, as loaded from these classes. */
    public static Dataflow of(List<ClassModel> classes, String mainClass, Method entry) {
        var flow = new Dataflow();
        try {
            new Calls(classes, mainClass, flow).enter(entry);
        } catch (Calls.TooTangled e) {
            flow.lost = true;
        }
        return flow;
    }

    /** Whether a column's values can decide a branch, the size of an array, or how long a library call takes. */
    public boolean steers(String column) {
        return lost
                || reached(column, true).stream()
                        .anyMatch(place -> steering.stream().anyMatch(other -> overlap(place, other)));
    }

    /** Whether the values of one column go into those of another. */
    public boolean feeds(String column, String other) {
        return !lost
                && reached(column, false).stream().anyMatch(place -> !overlap(place, column) && overlap(place, other));
    }

    /** Whether the code comes to a write of the column before it comes to a read. */
    public boolean writesFirst(String column) {
        return writtenFirst.stream().anyMatch(place -> overlap(place, column));
    }

    /** Whether it is one of several buffers that only local variables tell apart, so that any may hold the last result. */
    public boolean takesTurns(String column) {
        return alternating.contains(column) && !published.contains(column);
    }

    /** Whether anything that it computes can outlast the call. */
    public boolean leavesAnything() {
        return lost || written.stream().anyMatch(place -> !place.startsWith(FRESH));
    }

    void read(Set<String> places) {
        read.addAll(places);
    }

    /** A reference to one of these is stored in a field, or returned. */
    void publish(Set<String> places) {
        published.addAll(places);
    }

    void write(Set<String> sources, Set<String> targets) {
        if (targets.stream().filter(place -> !place.startsWith(FRESH)).count() > 1) {
            alternating.addAll(targets);
        }
        for (String target : targets) {
            if (written.add(target) && !read.contains(target)) {
                writtenFirst.add(target);
            }
        }
        sources.forEach(
                source -> flows.computeIfAbsent(source, _ -> new HashSet<>()).addAll(targets));
    }

    void steer(Set<String> places) {
        places.forEach(place -> steering.add(place.replace(GLIMPSE, "")));
    }

    private Set<String> reached(String column, boolean glimpses) {
        var reached = new HashSet<>(Set.of(column));
        for (var waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            String place = waiting.remove();
            flows.forEach((source, targets) -> {
                if (overlap(glimpses ? source.replace(GLIMPSE, "") : source, place)) {
                    targets.stream()
                            .map(target -> glimpses ? target : within(target, source, place))
                            .filter(reached::add)
                            .forEach(waiting::add);
                }
            });
        }
        return reached;
    }

    /** When a new object is stored, each of its fields goes to that field of the target, and not to all of them. */
    private static String within(String target, String source, String place) {
        return source.startsWith(FRESH) && place.startsWith(source + ".")
                ? field(target, place.substring(place.lastIndexOf('.') + 1))
                : target;
    }

    /** The place of an object's field. Cutting names short ends the descent into a list or a tree. */
    static String field(String object, String name) {
        return object.isEmpty() ? name : object.replaceFirst("^([^.]*\\.[^.]*)\\..*", "$1") + "." + name;
    }

    /** One lies within the other, or they are the same field of two nodes of a list or a tree. */
    private static boolean overlap(String first, String second) {
        if ((first + ".").startsWith(second + ".") || second.startsWith(first + ".")) {
            return true;
        }
        int dot = first.indexOf('.');
        return dot > 0
                && second.startsWith(first.substring(0, dot + 1))
                && second.endsWith(first.substring(first.lastIndexOf('.')));
    }
}

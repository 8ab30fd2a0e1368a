package dev.rafter.lesson;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A figure that a lesson names, such as {@code machine.dram} or {@code tiles.speed-up.naive}.
 *
 * @param of {@link #MACHINE}, or the name of a measurement
 * @param field empty for the thing itself
 * @param argument the other run of a speed-up, or the id of a finding; otherwise empty
 */
public record Quote(String of, String field, String argument, Kind kind) {
    static final String MACHINE = "machine";

    /** What a figure is good for. Any can be asked whether it is there. */
    public enum Kind {
        /** Words, or a number with a unit: only for quoting. */
        TEXT,
        /** Only for {@code @if}. */
        FLAG,
        NUMBER,
        /** A number that is compared with a percentage. */
        SHARE
    }

    /** As it is written. */
    public String name() {
        return Stream.of(of, field, argument).filter(part -> !part.isEmpty()).collect(Collectors.joining("."));
    }
}

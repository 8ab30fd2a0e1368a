package dev.rafter.lesson;

import dev.rafter.model.Source;

/** A command that waits for the user. The rest of its page stays hidden until then. */
public sealed interface Stop extends Part permits Measure, Stop.Answer, Stop.Template, Stop.Open {
    enum Tool {
        OCCUPANCY,
        PRESENT,
        /** Present, with Guess first. */
        GUESS
    }

    /** Its number is its place among the lesson's stops, which tells it from another that is written alike. */
    record Answer(int number) implements Stop {}

    record Template(int number, Source source) implements Stop {}

    record Open(int number, Tool tool) implements Stop {}
}

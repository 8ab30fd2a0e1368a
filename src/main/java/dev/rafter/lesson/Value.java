package dev.rafter.lesson;

import dev.rafter.text.Units;
import java.util.Optional;

/** What a figure comes to. Unknown is neither zero nor false. */
sealed interface Value {
    record Known(String text, double number) implements Value {}

    enum None implements Value {
        /** The machine or the run has no such thing; of a flag, no. */
        ABSENT,
        /** It has not been measured. */
        UNKNOWN
    }

    static Value text(String text) {
        return new Known(text, Double.NaN);
    }

    static Value count(int count) {
        return new Known(Integer.toString(count), count);
    }

    static Value gain(double factor) {
        return new Known(Units.gain(factor), factor);
    }

    static Value share(double fraction) {
        return new Known(Units.percent(fraction), fraction);
    }

    static Value flag(boolean set) {
        return set ? text("") : None.ABSENT;
    }

    static Value of(Optional<Value> value) {
        return value.orElse(None.ABSENT);
    }
}

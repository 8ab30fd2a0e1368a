package dev.rafter.lesson;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** How one figure is read from a machine or a result. */
record Field<T>(Quote.Kind kind, Function<T, Value> read) {
    static <T> Field<T> text(Function<T, Optional<String>> read) {
        return new Field<>(Quote.Kind.TEXT, of -> Value.of(read.apply(of).map(Value::text)));
    }

    static <T> Field<T> number(Function<T, Optional<Value>> read) {
        return new Field<>(Quote.Kind.NUMBER, of -> Value.of(read.apply(of)));
    }

    static <T> Field<T> share(Function<T, Optional<Double>> read) {
        return new Field<>(Quote.Kind.SHARE, of -> Value.of(read.apply(of).map(Value::share)));
    }

    static <T> Field<T> flag(Predicate<T> set) {
        return new Field<>(Quote.Kind.FLAG, of -> Value.flag(set.test(of)));
    }

    /** Unknown for as long as it is not {@code measured}. */
    Field<T> once(Predicate<T> measured) {
        return new Field<>(kind, of -> measured.test(of) ? read.apply(of) : Value.None.UNKNOWN);
    }
}

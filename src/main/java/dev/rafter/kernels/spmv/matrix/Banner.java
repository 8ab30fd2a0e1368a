package dev.rafter.kernels.spmv.matrix;

import dev.rafter.kernels.input.Input;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The first line of a Matrix Market file, such as {@code %%MatrixMarket matrix coordinate real general}. */
record Banner(Format format, Field field, Symmetry symmetry) {
    private enum Kind {
        MATRIX
    }

    enum Format {
        COORDINATE,
        ARRAY
    }

    enum Field {
        REAL,
        DOUBLE,
        INTEGER,
        /** SciPy writes this. */
        UNSIGNED_INTEGER,
        PATTERN
    }

    enum Symmetry {
        GENERAL,
        SYMMETRIC,
        SKEW_SYMMETRIC
    }

    static Banner read(Input input) {
        String line = input.next();
        while (line != null && line.isBlank()) {
            line = input.next();
        }
        if (line == null) {
            throw input.refusalAt(0, "kernel.spmv.input.empty");
        }
        var words = new Fields(input);
        words.cut(line.replaceFirst("^\\s*%+", ""));
        if (words.count() != 5 || !words.text(0).equalsIgnoreCase("MatrixMarket")) {
            throw input.refusal("kernel.spmv.input.no-banner");
        }
        if (words.text(3).equalsIgnoreCase("complex") || words.text(4).equalsIgnoreCase("hermitian")) {
            throw input.refusal("kernel.spmv.input.complex", words.text(3) + " " + words.text(4));
        }
        named(input, words.text(1), Kind.values());
        var banner = new Banner(
                named(input, words.text(2), Format.values()),
                named(input, words.text(3), Field.values()),
                named(input, words.text(4), Symmetry.values()));
        if (banner.field == Field.PATTERN
                && (banner.format == Format.ARRAY || banner.symmetry == Symmetry.SKEW_SYMMETRIC)) {
            throw input.refusal("kernel.spmv.input.pattern", words.text(banner.format == Format.ARRAY ? 2 : 4));
        }
        return banner;
    }

    /** Whether only one triangle is listed. */
    boolean mirrored() {
        return symmetry != Symmetry.GENERAL;
    }

    private static <E extends Enum<E>> E named(Input input, String word, E[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> spelled(choice).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> input.refusal(
                        "kernel.spmv.input.unknown-word",
                        word,
                        Arrays.stream(choices).map(Banner::spelled).collect(Collectors.joining(", "))));
    }

    private static String spelled(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

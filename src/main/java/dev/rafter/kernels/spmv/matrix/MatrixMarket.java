package dev.rafter.kernels.spmv.matrix;

import dev.rafter.kernels.input.Input;
import dev.rafter.kernels.spmv.matrix.Banner.Field;
import dev.rafter.kernels.spmv.matrix.Banner.Format;
import dev.rafter.kernels.spmv.matrix.Banner.Symmetry;

/** Reads a real matrix from a Matrix Market file, and mirrors one of which only a triangle is listed. */
public final class MatrixMarket {
    /** What a run holds at its fullest: the entries as they came, by rows, by columns, and reordered. */
    private static final double BYTES_PER_ENTRY = 48;

    /** The vectors, their copies in the new order, the orders and the check. */
    private static final double BYTES_PER_ROW_OR_COLUMN = 48;

    private final Input input;
    private final Banner banner;
    private final Fields fields;
    private final int rows;
    private final int columns;
    private final int promised;
    private final Triplets.Builder entries;
    private int listed;

    /** The sign of row − column in the entries off the diagonal; zero until there is one. */
    private int triangle;

    private double magnitude;

    /** Reads up to the line of sizes. */
    private MatrixMarket(Input input) {
        this.input = input;
        banner = Banner.read(input);
        fields = new Fields(input);
        boolean array = banner.format() == Format.ARRAY;
        if (!fields.next()) {
            throw input.refusal("kernel.spmv.input.no-sizes");
        }
        if (fields.count() != (array ? 2 : 3)) {
            throw input.refusal(array ? "kernel.spmv.input.array-sizes" : "kernel.spmv.input.coordinate-sizes");
        }
        double height = fields.whole(0), width = fields.whole(1);
        if (height == 0 || width == 0) {
            throw input.refusal("kernel.spmv.input.no-rows");
        }
        if (banner.mirrored() && height != width) {
            throw input.refusal("kernel.spmv.input.not-square", fields.text(0), fields.text(1));
        }
        double lines = !array
                ? fields.whole(2)
                : switch (banner.symmetry()) {
                    case GENERAL -> height * width;
                    case SYMMETRIC -> height * (height + 1) / 2;
                    case SKEW_SYMMETRIC -> height * (height - 1) / 2;
                };
        double most = banner.mirrored() ? 2 * lines : lines;
        input.requireRoom(BYTES_PER_ENTRY * most + BYTES_PER_ROW_OR_COLUMN * (height + width));
        if (Math.max(most, Math.max(height, width)) > Triplets.MOST) {
            throw input.refusal("kernel.spmv.input.beyond-indices", Triplets.MOST);
        }
        rows = (int) height;
        columns = (int) width;
        promised = (int) lines;
        entries = new Triplets.Builder(rows, columns, 0, (int) most);
    }

    public static Triplets read(Input input) {
        return new MatrixMarket(input).body();
    }

    private Triplets body() {
        switch (banner.format()) {
            case COORDINATE -> coordinates();
            case ARRAY -> array();
        }
        if (fields.next()) {
            throw input.refusal("kernel.spmv.input.too-many", promised);
        }
        fields.requireClearCommas();
        return entries.build();
    }

    private void coordinates() {
        boolean pattern = banner.field() == Field.PATTERN;
        while (listed < promised) {
            nextEntry(pattern ? 2 : 3, pattern ? "kernel.spmv.input.pattern-entry" : "kernel.spmv.input.entry");
            add(
                    index(0, rows, "kernel.spmv.input.row-outside"),
                    index(1, columns, "kernel.spmv.input.column-outside"),
                    pattern ? 1 : value(2));
        }
    }

    /** Column by column; of a mirrored matrix, only the lower triangle. */
    private void array() {
        for (int j = 0; j < columns; j++) {
            int top = switch (banner.symmetry()) {
                case GENERAL -> 0;
                case SYMMETRIC -> j;
                case SKEW_SYMMETRIC -> j + 1;
            };
            for (int i = top; i < rows; i++) {
                nextEntry(1, "kernel.spmv.input.array-entry");
                add(i, j, value(0));
            }
        }
    }

    private void nextEntry(int wanted, String otherwise) {
        if (!fields.next()) {
            throw input.refusal("kernel.spmv.input.too-few", listed, promised);
        }
        if (fields.count() != wanted) {
            throw input.refusal(otherwise, fields.count());
        }
        listed++;
    }

    private int index(int field, int limit, String otherwise) {
        double index = fields.whole(field);
        if (index < 1 || index > limit) {
            throw input.refusal(otherwise, fields.text(field), Integer.toString(limit));
        }
        return (int) index - 1;
    }

    private double value(int field) {
        double value = fields.real(field);
        if (banner.field() == Field.INTEGER && value != Math.rint(value)) {
            throw input.refusal("kernel.spmv.input.not-integer", fields.text(field));
        }
        // While this stays finite, so does every sum of the product, mirrored entries included.
        magnitude += 2 * Math.abs(value);
        if (Double.isInfinite(magnitude)) {
            throw input.refusal("kernel.spmv.input.overflow");
        }
        return value;
    }

    private void add(int i, int j, double value) {
        boolean skew = banner.symmetry() == Symmetry.SKEW_SYMMETRIC;
        if (skew && i == j && value != 0) {
            throw input.refusal("kernel.spmv.input.skew-diagonal");
        }
        entries.add(i, j, value);
        if (banner.mirrored() && i != j) {
            // Mirroring a file that lists both triangles would silently double them.
            if (triangle == Integer.signum(j - i)) {
                throw input.refusal("kernel.spmv.input.both-triangles");
            }
            triangle = Integer.signum(i - j);
            entries.add(j, i, skew ? -value : value);
        }
    }
}

package dev.rafter.kernels.bigmul;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import java.util.Arrays;

/**
 * The pieces of a product are the convolution of the operands' pieces, and a Fourier transform turns that into one short
 * product for each point. The transform is taken modulo 2^N + 1, where it is exact and needs only sums and shifts.
 */
public final class SchoenhageStrassen implements Solver<long[]> {
    final int points;
    final int piece;
    final long[] product;

    private final long[] a;
    private final long[] b;
    private final long[][] x;
    private final long[][] y;
    private final FermatRing ownRing;

    public SchoenhageStrassen(Operands operands, Team team) {
        Cut cut = Cut.of(operands.limbs());
        points = cut.points();
        piece = cut.piece();
        a = Arrays.copyOf(operands.a(), points / 2 * piece);
        b = Arrays.copyOf(operands.b(), points / 2 * piece);
        product = new long[2 * operands.limbs()];
        x = new long[points][cut.ring() + 1];
        y = new long[points][cut.ring() + 1];
        ownRing = new FermatRing(cut.ring());
    }

    @Override
    public void run() {
        spread(ownRing, 0, points / 2);
        convolve(ownRing, 0, points / 2);
        convolve(ownRing, points / 2, points / 2);
        inverse(ownRing, points, 0, points / 2);
        reduce(ownRing, 0, points);
        gather(0, points);
    }

    /** Cuts the operands up. The upper half of the points is zero, so the transform's first stage is only a shift. */
    void spread(FermatRing ring, int from, int to) {
        for (int j = from; j < to; j++) {
            System.arraycopy(a, j * piece, x[j], 0, piece);
            System.arraycopy(b, j * piece, y[j], 0, piece);
            Arrays.fill(x[j], piece, x[j].length, 0);
            Arrays.fill(y[j], piece, y[j].length, 0);
            ring.turn(x[points / 2 + j], x[j], j, points);
            ring.turn(y[points / 2 + j], y[j], j, points);
        }
    }

    /** Transforms, multiplies and transforms back. Finishing one half before the other keeps it in the cache. */
    void convolve(FermatRing ring, int first, int size) {
        if (size == 1) {
            ring.multiply(x[first], y[first], points);
            return;
        }
        forward(ring, size, first / 2, (first + size) / 2);
        convolve(ring, first, size / 2);
        convolve(ring, first + size / 2, size / 2);
        inverse(ring, size, first / 2, (first + size) / 2);
    }

    /** Some of the butterflies of the stage that halves each transform of {@code size} points. */
    void forward(FermatRing ring, int size, int from, int to) {
        for (int fly = from; fly < to; fly++) {
            int j = fly & (size / 2 - 1), at = 2 * fly - j;
            ring.forward(x[at], x[at + size / 2], j, size);
            ring.forward(y[at], y[at + size / 2], j, size);
        }
    }

    void inverse(FermatRing ring, int size, int from, int to) {
        for (int fly = from; fly < to; fly++) {
            int j = fly & (size / 2 - 1), at = 2 * fly - j;
            ring.inverse(x[at], x[at + size / 2], j, size);
        }
    }

    void reduce(FermatRing ring, int from, int to) {
        for (int point = from; point < to; point++) {
            ring.reduce(x[point]);
        }
    }

    /** A point is two pieces and a limb long, so three overlap in each piece of the product. Returns the carry. */
    long gather(int from, int to) {
        long carry = 0;
        for (int point = from; point < to && point * piece < product.length; point++) {
            int at = point * piece, count = Math.min(piece, product.length - at);
            if (point == 0) {
                System.arraycopy(x[0], 0, product, 0, count);
            } else {
                long incoming = carry + (point > 1 ? x[point - 2][2 * piece] : 0);
                carry = Limbs.add(product, at, x[point], 0, x[point - 1], piece, count)
                        + Limbs.ripple(product, at, at + count, incoming);
            }
        }
        return carry;
    }

    @Override
    public long[] result() {
        return product;
    }
}

package dev.rafter.kernels.bigmul;

/**
 * How Schönhage-Strassen cuts its operands up.
 *
 * @param points the length of the transform, a power of two. An operand fills at most half of them.
 * @param piece the limbs of an operand in each point
 * @param ring N / 64, for the modulus 2^N + 1
 */
public record Cut(int points, int piece, int ring) {
    /** The cut that should take least time. */
    public static Cut of(int limbs) {
        Cut best = into(2, limbs);
        for (int points = 4; points <= 2 * limbs; points *= 2) {
            Cut cut = into(points, limbs);
            best = cut.cost() < best.cost() ? cut : best;
        }
        return best;
    }

    /** N must hold a sum of products of two pieces, and 2N must divide among the points to give a root of unity. */
    static Cut into(int points, int limbs) {
        int piece = Math.ceilDiv(limbs, points / 2), unit = Math.max(1, points / (2 * Long.SIZE));
        return new Cut(points, piece, Math.ceilDiv(2 * piece + 1, unit) * unit);
    }

    /** In products of two limbs. A butterfly costs about four for each limb, and there are three transforms. */
    private double cost() {
        double butterflies = 1.5 * Integer.numberOfTrailingZeros(points);
        return points * (butterflies * 4 * (ring + 8) + product(ring));
    }

    private static double product(int limbs) {
        return limbs <= 32 ? limbs * (limbs + 12.0) : 3 * product(Math.ceilDiv(limbs, 2)) + 6.0 * limbs;
    }
}

package dev.rafter.worker.own.state;

/**
 * A column in a few numbers. Equal digests mean equal values, so a change is seen without keeping a copy.
 *
 * @param magnitude the sum of the finite values' magnitudes; zero for whole numbers
 * @param abnormal how many values are subnormal, infinite or NaN
 */
public record Digest(long size, long hash, long zeros, long abnormal, double magnitude) {
    public static Digest of(Column column) {
        boolean whole = column.kind() == Column.Kind.WHOLE;
        double leastNormal = column.kind() == Column.Kind.FLOAT ? Float.MIN_NORMAL : Double.MIN_NORMAL;
        long hash = 0;
        long zeros = 0;
        long abnormal = 0;
        double magnitude = 0;
        for (var values = column.iterator(); values.hasNext(); ) {
            long bits = values.nextLong();
            hash = Long.rotateLeft((hash ^ bits) * 0x9E3779B97F4A7C15L, 29) + 1;
            double size = whole ? 0 : Math.abs(Double.longBitsToDouble(bits));
            if (size >= leastNormal && size <= Double.MAX_VALUE) {
                magnitude += size;
            } else if (whole ? bits == 0 : size == 0) {
                zeros++;
            } else if (!whole) {
                abnormal++;
            }
        }
        return new Digest(column.size(), hash, zeros, abnormal, magnitude);
    }

    public boolean blank() {
        return zeros == size;
    }
}

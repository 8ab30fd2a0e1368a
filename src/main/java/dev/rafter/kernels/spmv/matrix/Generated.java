package dev.rafter.kernels.spmv.matrix;

import java.util.Locale;
import java.util.SplittableRandom;

/** The square matrices that stand in for a user's. Each has about {@link #PER_ROW} entries a row, and is the same every time. */
public enum Generated {
    /**
     * The points of a strip, each coupled to its neighbours: 4 in the first third, 24 in the last, and ever more between.
     * The points are numbered at random, so the structure is there but hidden, and entries come in no order of rows or columns.
     */
    MESH {
        @Override
        public Triplets matrix(int n) {
            var random = new SplittableRandom(SEED);
            int[] number = new int[n];
            for (int point = 0; point < n; point++) {
                int other = random.nextInt(point + 1);
                number[point] = number[other];
                number[other] = point;
            }
            int[] links = {0};
            eachLink(n, (_, _) -> links[0]++);
            var entries = new Triplets.Builder(n, n, n + 2 * links[0], Triplets.MOST);
            for (int point = 0; point < n; point++) {
                entries.add(number[point], number[point], value(random));
            }
            eachLink(n, (from, to) -> {
                entries.add(number[from], number[to], value(random));
                entries.add(number[to], number[from], value(random));
            });
            return entries.build();
        }
    },

    /** The diagonal and seven more on each side of it, row by row. */
    BANDED {
        @Override
        public Triplets matrix(int n) {
            var random = new SplittableRandom(SEED);
            int side = Math.min(PER_ROW / 2, n - 1);
            var entries = new Triplets.Builder(n, n, n * (2 * side + 1) - side * (side + 1), Triplets.MOST);
            for (int i = 0; i < n; i++) {
                for (int j = Math.max(0, i - side); j <= Math.min(n - 1, i + side); j++) {
                    entries.add(i, j, value(random));
                }
            }
            return entries.build();
        }
    },

    /** Entries anywhere, which no order brings together. */
    RANDOM {
        @Override
        public Triplets matrix(int n) {
            var random = new SplittableRandom(SEED);
            int count = n * Math.min(n, PER_ROW);
            var entries = new Triplets.Builder(n, n, count, Triplets.MOST);
            for (int k = 0; k < count; k++) {
                entries.add(random.nextInt(n), random.nextInt(n), value(random));
            }
            return entries.build();
        }
    };

    public static final int PER_ROW = 15;

    private static final long SEED = 2;

    /** Across and along the strip, to the later half of a point's neighbours in a square of 5 × 5, the nearest first. */
    private static final int[][] NEIGHBOURS = {
        {1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 0}, {0, 2}, {2, 1}, {-2, 1}, {1, 2}, {-1, 2}, {2, 2}, {-2, 2}
    };

    private static final int FEWEST_NEIGHBOURS = 2;

    private interface Link {
        void join(int from, int to);
    }

    public abstract Triplets matrix(int n);

    /** As a user types it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** One direction after another, so that a point's links lie far apart. */
    private static void eachLink(int n, Link link) {
        int width = (int) Math.ceil(Math.sqrt(n) / 2);
        for (int i = 0; i < NEIGHBOURS.length; i++) {
            int across = NEIGHBOURS[i][0], step = across + NEIGHBOURS[i][1] * width;
            // Each further direction starts a little further into the middle third.
            double into = (i - FEWEST_NEIGHBOURS + 0.5) / (NEIGHBOURS.length - FEWEST_NEIGHBOURS);
            int first = i < FEWEST_NEIGHBOURS ? 0 : (int) (n * (1 + into) / 3);
            for (int point = first, place = first % width; point < n && point + step < n; point++) {
                if (place + across >= 0 && place + across < width) {
                    link.join(point, point + step);
                }
                place = place + 1 == width ? 0 : place + 1;
            }
        }
    }

    /** Far from zero, so that the check misses no entry. */
    private static double value(SplittableRandom random) {
        return 0.5 + random.nextDouble();
    }
}

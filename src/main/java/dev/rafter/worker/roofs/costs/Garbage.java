package dev.rafter.worker.roofs.costs;

/** Allocates what dies young, but is stored first so that escape analysis cannot do without it. */
final class Garbage {
    private static final int ARRAY_LENGTH = 1 << 14;
    private static final int KEPT = 16;

    private record Pair(double x, double y) {}

    private final Object[] kept = new Object[KEPT];
    private final Trip objects = new Trip(this::objects, 1 << 15).warmedUp(64);
    private final Trip arrays = new Trip(count -> arrays(count, ARRAY_LENGTH), 16);

    Garbage() {
        new Trip(count -> arrays(count, 64), 1).warmedUp(64);
    }

    /**
     * Each round starts the young generation again, on pages that are mapped but in no cache, as a kernel's steady
     * state has them. It is short enough to stay on those pages.
     */
    void sample() {
        System.gc();
        objects.sample(0.001);
        arrays.sample(0.001);
    }

    double objectSeconds() {
        return objects.seconds();
    }

    double bytesPerSecond() {
        return ARRAY_LENGTH * Double.BYTES / arrays.seconds();
    }

    private void objects(int count) {
        Object[] ring = kept;
        for (int i = 0; i < count; i++) {
            ring[(i * 7) & (KEPT - 1)] = new Pair(i, count);
        }
    }

    private void arrays(int count, int length) {
        for (int i = 0; i < count; i++) {
            kept[i % KEPT] = new double[length];
        }
    }
}

package dev.rafter.worker.count.census;

/**
 * Work that one thread did in one go.
 *
 * @param work in bytecodes
 * @param block the one that has most of it
 * @param claims how often the thread helped itself to more
 */
record Piece(long work, int block, long claims) {
    static final Piece NONE = new Piece(0, 0, 0);

    Piece and(Piece other) {
        return new Piece(work + other.work, work >= other.work ? block : other.block, claims + other.claims);
    }
}

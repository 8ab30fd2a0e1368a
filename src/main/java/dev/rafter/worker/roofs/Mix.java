package dev.rafter.worker.roofs;

import dev.rafter.model.Level;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The read/write mixes of the memory roofs. No single one is best at every level: stores have ports of their own at
 * L1, and further out one core needs several streams to keep enough lines on their way.
 *
 * <p>Each works on {@code length} elements of its streams, which lie {@code gap} apart in one array. The data is integer
 * because integer SIMD operations take one cycle, and so never hold the loads back.
 */
enum Mix {
    /** s += a[i] */
    LOAD(1, 1, 0, 0) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            LongVector s0 = LongVector.zero(SPECIES), s1 = s0, s2 = s0, s3 = s0;
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += 4 * LANES) {
                    s0 = s0.add(at(data, i));
                    s1 = s1.add(at(data, i + LANES));
                    s2 = s2.add(at(data, i + 2 * LANES));
                    s3 = s3.add(at(data, i + 3 * LANES));
                }
            }
            return s0.add(s1).add(s2.add(s3)).lane(0);
        }
    },
    /** s += a[i] + b[i] + c[i] + d[i] */
    LOAD4(4, 4, 0, 0) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            LongVector s0 = LongVector.zero(SPECIES), s1 = s0, s2 = s0, s3 = s0;
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += LANES) {
                    s0 = s0.add(at(data, i));
                    s1 = s1.add(at(data, i + gap));
                    s2 = s2.add(at(data, i + 2 * gap));
                    s3 = s3.add(at(data, i + 3 * gap));
                }
            }
            return s0.add(s1).add(s2.add(s3)).lane(0);
        }
    },
    /** a[i] = b[i] */
    COPY(2, 1, 1, 1) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += LANES) {
                    at(data, i + gap).intoArray(data, i);
                }
            }
            return 0;
        }
    },
    /** a[i] += 1 */
    UPDATE(1, 1, 1, 0) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            LongVector one = LongVector.broadcast(SPECIES, 1);
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += LANES) {
                    at(data, i).add(one).intoArray(data, i);
                }
            }
            return 0;
        }
    },
    /** a[i] += b[i] */
    AXPY(2, 2, 1, 0) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += LANES) {
                    at(data, i).add(at(data, i + gap)).intoArray(data, i);
                }
            }
            return 0;
        }
    },
    /** a[i] = b[i] + c[i] */
    TRIAD(3, 2, 1, 1) {
        @Override
        long run(long[] data, int from, int length, int gap, int repeats) {
            for (int r = 0; r < repeats; r++) {
                for (int i = from; i < from + length; i += LANES) {
                    at(data, i + gap).add(at(data, i + 2 * gap)).intoArray(data, i);
                }
            }
            return 0;
        }
    };

    private static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    final int streams;
    private final int loads;
    private final int stores;
    private final int writeAllocates;

    Mix(int streams, int loads, int stores, int writeAllocates) {
        this.streams = streams;
        this.loads = loads;
        this.stores = stores;
        this.writeAllocates = writeAllocates;
    }

    /** {@code length} is a multiple of four vectors. */
    abstract long run(long[] data, int from, int length, int gap, int repeats);

    /** Beyond L1, a line that is stored to without having been loaded is fetched first. */
    int bytesPerElement(Level level) {
        return Long.BYTES * (loads + stores + (level == Level.L1 ? 0 : writeAllocates));
    }

    private static LongVector at(long[] data, int index) {
        return LongVector.fromArray(SPECIES, data, index);
    }
}

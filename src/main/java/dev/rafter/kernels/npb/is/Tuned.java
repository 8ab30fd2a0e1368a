package dev.rafter.kernels.npb.is;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/**
 * The order of the keys cannot be helped, but the table that they jump about in can be made smaller. With a byte for each
 * count it is a quarter of the size, and stays in a nearer cache. A count that passes 255 shows in their sum, so the
 * loop needs no test for it, and only then is the round done again with wider counts.
 */
public final class Tuned implements Solver<Is.Ranks> {
    private final byte[] counts;
    private final int limit;
    private final int[] keys;
    private final int[] firstKeys;
    private final int[] positions;
    private final int[] ranks;
    private final int[] tested = new int[Is.ROUNDS * Is.TESTS];

    public Tuned(ProblemClass problem, Team team) {
        Is.Size size = Is.size(problem);
        limit = size.limit();
        keys = Is.keys(size, size.keys());
        firstKeys = Is.keys(size, 2 * Is.ROUNDS + 1);
        positions = Is.positions(problem);
        ranks = new int[limit];
        counts = new byte[limit];
    }

    @Override
    public void run() {
        for (int round = 1; round <= Is.ROUNDS; round++) {
            keys[round] = round;
            keys[round + Is.ROUNDS] = limit - round;
            count();
            if (scan() != keys.length) {
                rankWithWideCounts();
            }
            for (int test = 0; test < Is.TESTS; test++) {
                tested[(round - 1) * Is.TESTS + test] = ranks[keys[positions[test]]];
            }
        }
    }

    @Phase("count")
    private void count() {
        Arrays.fill(counts, (byte) 0);
        for (int key : keys) {
            counts[key]++;
        }
    }

    /** Returns the sum of all the counts. */
    @Phase("scan")
    private int scan() {
        int less = 0;
        for (int value = 0; value < limit; value++) {
            ranks[value] = less;
            less += counts[value] & 0xFF;
        }
        return less;
    }

    /** The keys have not come to their number, so some count has passed 255. */
    @Phase("count")
    private void rankWithWideCounts() {
        Arrays.fill(ranks, 0);
        for (int key : keys) {
            ranks[key]++;
        }
        for (int value = 0, less = 0; value < limit; value++) {
            int count = ranks[value];
            ranks[value] = less;
            less += count;
        }
    }

    @Override
    public void reset() {
        System.arraycopy(firstKeys, 0, keys, 0, firstKeys.length);
    }

    @Override
    public Is.Ranks result() {
        return new Is.Ranks(Arrays.stream(tested).boxed().toList(), value -> ranks[value]);
    }
}

package dev.rafter.kernels.npb.is;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/** A histogram of the keys, and its running sum. The keys are random, so each one adds to a count somewhere else. */
public final class Plain implements Solver<Is.Ranks> {
    private final int[] counts;
    private final int limit;
    private final int[] keys;
    private final int[] firstKeys;
    private final int[] positions;
    private final int[] ranks;
    private final int[] tested = new int[Is.ROUNDS * Is.TESTS];

    public Plain(ProblemClass problem, Team team) {
        Is.Size size = Is.size(problem);
        limit = size.limit();
        keys = Is.keys(size, size.keys());
        firstKeys = Is.keys(size, 2 * Is.ROUNDS + 1);
        positions = Is.positions(problem);
        ranks = new int[limit];
        counts = new int[limit];
    }

    @Override
    public void run() {
        for (int round = 1; round <= Is.ROUNDS; round++) {
            keys[round] = round;
            keys[round + Is.ROUNDS] = limit - round;
            count();
            scan();
            for (int test = 0; test < Is.TESTS; test++) {
                tested[(round - 1) * Is.TESTS + test] = ranks[keys[positions[test]]];
            }
        }
    }

    @Phase("count")
    private void count() {
        Arrays.fill(counts, 0);
        for (int key : keys) {
            counts[key]++;
        }
    }

    @Phase("scan")
    private void scan() {
        int less = 0;
        for (int value = 0; value < limit; value++) {
            ranks[value] = less;
            less += counts[value];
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

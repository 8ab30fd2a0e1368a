package dev.rafter.kernels.npb.is;

import dev.rafter.api.Team;
import dev.rafter.kernels.Solver;
import dev.rafter.kernels.npb.Phase;
import dev.rafter.kernels.npb.ProblemClass;
import java.util.Arrays;

/**
 * Each thread counts its share of the keys in a table of its own, so none waits for another. The running sum takes two passes:
 * each thread totals a range of values, and then starts its ranks from the totals of the ranges before it.
 */
public final class Threads implements Solver<Is.Ranks> {
    private final Team team;
    private final byte[][] tables;
    private final int[] rangeTotals;
    private final int limit;
    private final int[] keys;
    private final int[] firstKeys;
    private final int[] positions;
    private final int[] ranks;
    private final int[] tested = new int[Is.ROUNDS * Is.TESTS];

    public Threads(ProblemClass problem, Team team) {
        Is.Size size = Is.size(problem);
        limit = size.limit();
        keys = Is.keys(size, size.keys());
        firstKeys = Is.keys(size, 2 * Is.ROUNDS + 1);
        positions = Is.positions(problem);
        ranks = new int[limit];
        this.team = team;
        tables = new byte[team.size()][limit];
        rangeTotals = new int[team.size()];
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
        team.split(keys.length, (member, from, to) -> {
            byte[] counts = tables[member];
            Arrays.fill(counts, (byte) 0);
            for (int i = from; i < to; i++) {
                counts[keys[i]]++;
            }
        });
    }

    /** Returns the sum of all the counts. */
    @Phase("scan")
    private int scan() {
        team.split(limit, (member, from, to) -> {
            Arrays.fill(ranks, from, to, 0);
            int inRange = 0;
            for (byte[] counts : tables) {
                for (int value = from; value < to; value++) {
                    ranks[value] += counts[value] & 0xFF;
                    inRange += counts[value] & 0xFF;
                }
            }
            rangeTotals[member] = inRange;
        });
        team.split(limit, (member, from, to) -> {
            for (int value = from, less = keysBefore(member); value < to; value++) {
                int count = ranks[value];
                ranks[value] = less;
                less += count;
            }
        });
        return keysBefore(rangeTotals.length);
    }

    private int keysBefore(int member) {
        int sum = 0;
        for (int before = 0; before < member; before++) {
            sum += rangeTotals[before];
        }
        return sum;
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

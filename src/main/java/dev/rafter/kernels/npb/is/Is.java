package dev.rafter.kernels.npb.is;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.npb.Benchmark;
import dev.rafter.kernels.npb.NpbRandom;
import dev.rafter.kernels.npb.ProblemClass;
import dev.rafter.kernels.npb.is.gpu.GpuIs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Integer sort. Each round changes two keys, and finds for every value its rank: the number of keys that are less. The keys
 * stay where they are.
 */
public final class Is implements Benchmark<Is.Ranks> {
    /** Round t, counted from 1, sets key t to t, and key t + ROUNDS to the limit less t. */
    public static final int ROUNDS = 10;

    /** The keys whose ranks are noted in each round. */
    public static final int TESTS = 5;

    /** So many {@code keys}, from 0 up to but not including the {@code limit}. */
    public record Size(int keys, int limit) {}

    /**
     * What a step computes.
     *
     * @param tested round by round, the ranks of the keys at the {@link #positions}
     * @param last the rank of each value in the last round
     */
    public record Ranks(List<Integer> tested, IntUnaryOperator last) {}

    /** In round t, the key at this position has the rank {@code base + perRound × t}. */
    private record Test(int position, int base, int perRound) {}

    public static Size size(ProblemClass problem) {
        return switch (problem) {
            case S -> new Size(1 << 16, 1 << 11);
            case W -> new Size(1 << 20, 1 << 16);
            case A -> new Size(1 << 23, 1 << 19);
            case B -> new Size(1 << 25, 1 << 21);
            case C -> new Size(1 << 27, 1 << 23);
        };
    }

    private static List<Test> tests(ProblemClass problem) {
        return switch (problem) {
            case S ->
                List.of(
                        new Test(48427, 0, 1),
                        new Test(17148, 18, 1),
                        new Test(23627, 346, 1),
                        new Test(62548, 64917, -1),
                        new Test(4431, 65463, -1));
            case W ->
                List.of(
                        new Test(357773, 1249 - 2, 1),
                        new Test(934767, 11698 - 2, 1),
                        new Test(875723, 1039987, -1),
                        new Test(898999, 1043896, -1),
                        new Test(404505, 1048018, -1));
            case A ->
                List.of(
                        new Test(2112377, 104 - 1, 1),
                        new Test(662041, 17523 - 1, 1),
                        new Test(5336171, 123928 - 1, 1),
                        new Test(3642833, 8288932 + 1, -1),
                        new Test(4250760, 8388264 + 1, -1));
            case B ->
                List.of(
                        new Test(41869, 33422937, -1),
                        new Test(812306, 10244, 1),
                        new Test(5102857, 59149, 1),
                        new Test(18232239, 33135281, -1),
                        new Test(26860214, 99, 1));
            case C ->
                List.of(
                        new Test(44172927, 61147, 1),
                        new Test(72999161, 882988, 1),
                        new Test(74326391, 266290, 1),
                        new Test(129606274, 133997595, -1),
                        new Test(21736814, 133525895, -1));
        };
    }

    public static int[] positions(ProblemClass problem) {
        return tests(problem).stream().mapToInt(Test::position).toArray();
    }

    /** The first so many keys, as they are before any round. */
    public static int[] keys(Size size, int count) {
        var random = new NpbRandom(NpbRandom.SEED);
        int[] keys = new int[count];
        Arrays.setAll(keys, _ -> nextKey(size, random));
        return keys;
    }

    public static int nextKey(Size size, NpbRandom random) {
        return (int) (size.limit() / 4.0 * (random.next() + random.next() + random.next() + random.next()));
    }

    @Override
    public String id() {
        return "npb-is";
    }

    @Override
    public List<Rung<Ranks>> ladder() {
        return List.of(
                new Rung<>("plain", Plain.class, null),
                new Rung<>("tuned", Tuned.class, "random-access"),
                new Rung<>("threads", Threads.class, "idle-cores"));
    }

    @Override
    public GpuSolver<Ranks> onGpu(ProblemClass problem) {
        return new GpuIs(size(problem), positions(problem));
    }

    /** In class W the histogram fits in L2 as it is, and a smaller one gains nothing. */
    @Override
    public ProblemClass usualClass() {
        return ProblemClass.A;
    }

    @Override
    public boolean needsFp64() {
        return false;
    }

    @Override
    public double dataBytes(ProblemClass problem) {
        return Integer.BYTES
                * ((double) size(problem).keys() + 2 * size(problem).limit());
    }

    /** A count may be as small as a byte. */
    @Override
    public Map<String, Double> compulsoryBytes(ProblemClass problem) {
        double keys = size(problem).keys(), limit = size(problem).limit();
        return Map.of("count", ROUNDS * (4 * keys + 2 * limit), "scan", ROUNDS * 9 * limit);
    }

    @Override
    public double conventionalOperations(ProblemClass problem) {
        return (double) ROUNDS * size(problem).keys();
    }

    @Override
    public Answer check(ProblemClass problem, Ranks ranks) {
        var answer = new Answer();
        List<Test> tests = tests(problem);
        for (int at = 0; at < ROUNDS * TESTS; at++) {
            Test test = tests.get(at % TESTS);
            int round = at / TESTS + 1,
                    official = test.base() + test.perRound() * round,
                    rank = ranks.tested().get(at);
            String figure = "rank(key[" + test.position() + "])[" + round + "]";
            answer.expect(figure, official, rank, Math.abs((double) rank - official), 0);
        }
        checkOrder(size(problem), ranks.last(), answer);
        return answer;
    }

    /**
     * The full check. Keys that are placed by their ranks come out in order exactly if each value's places start where those of
     * the value before it end, so the sorted keys themselves need no memory.
     */
    private static void checkOrder(Size size, IntUnaryOperator rank, Answer answer) {
        int[] places = new int[size.limit()];
        var random = new NpbRandom(NpbRandom.SEED);
        for (int i = 0; i < size.keys(); i++) {
            int drawn = nextKey(size, random);
            places[i == 0 || i > 2 * ROUNDS ? drawn : i <= ROUNDS ? i : size.limit() - (i - ROUNDS)]++;
        }
        for (int value = 0, end = 0; value < size.limit(); end += places[value++]) {
            int found = rank.applyAsInt(value);
            if (found != end) {
                answer.expect("rank(" + value + ")", end, found, Math.abs((double) found - end), 0);
                return;
            }
        }
    }
}

package dev.rafter.kernels.bigmul.gpu;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** The product by a number-theoretic transform modulo three primes: all of it but the stages. */
abstract sealed class Transform implements GpuSolver<long[]> permits Stages, SharedStages {
    static final PhaseKernel SPREAD = PhaseKernel.of("spread"),
            POINTWISE = PhaseKernel.of("pointwise"),
            COMBINE = PhaseKernel.of("combine");

    /** The operations of the sources' {@code times}, and of their {@code plus} or {@code minus}. */
    static final int TIMES = 7, PLUS = 3;

    static final int BUTTERFLY = TIMES + 2 * PLUS;
    static final int PRIMES = 3;

    private static final long[] PRIME = {(27L << 26) + 1, (15L << 27) + 1, (63L << 25) + 1};

    /** The transform has 2^bits points. */
    final int bits;

    final int points;

    /** A row for each operand and prime. */
    final Storage field;

    final Storage roots;

    private final Storage scales = Storage.ints("scales", Role.INPUT, 2 * PRIMES);
    private final Words words;

    Transform(Operands operands) {
        words = new Words(operands);
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(words.columns - 1);
        points = 1 << bits;
        field = Storage.ints("field", Role.SCRATCH, 2L * PRIMES * points);
        roots = Storage.ints("roots", Role.INPUT, (long) PRIMES * points);
    }

    /** The launches that transform both operands' rows, or the first operand's back. */
    abstract List<Call> stages(ToIntFunction<PhaseKernel> threads, boolean forward);

    @Override
    public List<Storage> arrays() {
        return List.of(words.operands, scales, roots, field, words.sums);
    }

    @Override
    public void upload(DeviceMemory memory) {
        words.upload(memory);
        // Each of the sources' products divides by 2^32, and there and back the transform multiplies by its length.
        memory.writeInts(scales, row -> (int) ((1L << (row < PRIMES ? 32 : 64 - bits)) % PRIME[row % PRIMES]));
        memory.writeInts(roots, new Roots());
    }

    /** For each prime and each power of two g, from index g on: the first g powers of a root of order 2g, times 2^32. */
    private final class Roots implements IntUnaryOperator {
        private long root;
        private long power;

        @Override
        public int applyAsInt(int index) {
            long prime = PRIME[index / points];
            int at = index % points;
            if (Integer.bitCount(at) == 1) {
                root = rootOfUnity(prime, 2 * at);
                power = (1L << 32) % prime;
            } else {
                power = power * root % prime;
            }
            return (int) power;
        }
    }

    /** The order of a number that is no square has every factor of two that p − 1 has. */
    private static long rootOfUnity(long prime, int order) {
        long noSquare = 2;
        while (power(noSquare, (prime - 1) / 2, prime) == 1) {
            noSquare++;
        }
        return power(noSquare, (prime - 1) / order, prime);
    }

    private static long power(long base, long exponent, long prime) {
        return BigInteger.valueOf(base)
                .modPow(BigInteger.valueOf(exponent), BigInteger.valueOf(prime))
                .longValue();
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        var calls = new ArrayList<>(List.of(spread(threads.applyAsInt(SPREAD))));
        calls.addAll(stages(threads, true));
        calls.add(pointwise(threads.applyAsInt(POINTWISE)));
        calls.addAll(stages(threads, false));
        calls.add(combine(threads.applyAsInt(COMBINE)));
        return calls;
    }

    private Call spread(int threads) {
        int n = words.count;
        return Call.covering(
                SPREAD,
                points,
                threads,
                List.of(field, words.operands, scales, n, bits, Call.FIRST_BLOCK),
                Work.ints(2.0 * PRIMES * points * TIMES, (double) words.operands.bytes() + field.bytes()),
                s -> Idioms.oneEach(s, "point >> bits", points, threads, point -> {
                    for (int operand = 0; operand < 2; operand++) {
                        int first = operand * n;
                        s.when(
                                "point < n",
                                t -> point.of(t) < n,
                                () -> s.global("operands").ints().load("operands[operand", t -> first + point.of(t)));
                    }
                    for (int each = 0; each < 2 * PRIMES; each++) {
                        int row = each;
                        s.global("scales").ints().load("scales[row]", _ -> row);
                        s.compute(TIMES);
                        s.global("field").ints().store("scales[row]", t -> row * points + point.of(t));
                    }
                }));
    }

    private Call pointwise(int threads) {
        int count = PRIMES * points;
        return Call.covering(
                POINTWISE,
                count,
                threads,
                List.of(field, bits, Call.FIRST_BLOCK),
                Work.ints((double) count * TIMES, 3.0 * Integer.BYTES * count),
                s -> Idioms.oneEach(s, "i >= count", count, threads, i -> {
                    Simt.Array array = s.global("field").ints();
                    array.load("field[count + i]", i);
                    array.load("field[count + i]", t -> count + i.of(t));
                    s.compute(TIMES);
                    array.store("field[count + i]", i);
                }));
    }

    private Call combine(int threads) {
        // After the digits come three multiplies, three adds and three shifts.
        int operations = 3 * (TIMES + PLUS) + 9;
        return Call.covering(
                COMBINE,
                words.columns,
                threads,
                List.of(words.sums, field, words.columns, bits, Call.FIRST_BLOCK),
                Work.ints((double) words.columns * operations, 2.0 * words.sums.bytes()),
                s -> Idioms.oneEach(s, "column >= columns", words.columns, threads, column -> {
                    for (int prime = 0; prime < PRIMES; prime++) {
                        int first = prime * points;
                        s.global("field").ints().load("r0 = field", t -> first + (-column.of(t) & (points - 1)));
                    }
                    s.compute(operations);
                    words.declareStores(s, column);
                }));
    }

    /** The work of one launch that makes so many stages, from that whose butterflies span {@code gap} points. */
    Work work(int rows, int gap, int stages) {
        double values = (double) rows * points, rootCount = PRIMES * (double) gap * ((1 << stages) - 1);
        return Work.ints(values / 2 * stages * BUTTERFLY, Integer.BYTES * (2 * values + rootCount));
    }

    /** Where the root is for the butterfly whose lower point is at {@code at} in the field. */
    int rootOf(int at, int gap) {
        return at / points % PRIMES * points + gap + at % gap;
    }

    @Override
    public long[] result(DeviceMemory memory) {
        return words.product(memory);
    }
}

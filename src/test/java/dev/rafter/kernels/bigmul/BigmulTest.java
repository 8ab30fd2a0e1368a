package dev.rafter.kernels.bigmul;

import static dev.rafter.kernels.bigmul.Reference.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.api.Team;
import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Solver;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BigmulTest {
    private static final List<String> KINDS = List.of(Operands.RANDOM, Operands.ONES, Operands.RUNS);

    /** Its members work one after another, the last first, so that none can lean on an earlier one's work. */
    private record InTurn(int size) implements Team {
        @Override
        public void split(int count, Share share) {
            for (int member = size - 1; member >= 0; member--) {
                share.run(member, count * member / size, count * (member + 1) / size);
            }
        }
    }

    private static void allStepsMultiply(Operands operands, int threads) {
        var team = new InTurn(threads);
        BigInteger expected = number(operands.a()).multiply(number(operands.b()));
        for (Solver<long[]> step : List.of(
                new Schoolbook(operands, team),
                new Karatsuba(operands, team),
                new SchoenhageStrassen(operands, team),
                new Threads(operands, team))) {
            for (int run = 0; run < 2; run++) {
                step.run();
                assertThat(number(step.result()).equals(expected))
                        .as("%s, %d limbs, %d threads", step.getClass().getSimpleName(), operands.limbs(), threads)
                        .isTrue();
            }
        }
    }

    @Test
    void everyShortLengthIsMultiplied() {
        for (int limbs = 1; limbs <= 140; limbs++) {
            for (String kind : KINDS) {
                allStepsMultiply(Operands.generated(64 * limbs - limbs % 3 * 31, kind), 1 + limbs % 9);
            }
        }
    }

    /** At the longest, the products at the points are Karatsuba's too. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 63, 65, 32_767, 32_768, 32_769, 65_537, 262_144})
    void lengthsAroundAPowerOfTwoAreMultiplied(int bits) {
        KINDS.forEach(kind -> allStepsMultiply(Operands.generated(bits, kind), bits % 7 + 1));
    }

    /** A lone bit transforms into powers of two, among them 2^N, which needs a limb more than any other residue. */
    @Test
    void aLoneBitIsMultipliedWhereverItIs() {
        int limbs = 40;
        long[] other = Operands.generated(64 * limbs, Operands.RANDOM).a();
        for (int bit = 0; bit < 64 * limbs; bit += 32) {
            long[] lone = new long[limbs];
            lone[bit / 64] = 1L << bit;
            allStepsMultiply(new Operands(lone, other), 2);
            allStepsMultiply(new Operands(other, lone), 3);
            allStepsMultiply(new Operands(lone, lone), 4);
        }
    }

    @Provide
    Arbitrary<long[]> edges() {
        return Arbitraries.of(0L, 0L, -1L, -1L, 1L, -2L, Long.MIN_VALUE, Long.MAX_VALUE, 0xFFFF_FFFFL, -1L << 32)
                .array(long[].class)
                .ofMinSize(4)
                .ofMaxSize(300);
    }

    @Property(tries = 150, seed = "7")
    void limbsAtTheEdgesOfTheirRangeAreMultiplied(
            @ForAll("edges") long[] limbs, @ForAll @IntRange(min = 1, max = 40) int threads) {
        int half = limbs.length / 2;
        allStepsMultiply(new Operands(Arrays.copyOf(limbs, half), Arrays.copyOfRange(limbs, half, 2 * half)), threads);
    }

    @Property(tries = 1000, seed = "7")
    void aShiftMultipliesByAPowerOfTwo(
            @ForAll("edges") long[] limbs,
            @ForAll @IntRange(min = -70_000, max = 70_000) int top,
            @ForAll @IntRange(max = 2 * 192 - 1) int exponent) {
        BigInteger modulus = BigInteger.ONE.shiftLeft(192).add(BigInteger.ONE);
        long[] x = {limbs[0], limbs[1], limbs[2], top}, shifted = new long[4];
        var ring = new FermatRing(3);
        ring.shift(shifted, x, exponent);
        ring.reduce(shifted);
        BigInteger value = number(Arrays.copyOf(x, 3)).subtract(BigInteger.valueOf(top));
        assertThat(number(shifted)).isEqualTo(value.shiftLeft(exponent).mod(modulus));
    }

    @Property(tries = 200, seed = "7")
    void aCutHoldsTheProductAndHasARootOfUnity(@ForAll @IntRange(min = 1, max = 1 << 22) int limbs) {
        Cut cut = Cut.of(limbs);
        assertThat(cut.points() / 2 * cut.piece()).isGreaterThanOrEqualTo(limbs);
        assertThat(cut.ring()).isGreaterThan(2 * cut.piece());
        assertThat(2 * 64 * cut.ring() % cut.points()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 1000})
    void operandsHaveTheBitsThatWereAskedFor(int bits) {
        for (String kind : KINDS) {
            assertThat(number(Operands.generated(bits, kind).b()).bitLength()).isEqualTo(bits);
        }
        assertThat(number(Operands.generated(bits, Operands.ONES).a()).bitCount())
                .isEqualTo(bits);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theCheckFindsOneWrongBitAnywhere(boolean whole) {
        for (String kind : KINDS) {
            Operands operands = Operands.generated(19_999, kind);
            var step = new Schoolbook(operands, new InTurn(1));
            step.run();
            long[] product = step.result();
            assertThat(Reference.check(operands, product, whole).mismatch()).isEmpty();
            for (int limb = 0; limb < product.length; limb += 25) {
                product[limb] ^= 1L << limb;
                assertThat(Reference.check(operands, product, whole).mismatch()).isPresent();
                product[limb] ^= 1L << limb;
            }
        }
    }

    /** (2^n − 1)² is n − 1 ones, n zeros and a one. */
    @Test
    void aProductTooLongToCheckWholeHasItsKnownForm() {
        int bits = 64 * Reference.WHOLE_LIMBS + 77;
        var bigmul = new Bigmul();
        Operands operands = bigmul.problem(Map.of("n", "" + bits, "operands", "ones"), null);
        var step = new Threads(operands, new InTurn(3));
        step.run();
        Answer answer = bigmul.check(operands, step.result());
        assertThat(answer.mismatch()).isEmpty();
        assertThat(answer.results()).isEqualTo(Map.of("bits", 2.0 * bits, "ones", (double) bits));
    }
}

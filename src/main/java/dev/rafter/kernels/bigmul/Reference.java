package dev.rafter.kernels.bigmul;

import dev.rafter.kernels.Answer;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;

/** Holds a product against {@link BigInteger}. */
final class Reference {
    /** BigInteger multiplies two such numbers in a few tenths of a second. */
    static final int WHOLE_LIMBS = 1 << 14;

    private static final int END_LIMBS = 64;

    /** Far from any power of two, so that no pattern of lost carries or misplaced pieces is a multiple of one. */
    private static final List<BigInteger> PRIMES = List.of(
            BigInteger.valueOf(3).pow(39).nextProbablePrime(),
            BigInteger.valueOf(5).pow(27).nextProbablePrime(),
            BigInteger.valueOf(7).pow(22).nextProbablePrime());

    private Reference() {}

    static Answer check(Operands operands, long[] product) {
        return check(operands, product, operands.limbs() <= WHOLE_LIMBS);
    }

    static Answer check(Operands operands, long[] product, boolean whole) {
        BigInteger a = number(operands.a()), b = number(operands.b()), actual = number(product);
        var answer = new Answer();
        int exact = whole ? product.length : Math.min(END_LIMBS, product.length);
        BigInteger mask = BigInteger.ONE.shiftLeft(Long.SIZE * exact).subtract(BigInteger.ONE);
        BigInteger expected = a.and(mask).multiply(b.and(mask)).and(mask);
        int firstWrong = expected.xor(actual.and(mask)).getLowestSetBit();
        if (firstWrong >= 0) {
            answer.expect(firstWrong, expected.testBit(firstWrong) ? 1 : 0, actual.testBit(firstWrong) ? 1 : 0, 0);
        }
        if (!whole) {
            checkTop(answer, a, b, actual);
            checkResidues(answer, a, b, actual);
        }
        return answer.with("bits", actual.bitLength()).with("ones", actual.bitCount());
    }

    /** With the operands cut down to x and y, the product lies from x·y to below (x + 1)(y + 1). */
    private static void checkTop(Answer answer, BigInteger a, BigInteger b, BigInteger actual) {
        int dropped = Math.max(0, Math.min(a.bitLength(), b.bitLength()) - Long.SIZE * END_LIMBS);
        BigInteger x = a.shiftRight(dropped), y = b.shiftRight(dropped), top = actual.shiftRight(2 * dropped);
        BigInteger least = x.multiply(y),
                nearest = top.max(least).min(least.add(x).add(y));
        int wrong = nearest.xor(top).bitLength() - 1;
        if (wrong >= 0) {
            answer.expect(2L * dropped + wrong, nearest.testBit(wrong) ? 1 : 0, top.testBit(wrong) ? 1 : 0, 0);
        }
    }

    /** One pass over each number serves all of the primes. */
    private static void checkResidues(Answer answer, BigInteger a, BigInteger b, BigInteger actual) {
        BigInteger all = PRIMES.stream().reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger expected = a.mod(all).multiply(b.mod(all)), found = actual.mod(all);
        for (BigInteger prime : PRIMES) {
            BigInteger right = expected.mod(prime), given = found.mod(prime);
            answer.expect("a·b mod " + prime, right.doubleValue(), given.doubleValue(), right.equals(given) ? 0 : 1, 0);
        }
    }

    static BigInteger number(long[] limbs) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * limbs.length);
        for (int i = limbs.length - 1; i >= 0; i--) {
            bytes.putLong(limbs[i]);
        }
        return new BigInteger(1, bytes.array());
    }
}

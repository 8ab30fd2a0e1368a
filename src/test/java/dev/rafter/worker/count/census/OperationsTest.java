package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Kernels whose counts follow from a formula, with n = 1000 and m = 10. */
class OperationsTest {
    record Case(String operations, String functions, String body) {
        Case(String operations, String body) {
            this(operations, "", body);
        }
    }

    static final List<Case> CASES = List.of(
            // Loop control and addressing are not operations.
            new Case("FP64=2000", "for (int i = 0; i < n; i++) y[i] += d * x[i];"),
            new Case(
                    "FP64=2000",
                    "for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) for (int q = 0; q < m; q++) y[i * m + j] += x[at(i, q)] * x[at(q, j)]; ## int at(int i, int j) { return i * m + j; }"),
            new Case(
                    "FP64=256",
                    "for (int i = 0; i < m; i++) for (int j = 0; j < m; j++) if (!(i == 0 || j == 0 || i == m - 1 || j == m - 1)) y[i * m + j] = 0.25 * (c[i - 1][j] + c[i + 1][j] + c[i][j - 1] + c[i][j + 1]);"),
            new Case(
                    "",
                    "for (int i0 = 0, end; i0 < m; i0 = end) { end = Math.min(i0 + 4, m); for (int i = i0; i < end; i++) for (int j = 0; j < m; j++) b[j * m + i] = a[i * m + j]; }"),
            new Case(
                    "FP64=2000",
                    "for (int i = 0; i < 100; i++) for (int q = start[i]; q < start[i + 1]; q++) y[i] += x[q] * x[a[q] + 1]; ## int[] start = IntStream.rangeClosed(0, 100).map(i -> 10 * i).toArray();"),
            new Case("FP64=1000", "int-divide=1000", "for (int i = 0; i < n; i++) y[i] = x[i] + x[(i + 1) % n];"),
            new Case("FP64=511", "for (int h = 256; h > 0; h >>= 1) for (int i = 0; i < h; i++) x[i] += x[i + h];"),
            new Case(
                    "FP64=999",
                    "d = sum(0, n); ## double sum(int lo, int hi) { if (hi - lo < 2) return x[lo]; int mid = (lo + hi) >>> 1; return sum(lo, mid) + sum(mid, hi); }"),
            new Case("FP64=2000", "divide=1000", "for (int i = 0; i < n; i++) d += 1.0 / (2 * i + 1);"),
            // Whole numbers of data.
            new Case("INT=1000", "int s = 0; for (int v : Arrays.copyOf(a, n)) s += v; k = s;"),
            new Case("INT=1000", "for (int i = 0; i < n; i++) l += a[i];"),
            new Case("INT=2000", "for (int i = 0; i < n; i++) l += Math.unsignedMultiplyHigh(a[i], b[i]);"),
            new Case(
                    "INT=3000",
                    "long c = 0; for (int i = 0; i < n; i++) { long s = a[i] + c; c = Long.compareUnsigned(s, c) < 0 ? 1 : 0; l += s; }"),
            new Case("INT=2000", "for (int i = 0; i < n; i++) l += (long) i * i;"),
            new Case("INT=1000", "for (int i = 0; i < n; i++) b[a[i] & 255]++;"),
            new Case("INT=2000", "int h = 0; for (int i = 0; i < n; i++) h = 31 * h + a[i]; k = h;"),
            new Case(
                    "FP64=1000 INT=2000",
                    "long r = 1; for (int i = 0; i < n; i++) { r = r * 6364136223846793005L + 1; d += x[(int) (r >>> 56)]; }"),
            new Case("INT=2000", "int count = 0; for (int i = 0; i < n; i++) if (a[i] >= 0) count++; k = count;"),
            new Case("INT=1000", "int most = 0; for (int i = 0; i < n; i++) most = Math.max(most, a[i]); k = most;"),
            // 111 steps from 27, of which 41 are odd: a test, a remainder, its test, the count, and one or two more.
            new Case(
                    "INT=597",
                    "long v = 27; int steps = 0; while (v != 1) { v = v % 2 == 0 ? v / 2 : 3 * v + 1; steps++; } k = steps;"),
            new Case(
                    "INT=441", "k = fib(10); ## static int fib(int v) { return v < 2 ? v : fib(v - 1) + fib(v - 2); }"),
            // 998 tests, and 168 primes.
            new Case(
                    "INT=1166",
                    "var out = new boolean[n]; for (int i = 2; i < n; i++) if (!out[i]) { k++; for (int j = i * i; j < n; j += i) out[j] = true; }"),
            new Case(
                    "INT=60", "int-divide=30", "int v = 997; for (int q = 2; q * q <= v; q++) if (v % q == 0) return;"),
            new Case("INT=2000", "long s = 0; for (int i = 0; i < n; i++) s += i * i; String.valueOf(s);"),
            new Case(
                    "FP64=1 INT=1000",
                    "int hits = 0; for (int i = 0; i < n; i++) if (x[i] < 1) hits++; d = 4.0 * hits;"),
            // Precisions and functions.
            new Case(
                    "FP64=1000 FP32=2000",
                    "for (int i = 0; i < n; i++) { p[i] = -p[i] * f + 1; y[i] = Math.abs(p[i]) - Math.max(d, x[i]); }"),
            new Case("FP64=2000", "for (int i = 0; i < n; i++) y[i] = Math.fma(x[i], d, y[i]);"),
            new Case(
                    "FP64=5000",
                    "exp=1000 pow=1000 sin=1000",
                    "for (int i = 0; i < n; i++) y[i] = Math.exp(StrictMath.sin(Math.pow(Math.pow(x[i], 2), 3))) / 4;"),
            new Case(
                    "FP32=2000",
                    "divide32=1000 sqrt32=1000",
                    "for (int i = 0; i < n; i++) p[i] = (float) Math.sqrt(p[i]) / 3;"),
            new Case("FP64=3000", "for (int i = 0; i < n; i++) y[i] = x[i] * (1 / Math.sqrt(d));"),
            new Case(
                    "FP64=1000",
                    "divide=1000",
                    "for (int j = 0; j < m; j++) all(); ## void all() { for (int i = 0; i < 100; i++) y[i] = 1 / x[i]; }"),
            new Case(
                    "INT=2000",
                    "long-divide=1000",
                    "long by = m; for (int i = 0; i < n; i++) b[i] = (int) (a[i] / 7 % by);"),
            new Case(
                    "FP64=1000",
                    "random=2000",
                    "for (int i = 0; i < n; i++) y[i] = Math.random() * ThreadLocalRandom.current().nextDouble();"),
            // Styles.
            new Case(
                    "FP64=1000",
                    "random=2000",
                    "DoubleSupplier one = Math::random, other = new Random(1)::nextDouble; for (int i = 0; i < n; i++) y[i] = one.getAsDouble() * other.getAsDouble();"),
            new Case("FP64=1000", "Double s = 0.0; for (int i = 0; i < n; i++) s += x[i]; d = s;"),
            new Case("FP64=2000", "sqrt=1000", "d = Arrays.stream(x, 0, n).map(Math::sqrt).reduce(0, Double::sum);"),
            new Case(
                    "FP64=1000",
                    "IntStream.range(0, n).parallel().forEach(i -> { if (i >= 0) y[i + 1] = 2 * x[i]; });"),
            new Case("INT=2000", "k = Arrays.stream(a, 0, n).map(v -> v * v).reduce(0, Integer::sum);"),
            new Case(
                    "FP64=2000",
                    "var s = new C(0, 0); for (int i = 0; i < n; i++) s = s.plus(new C(x[i], 1)); d = s.re(); ## record C(double re, double im) { C plus(C o) { return new C(re + o.re, im + o.im); } }"),
            new Case(
                    "FP64=1500",
                    "for (int i = 0; i < n; i++) d = switch (i & 1) { case 0 -> d + 1; default -> d * 2 - 1; };"),
            new Case(
                    "FP64=2003",
                    "for (int i = 0; i < 2 * n; i++) try { d = (d + 1) * x[i]; } catch (RuntimeException e) { k = 0; } finally { if (i < 3) y[0]--; } d = 0; y[1] = -d; ## { x = new double[0]; }"),
            new Case(
                    "FP64=1000",
                    "for (int i = 0; i < n; i++) synchronized (this) { d += Late.TABLE; } ## static class Late { static final double TABLE = make(); static double make() { double s = 0; for (int i = 0; i < 9; i++) s += i; return s; } }"),
            new Case(
                    "FP64=1000",
                    "try (var pool = Executors.newVirtualThreadPerTaskExecutor()) { for (int i = 0; i < n; i++) { int j = i; pool.submit(() -> y[j] = x[j] + 1); } }"),
            new Case(
                    "FP64=1000",
                    "team.split(n, (t, from, to) -> { for (int i = from; i < to; i++) y[i] = x[i] * x[i]; });"),
            // Small methods that are also reached through a library, an override or a lambda.
            new Case(
                    "FP64=1001",
                    "var v = new V(1); d = v.twice() ; y = Stream.generate(() -> v).limit(n).mapToDouble(V::twice).toArray(); ## record V(double u) { double twice() { return 2 * u; } }"),
            new Case(
                    "FP64=1001",
                    "var g = new G(); d = g.applyAsDouble(1); y = Arrays.stream(x, 0, n).map(g).toArray(); ## static class G implements DoubleUnaryOperator { public double applyAsDouble(double u) { return u + 1; } }"),
            new Case(
                    "FP64=1500",
                    "A[] both = {new A(), new B()}; for (int i = 0; i < n; i++) d = both[i & 1].of(d); ## static class A { double of(double u) { return u + 1; } } static class B extends A { double of(double u) { return super.of(u) * 2; } }"),
            new Case(
                    "FP64=1500",
                    "F[] both = {new A(), u -> u * u + 1}; for (int i = 0; i < n; i++) d = both[i & 1].of(d); ## interface F { double of(double u); } static class A implements F { public double of(double u) { return u + 1; } }"),
            new Case(
                    "FP64=500",
                    "F[] both = {new A(), new Left()}; for (int i = 0; i < n; i++) d = both[i & 1].of(d); ## interface F { double of(double u); } static class A implements F { public double of(double u) { return u + 1; } } static class Left implements F { public double of(double u) { return u; } }"),
            // The Vector API, with two lanes of doubles.
            new Case(
                    "FP64=2001",
                    "var s = DoubleVector.zero(S); for (int i = 0; i < n; i += S.length()) { var v = DoubleVector.fromArray(S, x, i); s = v.fma(v, s); } d = s.reduceLanes(VectorOperators.ADD);"),
            new Case(
                    "FP64=999",
                    "exp=999",
                    "for (int i = 0; i < n - 1; i += 2) { var in = S.indexInRange(i, n - 1); DoubleVector.fromArray(S, x, i, in).neg().lanewise(VectorOperators.ABS).lanewise(VectorOperators.EXP, in).intoArray(y, i, in); }"),
            new Case(
                    "FP32=6 INT=8",
                    "FloatVector.zero(FloatVector.SPECIES_128).add(1).intoArray(p, 0); FloatVector.zero(FloatVector.SPECIES_64).mul(2).intoArray(p, 0); k = IntVector.zero(IntVector.SPECIES_128).and(3).lt(2).trueCount();"));

    private static final Snippets SNIPPETS =
            new Snippets(CASES.stream().map(Case::body).toList());

    @ParameterizedTest
    @FieldSource("CASES")
    void theCountsAreThoseOfTheFormula(Case kernel) {
        Taken taken = SNIPPETS.take(kernel.body(), 2);
        assertThat(Snippets.operations(taken)).as(kernel.body()).isEqualTo(kernel.operations());
        assertThat(Snippets.functions(taken)).as(kernel.body()).isEqualTo(kernel.functions());
    }
}

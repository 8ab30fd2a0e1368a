package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Loop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopsTest {
    /** @param carried its kind, its variable, the chains, the links of the longest, and the functions on it */
    record Case(String carried, String loop) {
        String body() {
            return "double s = 0, t = 0; int row = m / 2, count = 0; var v = DoubleVector.zero(S);\n"
                    + loop.replace("EACH", "for (int i = 1; i <= m; i++)")
                            .replaceFirst("##|$", "\nd = s + t; k = count; y[0] = v.lane(0); ##");
        }
    }

    private static final Case KAHAN = new Case(
            "RECURRENCE t 2 4 []",
            "EACH {\ndouble e = x[i] - t;\ndouble next = s + e;\nt = (next - s) - e;\ns = next; }");
    private static final Case TEMPORARY = new Case("NOTHING null 0 0 []", "EACH {\nt = x[i];\nt += 1; y[i] = t; }");
    private static final Case HELPER = new Case(
            "REDUCTION s 1 1 []",
            "EACH s = plus(s, x[i]); ##\nstatic double plus(double u, double w) { return u + w * w; }");
    private static final Case BRANCH =
            new Case("REDUCTION s 1 1 []", "EACH if (x[i] > 0.5) s += x[i]; else s -= x[i];");
    private static final Case SETTING = new Case("NOTHING null 0 0 []", "EACH if (s == 0 && i > 1) y[i] = x[i];");

    private static final Case PIPELINE =
            new Case("NOTHING null 0 0 []", "s = IntStream.range(0, m)\n.mapToDouble(i -> x[i] * y[i])\n.sum();");

    private static final Case WIDE = new Case("NOTHING null 0 0 []", "EACH l += Math.multiplyHigh(a[i], b[i]);");

    static final List<Case> CASES = List.of(
            WIDE,
            PIPELINE,
            KAHAN,
            TEMPORARY,
            HELPER,
            BRANCH,
            SETTING,
            new Case("REDUCTION s 1 1 []", "EACH s += x[i] * y[i];"),
            new Case("REDUCTION d 1 1 []", "EACH d += x[i];"),
            new Case("REDUCTION c 1 1 []", "EACH c[row][row + 1] = c[row][row + 1] + x[i] * y[i];"),
            new Case("REDUCTION y 1 1 []", "EACH y[row * m + count] += x[i];"),
            new Case("NOTHING null 0 0 []", "EACH c[row][i] += s * x[i];"),
            new Case("NOTHING null 0 0 []", "EACH y[a[i]] += x[i];"),
            new Case("REDUCTION s 2 1 []", "EACH {\ns += x[2 * i];\nt += x[2 * i + 1]; }"),
            new Case("RECURRENCE s 1 2 []", "EACH s = s * t + x[i];"),
            new Case("REDUCTION s 1 2 []", "EACH s = s + x[i] + y[i];"),
            new Case("REDUCTION s 1 1 []", "EACH s = Math.max(s, x[i]);"),
            new Case("RECURRENCE s 1 1 []", "EACH { s += x[i]; y[i] = s; }"),
            new Case("RECURRENCE x 1 1 []", "EACH x[i] = x[i - 1] + y[i];"),
            new Case("RECURRENCE c 1 2 []", "EACH c[i][row] = 0.5 * (c[i - 1][row] + x[i]);"),
            new Case("RECURRENCE x 1 1 []", "EACH x[i * m + row] += x[(i - 1) * m + row];"),
            new Case("RECURRENCE s 1 3 [sqrt, divide]", "EACH s = Math.sqrt(s + 2) / x[i];"),
            new Case("RECURRENCE s 1 1 []", "do { s = Math.fma(s, t, 1); } while (++count < m);"),
            new Case("NOTHING null 0 0 []", "EACH count += (int) (2 * x[i]);"),
            new Case("NOTHING null 0 0 []", "EACH y[count++] = x[i];"),
            new Case("RECURRENCE count 0 0 []", "EACH count = 31 * count + a[i];"),
            new Case("RECURRENCE count 0 0 []", "EACH { y[count] = x[i]; count += a[i] >>> 31; }"),
            new Case("NOTHING null 0 0 []", "IntStream.range(0, m).parallel().forEach(i -> y[i] += 2 * x[i]);"),
            new Case("NOTHING null 0 0 []", "Arrays.setAll(new double[m], i -> x[i] + 1);"),
            new Case(
                    "NOTHING null 0 0 []",
                    "IntStream.range(0, m).forEach(this::twice); ## void twice(int i) { x[i] *= 2; }"),
            new Case("REDUCTION y 1 1 []", "IntStream.range(0, m).forEach(i -> y[row] += x[i]);"),
            new Case("RECURRENCE x 1 1 []", "IntStream.range(1, m + 1).forEach(i -> x[i] += x[i - 1]);"),
            new Case("REDUCTION u 1 1 []", "s = Arrays.stream(x, 0, m).reduce(0, (u, w) -> u + w * w);"),
            new Case(
                    "RECURRENCE count 0 0 []",
                    "EACH { int keep = x[i] > 0.5 ? 1 : 0; y[count] = x[i]; count += keep; }"),
            new Case("RECURRENCE count 0 0 []", "EACH if (x[i] > 0.3) y[count++] = x[i];"),
            new Case("NOTHING null 0 0 []", "EACH if (x[i] > 0.3) count++;"),
            new Case("NOTHING null 0 0 []", "EACH if (x[i] > x[count] - 0.5) count = i;"),
            new Case("RECURRENCE x 1 1 []", "EACH x[i + 1] = 0.5 * x[i - 1] + y[i];"),
            new Case("NOTHING null 0 0 []", "EACH x[i] = x[i + 2] + y[i];"),
            new Case("NOTHING null 0 0 []", "EACH x[2 * i + 1] = x[2 * i - 2] + y[i];"),
            new Case("ADDRESS count 0 0 []", "EACH count = a[count];"),
            new Case(
                    "ADDRESS at 1 1 []",
                    "for (Link at = first; at != null; at = at.next()) s += at.value(); ## record Link(double value, Link next) {} Link first; { for (int i = 0; i < m; i++) first = new Link(i, first); }"),
            new Case(
                    "REDUCTION total 1 1 []",
                    "EACH sum.add(x[i]); ## static class Sum { double total; void add(double u) { total += u; } } Sum sum = new Sum();"),
            new Case(
                    "REDUCTION re 2 1 []",
                    "var z = new C(0, 0); EACH z = z.plus(new C(x[i], 1)); s = z.re(); ## record C(double re, double im) { C plus(C o) { return new C(re + o.re, im + o.im); } }"),
            new Case("REDUCTION boxed 1 1 []", "Double boxed = 0.0; EACH boxed += x[i];"),
            new Case("RECURRENCE s 1 1 [cos]", "DoubleUnaryOperator g = Math::cos; EACH s = g.applyAsDouble(s);"),
            new Case(
                    "REDUCTION v 1 1 []",
                    "EACH v = DoubleVector.fromArray(S, x, 2 * i).mul(2).fma(v.broadcast(t), v);"),
            new Case("REDUCTION y 1 1 []", "EACH DoubleVector.fromArray(S, y, row).add(x[i]).intoArray(y, row);"),
            new Case(
                    "NOTHING null 0 0 []",
                    "for (int i = 0; i < 2 * m; i += S.length()) DoubleVector.fromArray(S, y, i).add(v).intoArray(y, i);"));

    private static final String NESTED =
            "for (int i = 0; i < 7; i++) d += row(i); ## double row(int i) { double s = 0; for (int j = 0; j < i; j++) s += x[j]; return s; }";

    private static final String STREAMS =
            "for (int i = 0; i < 7; i++) IntStream.range(0, i).forEach(j -> y[j] += x[j]);";

    private static final Snippets SNIPPETS =
            new Snippets(Stream.concat(CASES.stream().map(Case::body), Stream.of(NESTED, STREAMS))
                    .toList());

    private static Loop loop(Case kernel) {
        List<Loop> loops = SNIPPETS.take(kernel.body()).loops();
        assertThat(loops).hasSize(1);
        return loops.getFirst();
    }

    @ParameterizedTest
    @FieldSource("CASES")
    void whatIsCarriedIsFoundWithTheLengthOfItsChain(Case kernel) {
        Loop loop = loop(kernel);
        Loop.Body body = loop.body();
        assertThat("%s %s %d %d %s"
                        .formatted(
                                body.carried(),
                                body.variable(),
                                loop.chains(),
                                loop.chainOperations(),
                                body.chainFunctions()))
                .as(kernel.loop())
                .isEqualTo(kernel.carried());
        assertThat(loop.iterations()).isEqualTo(10);
        assertThat(loop.entries()).isEqualTo(1);
        assertThat(loop.gathers()).isEqualTo(kernel.loop().contains("[a[i]]"));
        assertThat(loop.vector()).isEqualTo(kernel.loop().contains("Vector"));
    }

    @Test
    void aLoopHasTheLineOfItsFirstCarryingStatementOrElseItsFirst() {
        assertThat(SNIPPETS.line(loop(KAHAN).line())).contains("t = (next");
        assertThat(SNIPPETS.line(loop(TEMPORARY).line())).contains("t = x[i]");
    }

    @Test
    void aLoopCoversTheLinesOfWhatItCalls() {
        assertThat(loop(HELPER).body().lines())
                .map(SNIPPETS::line)
                .satisfiesExactly(
                        line -> assertThat(line).contains("s = plus"),
                        line -> assertThat(line).contains("u + w"));
    }

    @Test
    void aLambdasLoopCoversTheRestOfItsStream() {
        assertThat(loop(PIPELINE).body().lines())
                .map(SNIPPETS::line)
                .containsExactly(".mapToDouble(i -> x[i] * y[i])", ".sum();");
    }

    @Test
    void theUpperHalfOfAProductIsNoted() {
        assertThat(loop(WIDE).wideProducts()).isTrue();
        assertThat(loop(KAHAN).wideProducts()).isFalse();
    }

    @Test
    void onlyATestOfChangingDataIsABranch() {
        assertThat(loop(BRANCH).branches()).isTrue();
        assertThat(loop(SETTING).branches()).isFalse();
        assertThat(loop(KAHAN).branches()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {NESTED, STREAMS})
    void aLoopThatCallsAnotherIsNotInnermost(String body) {
        assertThat(SNIPPETS.take(body).loops()).singleElement().satisfies(loop -> {
            assertThat(loop.entries()).isEqualTo(7);
            assertThat(loop.iterations()).isEqualTo(21);
        });
    }
}

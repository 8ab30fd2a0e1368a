package dev.rafter.worker.count.census;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Census;
import dev.rafter.model.Precision;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class ExpressionsTest {
    /** Source text that was built up together with its count, for even and for odd {@code i}. */
    record Expression(String text, int even, int odd) {
        Expression with(String form, int operations, Expression other) {
            return new Expression(
                    form.formatted(text, other.text), even + other.even + operations, odd + other.odd + operations);
        }
    }

    private static Arbitrary<Expression> expression(int depth, List<String> leaves, Map<String, Integer> forms) {
        Arbitrary<Expression> leaf = Arbitraries.of(leaves).map(text -> new Expression(text, 0, 0));
        if (depth == 0) {
            return leaf;
        }
        Arbitrary<Expression> part = expression(depth - 1, leaves, forms);
        Arbitrary<Expression> operation = Combinators.combine(part, Arbitraries.of(new TreeSet<>(forms.keySet())), part)
                .as((left, form, right) -> left.with(form, forms.get(form), right));
        Arbitrary<Expression> choice = Combinators.combine(part, part)
                .as((even, odd) ->
                        new Expression("(i %% 2 == 0 ? %s : %s)".formatted(even.text, odd.text), even.even, odd.odd));
        return Arbitraries.oneOf(List.of(operation, operation, operation, choice));
    }

    @Provide
    Arbitrary<List<Expression>> doubles() {
        Map<String, Integer> forms = Map.of(
                "(%s + %s)", 1,
                "(-%s / %s)", 1,
                "Math.fma(%s, d, %s)", 2,
                "Math.max(Math.abs(%s), %s)", 0,
                "Math.hypot(%s, Math.sqrt(%s))", 2,
                "helper(%s, %s)", 3,
                "lambda.applyAsDouble(%s, %s)", 1,
                "(y[2 * i / 3] = %s * %s)", 1);
        return expression(4, List.of("x[i]", "x[n - 1 - i]", "x[a[i] + 1]", "c[i % m][1]", "d"), forms)
                .list()
                .ofSize(12);
    }

    @Provide
    Arbitrary<List<Expression>> integers() {
        Map<String, Integer> forms = Map.of(
                "(%s + %s)",
                1, "(%s ^ -%s)", 1, "(%s >>> 3 & %s)", 2, "(int) ((long) %s * %s)", 1, "Math.min(%s, %s)", 1);
        return expression(3, List.of("a[i]", "a[n - 1 - i]", "a[a[i] + 1]"), forms)
                .list()
                .ofSize(12);
    }

    @Property(seed = "1", tries = 3, shrinking = ShrinkingMode.OFF)
    void everyOperationOfAnExpressionIsCountedOnItsLine(
            @ForAll("doubles") List<Expression> doubles, @ForAll("integers") List<Expression> integers) {
        String body = "for (int i = 0; i < n; i++) {\n"
                + doubles.stream().map(each -> "y[i] = " + each.text + ";\n").collect(Collectors.joining())
                + integers.stream().map(each -> "b[i] = " + each.text + ";\n").collect(Collectors.joining())
                + "} ## static double helper(double u, double w) { return u * u + w * w; } DoubleBinaryOperator lambda = Double::sum;";
        Census census = new Snippets(List.of(body)).take(body).census();
        assertThat(census.operations().getOrDefault(Precision.FP64, 0.0))
                .isEqualTo(doubles.stream().mapToDouble(ExpressionsTest::total).sum());
        assertThat(census.lines().stream()
                        .flatMap(line -> Stream.ofNullable(line.operations().get(Precision.INT))))
                .containsExactlyElementsOf(integers.stream()
                        .map(ExpressionsTest::total)
                        .filter(total -> total > 0)
                        .toList());
    }

    private static double total(Expression expression) {
        return Snippets.N / 2.0 * (expression.even + expression.odd);
    }
}

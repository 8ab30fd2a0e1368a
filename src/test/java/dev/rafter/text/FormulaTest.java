package dev.rafter.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    /** {@code binding} is 0 for a sum, 1 for a product and 2 for an atom. */
    record Expression(String text, int binding, BigInteger value) {
        String within(int least) {
            return binding >= least ? text : "(" + text + ")";
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2*n^3              | 2000
            2 × N ** 3         | 2000
            -2^2               | -4
            2^3^2              | 512
            2^-1               | 0.5
            1<<20              | 1048576
            1 << 2 + 3         | 32
            n >> 2             | 2
            1E6 + 1_000        | 1001000
            2.5f * 4UL         | 10
            n / 4 / 5          | 0.5
            n - 3 - 2          | 5
            n % 4              | 2
            ceil (n / 4)       | 3
            floor(log2(1<<29)) | 29
            sqrt(.25)          | 0.5
            """)
    void readsWhatPeopleWrite(String text, double expected) {
        assertThat(Formula.parse(text).value(_ -> 10)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2,5*n      | has a comma
            2n         | from “2n” on
            2 n        | from “n” on
            (n + 1     | unfinished
            ''         | unfinished
            pow(n, 2)  | Its functions are
            n / 0      | no finite value
            n^n^n      | no finite value
            """)
    void namesTheCauseOfAMistake(String text, String cause) {
        assertThatThrownBy(() -> Formula.parse(text).value(_ -> 10))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theSizeOfATypeIsAName() {
        assertThat(Formula.parse("N * sizeof ( unsigned  int )").names()).containsExactly("n", "sizeof(unsigned int)");
    }

    @Test
    void deepBracketsAreRefusedBeforeTheStackRunsOut() {
        assertThatThrownBy(() -> Formula.parse("(".repeat(100_000))).isInstanceOf(Problem.class);
    }

    @Property(seed = "1", tries = 300)
    void agreesWithExactArithmeticOnTheFewestBrackets(@ForAll("expressions") Expression expression) {
        assertThat(Formula.parse(expression.text()).value(_ -> 7) + 0.0)
                .isEqualTo(expression.value().doubleValue());
    }

    @Property(seed = "1", tries = 500)
    void anyTextIsReadAgainAsItIsShownOrIsAProblem(@ForAll("noise") String text) {
        Formula formula;
        try {
            formula = Formula.parse(text);
        } catch (Problem problem) {
            assertThat(problem.isBadInput()).isTrue();
            return;
        }
        assertThat(Formula.parse(formula.toString()).names()).isEqualTo(formula.names());
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("01.,_efnN ()*^<-").ofMaxLength(7);
    }

    @Provide
    Arbitrary<Expression> expressions() {
        return Arbitraries.recursive(
                () -> Arbitraries.integers()
                        .between(0, 9)
                        .map(i -> new Expression(i == 7 ? "n" : "" + i, 2, BigInteger.valueOf(i))),
                smaller -> Combinators.combine(smaller, Arbitraries.of('+', '-', '*'), smaller)
                        .as((a, operator, b) -> switch (operator) {
                            case '+' ->
                                new Expression(
                                        a.text() + " + " + b.text(),
                                        0,
                                        a.value().add(b.value()));
                            case '-' ->
                                new Expression(
                                        a.text() + "-" + b.within(1),
                                        0,
                                        a.value().subtract(b.value()));
                            default ->
                                new Expression(
                                        a.within(1) + "*" + b.within(1),
                                        1,
                                        a.value().multiply(b.value()));
                        }),
                0,
                4);
    }
}

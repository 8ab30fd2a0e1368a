package dev.rafter.kernels.spmv;

import static dev.rafter.kernels.spmv.Matrices.SPMV;
import static dev.rafter.kernels.spmv.Matrices.dense;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Inputs;
import dev.rafter.kernels.Workload;
import dev.rafter.kernels.input.Input;
import dev.rafter.kernels.spmv.matrix.MatrixMarket;
import dev.rafter.kernels.spmv.matrix.Triplets;
import dev.rafter.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a slash ends a line, and the first word of the file is left out. */
class MatrixMarketTest {
    private static final String START = "%%MatrixMarket matrix ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coordinate real general/2 3 2/1 3 1.5/2 1 -2                  | 2 | [[0.0, 0.0, 1.5], [-2.0, 0.0, 0.0]]
            COORDINATE Double GENERAL//% a/ 2\t3  2 //1 3 15D-1 % b/2 1 -2.| 2 | [[0.0, 0.0, 1.5], [-2.0, 0.0, 0.0]]
            coordinate real general/2;3;2/1;3;1,500/2;1;-2,0              | 2 | [[0.0, 0.0, 1.5], [-2.0, 0.0, 0.0]]
            coordinate real general/1 2 2/1 1 .25-100/+1 02 +1E+2         | 2 | [[2.5E-101, 100.0]]
            coordinate real general/2 2 3/1 1 1/1 1 2/1 2 0               | 3 | [[3.0, 0.0], [0.0, 0.0]]
            coordinate real general/1 2 0                                 | 0 | [[0.0, 0.0]]
            coordinate pattern symmetric/2 2 2/1 1/2 1                    | 3 | [[1.0, 1.0], [1.0, 0.0]]
            coordinate integer symmetric/2 2 1/1 2 7                      | 2 | [[0.0, 7.0], [7.0, 0.0]]
            coordinate integer skew-symmetric/2 2 2/2 1 7/1 1 0           | 3 | [[0.0, -7.0], [7.0, 0.0]]
            array real general/2 3/1/2/3/4/0/6                            | 6 | [[1.0, 3.0, 0.0], [2.0, 4.0, 6.0]]
            array integer symmetric/2 2/1/2/3                             | 4 | [[1.0, 2.0], [2.0, 3.0]]
            array real skew-symmetric/3 3/1/2/3                           | 6 | [[0.0, -1.0, -2.0], [1.0, 0.0, -3.0], [2.0, 3.0, 0.0]]
            """)
    void eachKindOfFileGivesItsMatrix(String text, int entries, String matrix) {
        Triplets read = read(text);
        assertThat(Arrays.deepToString(dense(read))).isEqualTo(matrix);
        assertThat(read.entries()).isEqualTo(entries);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coordinate real/1 1 0                                  | 1 | five words
            coordinate complex general/1 1 0                       | 1 | “complex general”
            coordinate real Hermitian/1 1 0                        | 1 | “real Hermitian”
            sparse real general/1 1 0                              | 1 | Expected: coordinate, array
            array pattern general/1 1                              | 1 | cannot be “array”
            coordinate pattern skew-symmetric/1 1 0                | 1 | cannot be “skew-symmetric”
            coordinate real general/% only this                    | 2 | ends before
            coordinate real general/2 2                            | 2 | three numbers
            array real general/2 2 4                               | 2 | two numbers
            coordinate real general/0 2 0                          | 2 | at least one row
            coordinate real general/2 2 -1                         | 2 | “-1” is not a size
            coordinate real symmetric/2 3 0                        | 2 | 2 × 3
            coordinate real general/9 9 100000000/1 1 1            | 2 | of memory
            coordinate real general/9 9 18446744073709551617/1 1 1 | 2 | of memory
            coordinate real general/500000000 1 1/1 1 1            | 2 | of memory
            coordinate real general/1 4294967297 1/1 1 1           | 2 | of memory
            array real general/65536 65536/1                       | 2 | of memory
            coordinate real general/2 3 1/3 1 1                    | 3 | row 3 is outside
            coordinate real general/2 3 1/0 1 1                    | 3 | from 1 to 2
            coordinate real general/2 3 1/1 4294967297 1           | 3 | column 4294967297 is outside
            coordinate real general/2 2 1/1.5 1 1                  | 3 | “1.5” is not a size or an index
            coordinate real general/2 2 1/1 1                      | 3 | Fields found: 2
            coordinate real general/2 2 1/1 1 1 2 3 4 5            | 3 | Fields found: 7
            coordinate pattern general/2 2 1/1 1 5                 | 3 | only a row and a column
            array real general/1 2/1 2                             | 3 | one value on each line
            coordinate integer general/1 1 1/1 1 2.5               | 3 | has a fraction
            coordinate real general/2 2 2/1 1 1,234/2 2 5          | 3 | decimals or the thousands
            coordinate real general/2 2 2/1 1 1.234/2 2 5,5        | 4 | both decimal points and
            coordinate real general/1 1 2/1 1 8e307/1 1 8e307      | 4 | overflow
            coordinate real skew-symmetric/2 2 1/1 1 1             | 3 | only zeros on its diagonal
            coordinate real symmetric/2 2 2/2 1 1/1 2 1            | 4 | both sides of the diagonal
            coordinate real general/2 2 3/1 1 1/2 2 1              | 4 | found: 2; promised by its header: 3
            array real symmetric/2 2/1/2/3/4                       | 6 | after the last entry
            """)
    void aFaultIsRefusedWithItsLineAndCause(String text, int line, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("a.mtx, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NaN",
                "inf",
                "-Infinity",
                "1e999",
                "0x1p3",
                "1f",
                "1d",
                "1e+",
                ".",
                "-",
                "e5",
                "1.2.3",
                "1-100",
                "1.5-2",
                "1,234.5"
            })
    void onlyAFiniteDecimalNumberIsAValue(String value) {
        assertThatThrownBy(() -> read("array real general/1 1/" + value))
                .hasMessage("a.mtx, line 3: “" + value + "” is not a finite number.");
    }

    @Test
    void anEmptyFileAndOneBeyondAnyArrayAreRefused() {
        assertThatThrownBy(() -> Matrices.read(" \n")).hasMessage("a.mtx: the file is empty.");
        byte[] huge = (START + "coordinate real general\n1 1 3000000000").getBytes(UTF_8);
        assertThatThrownBy(() -> MatrixMarket.read(new Input("a.mtx", huge, 1e15)))
                .hasMessageContaining("at most 700,000,000");
    }

    @Property(seed = "1", tries = 40)
    void anyValuesComeBackExactlyHoweverTheyAreSpelled(@ForAll long seed, @ForAll boolean commas) {
        var random = new Random(seed);
        // More than the reader first makes room for.
        double[] values = random.doubles(1100)
                .map(each -> Math.scalb(each - 0.5, random.nextInt(-900, 900)))
                .toArray();
        var text = new StringBuilder("\uFEFF" + START + "array real general\r\n1100 1\r\n");
        for (double value : values) {
            String spelled = Double.toString(value).replace('E', "EeDd".charAt(random.nextInt(4)));
            text.append(commas ? spelled.replace('.', ',') : spelled).append(random.nextBoolean() ? "\r\n" : " \n\n");
        }
        assertThat(Matrices.read(text.toString()).value).isEqualTo(values);
    }

    @Property(seed = "2", tries = 300)
    void aDamagedFileIsRefusedOrGivesAMatrixThatCanBeMultiplied(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder("coordinate real symmetric/3 3 3/1 1 1.5e2/3 1 -2/3 2 .25");
        String letters = "0129+-.,eD% /x";
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(25, text.length());
            text.replace(at, at + random.nextInt(2), "" + letters.charAt(random.nextInt(letters.length())));
        }
        try {
            var problem = new Product(read(text.toString()));
            assertThat(SPMV.check(problem, Matrices.product(SPMV.rung("csr"), problem, 1))
                            .mismatch())
                    .isEmpty();
        } catch (Problem refused) {
            assertThat(refused).hasMessageStartingWith("a.mtx, line ");
        }
    }

    @Test
    void everyStepGivesBothSumsOfEachFileInTheCorpus() throws IOException {
        String corpus = System.getenv("RAFTER_CORPUS");
        assumeTrue(corpus != null && !corpus.isEmpty(), "RAFTER_CORPUS does not name the folder of published inputs");
        List<String> lines = Files.readAllLines(Path.of(corpus, "mtx", "EXPECTED.tsv"));
        assertThat(lines).hasSizeGreaterThan(1);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            var input = new Input(cells[0], Files.readAllBytes(Path.of(corpus, cells[0])), 1e9);
            if (cells[0].contains("hermitian")) {
                assertThatThrownBy(() -> SPMV.problem(Map.of(), input)).hasMessageContaining("complex hermitian");
            } else {
                holds(
                        SPMV.problem(Map.of(), input),
                        Stream.of(cells)
                                .skip(1)
                                .mapToDouble(Double::parseDouble)
                                .toArray());
            }
        }
    }

    /** The figures are rows, columns, entries, and the sums of A·(1, 1, …) and A·(1, 2, …). */
    private static void holds(Product problem, double[] figures) {
        Triplets matrix = problem.matrix();
        var ones = new Product(matrix, Inputs.take(() -> 1, matrix.columns));
        var rising = new Product(
                matrix,
                IntStream.rangeClosed(1, matrix.columns).asDoubleStream().toArray());
        for (Workload.Rung<double[]> rung : SPMV.ladder()) {
            Answer answer = SPMV.check(problem, Matrices.product(rung, problem, 3));
            assertThat(answer.mismatch()).isEmpty();
            assertThat(answer.results())
                    .containsEntry("rows", figures[0])
                    .containsEntry("columns", figures[1])
                    .containsEntry("entries", figures[2]);
            isClose(answer.results().get("sum"), figures[3]);
            isClose(Arrays.stream(Matrices.product(rung, ones, 3)).sum(), figures[3]);
            isClose(Arrays.stream(Matrices.product(rung, rising, 3)).sum(), figures[4]);
        }
    }

    private static void isClose(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(1e-12 * Math.abs(expected)));
    }

    private static Triplets read(String text) {
        return Matrices.read(START + text.replace('/', '\n'));
    }
}

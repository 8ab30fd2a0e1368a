package dev.rafter.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.kernels.input.Input;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables here, a slash stands for the end of a line. */
class TableTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,z/1.5,2,a/3,4,b",
                "x;y;z/1,5;2;a/3;4;b",
                "x\ty\tz/1,5\t2\ta/\t\t/3\t4\tb",
                "sep=|/x|y|z/1.5|2|a/3|4|b",
                "/ x , y , z //\"1,5\", \"2\" ,a/  /3,4,b/,,/",
                "x,y,z/1.5%,2,a/3%,4,b",
                "x;y;z/R$ 1,50;2 €;a/R$ 3,00;4 €;b",
                "x,y,z,/15e-1,2,a,/0.3D1,4,b,",
                "Results, by day//x;y;z/1,5;2;a/3;4;b",
                "Results,,/x,y,z/1.5,2,a/3,4,b"
            })
    void everySpellingGivesTheSameTable(String text) {
        Input input = input(text);
        Table table = Table.read(List.of(), input);
        assertThat(table.names()).containsExactly("x", "y", "z");
        assertThat(new Numerals(table, input).of(0)).containsExactly(1.5, 3);
        assertThat(table.cell(1, 2)).isEqualTo("b");
        assertThat(input.warnings()).hasSize(text.startsWith("Results") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5;2,5;a/3,5;4,5;a|#1|2|",
                "1,2,a/3,4,b/5,6,b|#1|3|taken for data",
                "1,2,a/3,4,b/5,6,a|#1|3|",
                ",x,y/1,2,a/3,4,a|#1|2|",
                "x,y/1,2,a/2,4,a/3,4,b|#1|3|",
                "sky,play/grey,no/blue,yes/grey,yes|sky|3|taken for the names",
                "blue,no/grey,no/blue,yes/grey,yes|#1|4|taken for data",
                "0,1,2/1.5,2.5,0/3.5,4.5,1|0|2|taken for the names"
            })
    void aHeaderIsRecognisedAndAGuessIsSaid(String text, String firstName, int rows, String warning) {
        Input input = input(text);
        Table table = Table.read(List.of(), input);
        assertThat(table.names().getFirst()).isEqualTo(firstName);
        assertThat(table.rows()).isEqualTo(rows);
        assertThat(input.warnings()).hasSize(warning == null ? 0 : 1).allMatch(said -> said.contains(warning));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x,y/1.234,a|1.234",
                "x,y/−1.234,a|-1.234",
                "x,y/\"-$1,234\",a/\"$2,000.50\",a|-1234",
                "x;y/1,234;a/0,5;a|1.234",
                "x;y/1,234;0,5|1.234",
                "x;y/1.234;a/2.345,5;a|1234",
                "x;y/1 234,5;a|1234.5",
                "x,y/\"1,234\",\"1,234,567\"|1234"
            })
    void otherCellsSettleANumberWithTwoReadings(String text, double first) {
        Input input = input(text);
        assertThat(new Numerals(Table.read(List.of(), input), input).of(0)[0]).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x;y/1,234;a/7;a|line 2: “1,234” in the column “x” can be read in two ways",
                "x;y/0,5;a/1.234;a|line 3: “1.234”",
                "x,y/0.5,a/\"1,234\",a|line 3: “1,234”",
                "x,y/50%,a/0.5,a|line 3: “0.5” has another unit",
                "x,y/1,a/2,a/inf,a|line 4: “inf” is not a number",
                "x,y/1,\"two/lines\"//2/3,b/4,b|line 5: this row has one cell, and the table has 2 columns",
                "x,y/1,a/2,5,b/3,c|line 3: this row has 3 cells",
                "x,y/1,2,a/3,4,b|line 1: this row has 2 cells",
                "x,y/1,a/2,\"b/3,c|line 3: a quote is not closed",
                "/ /|the file is empty"
            })
    void aFaultIsRefusedByLine(String text, String cause) {
        Input input = input(text);
        assertThatThrownBy(() -> new Numerals(Table.read(List.of(), input), input).of(0))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    @Test
    void readingStopsPastTheCallersLimit() {
        assertThat(Table.read(List.of(), input("x,y/" + "1,a/".repeat(700)), 600)
                        .rows())
                .isEqualTo(601);
    }

    @Test
    void linesAreCountedBeyondTheSample() {
        Input input = input("x,y/" + "1,a//".repeat(700) + "2");
        assertThatThrownBy(() -> Table.read(List.of(), input)).hasMessageContaining("line 1402:");
    }

    @Property(tries = 40, seed = "3")
    void whatIsWrittenIsReadBack(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        String separator = List.of(",", ";", "\t").get(random.nextInt(3));
        char mark = separator.equals(",") || random.nextBoolean() ? '.' : ',';
        double[] numbers = random.doubles(random.nextInt(2, 30), -1e4, 1e4).toArray();
        String word = List.of("a,b", "a;b", "a\tb", "say \"a\"", "a\nb").get(random.nextInt(5));
        var text = new StringBuilder("x" + separator + "y\n");
        Arrays.stream(numbers)
                .forEach(number -> text.append(Double.toString(number).replace('.', mark))
                        .append(separator + '"' + word.replace("\"", "\"\"") + "\"\n"));
        Input input = input(text.toString());
        Table table = Table.read(List.of(), input);
        assertThat(new Numerals(table, input).of(0)).containsExactly(numbers);
        assertThat(table.cell(numbers.length - 1, 1)).isEqualTo(word);
    }

    private static Input input(String text) {
        return new Input("table.csv", text.replace('/', '\n').getBytes(UTF_8), 1e9);
    }
}

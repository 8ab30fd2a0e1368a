package dev.rafter.kernels.trees;

import static java.lang.Double.NaN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.kernels.c45.C45;
import dev.rafter.kernels.input.Input;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFileTest {
    private static final String CSV = "size,Sky,play\n1.5,dark blue,yes\n?,grey,no\n0,NA,no\n-2,grey,yes\n";
    private static final String HEADER =
            "@relation r\n@attribute size real\n@attribute Sky {'dark blue',grey}\n@attribute play {yes,no}\n@data\n";
    private static final String ARFF = HEADER + "1.5,'dark blue',yes\n?,grey,no\n0,?,no\n-2,grey,yes\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CSV,
                "size;Sky;play\r\n1,5;\"dark blue\";yes\r\nnan;grey;no\r\n-0;;no\r\n-2;grey;yes",
                "size,Sky,play\n1.5,'dark blue','yes'\n,'grey','no'\n0,nan,'no'\n-2,'grey','yes'\n",
                ARFF,
                HEADER + "{0 1.5}\n{0 ?, 1 grey, 2 no}\n{2 no,1 ?}\n{0 -2,1 'grey'} % sparse\n",
                "\uFEFF% made up\n\n@RELATION 'a b'\n@Attribute\t\"size\" NUMERIC [0,9]\n@attribute Sky{ \"dark blue\" , grey }\n"
                        + "@ATTRIBUTE play {yes, no} % the class\n@Data\n%\n15D-1, 'dark\\ blue', YES\n?\tgrey\tno\n0,,no,\n-2,grey,yes"
            })
    void everySpellingGivesTheSameData(String text) {
        Input input = input(text);
        Dataset data = DataFile.read(input, "");
        assertThat(data.byColumn()).isEqualTo(new double[][] {{1.5, NaN, 0, -2}, {0, 1, NaN, 1}});
        assertThat(data.attributes().getLast().values()).containsExactly("dark blue", "grey");
        assertThat(data.labels()).containsExactly(0, 1, 1, 0);
        assertThat(new C45().options(data)).isEqualTo(Map.of("target", List.of("size", "Sky", "play")));
        assertThat(input.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sky", " SKY ", "2"})
    void theTargetIsNamedOrNumberedAndRowsWithoutItAreLeftOut(String target) {
        Input input = input(CSV);
        Dataset data = new C45().problem(Map.of("target", target), input);
        assertThat(data.labels()).containsExactly(0, 1, 1);
        assertThat(data.attributes()).extracting(Attribute::name).containsExactly("size", "play");
        assertThat(input.warnings()).singleElement().asString().contains("line 4", "left out");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cloud|from 1 to 3, or to one of: size, Sky, play",
                "4|no column “4”",
                "0|no column “0”",
                "size|line 2: the target “size” is continuous"
            })
    void aWrongTargetIsRefused(String target, String cause) {
        assertThatThrownBy(() -> DataFile.read(input(CSV), target))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    @Test
    void wholeNumbersThatRecurAreClasses() {
        Dataset data = DataFile.read(input("1.5,1\n2.5,0.0\n3.5,-1\n4.5,1\n"), "");
        assertThat(data.target().values()).containsExactly("-1", "0", "1");
        assertThat(data.labels()).containsExactly(2, 1, 0, 2);
        refused(rows("x,price", row -> row % 3 + "," + 100 * row), "20 different values in 20 rows");
    }

    @Test
    void aStrayWordIsRefusedButCodesWithWordsAreLabels() {
        refused(rows("x,y", row -> (row == 7 ? "seven" : row % 4) + ",a"), "line 9: “seven” is not a number");
        refused(rows("x,y", row -> (row % 3 == 2 ? "none" : row + ".5") + ",a"), "line 4: “none” is not a number");
        Input input = input(rows("doors,y", row -> (row % 4 == 3 ? "5more" : row % 4) + "," + row % 2));
        assertThat(DataFile.read(input, "").arities()).containsExactly(4);
        assertThat(input.warnings()).singleElement().asString().contains("line 5", "5more");
    }

    @Test
    void identifiersAreLeftOutWithAWarning() {
        Input input = input(
                rows("n,name,userId,width,y", row -> row + ",p" + row + "," + 7 * row + "," + 7 * row + "," + row % 2));
        assertThat(DataFile.read(input, "").attributes())
                .extracting(Attribute::name)
                .containsExactly("width");
        assertThat(input.warnings()).hasSize(3).allMatch(warning -> warning.contains("name or number the rows"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Unnamed: 0"})
    void theRowNumbersOfAShuffledDataFrameAreLeftOut(String name) {
        Input input = input(name + ",x,y\n7,1,a\n2,5,b\n40,3,a\n");
        assertThat(DataFile.read(input, "").attributes())
                .extracting(Attribute::name)
                .containsExactly("x");
        assertThat(input.warnings()).singleElement().asString().contains("number the rows");
    }

    @Test
    void valuesThatAreNotUtf8AreRefusedButACommentMayBe() {
        var table = new Input("data", "x,y\n1,no\n2,sí\n3,sé\n".getBytes(ISO_8859_1), 1e9);
        assertThatThrownBy(() -> DataFile.read(table, "")).hasMessageContainingAll("line 3", "CSV UTF-8");
        var commented = new Input("data", ("% by Müller\n" + ARFF).getBytes(ISO_8859_1), 1e9);
        assertThat(DataFile.read(commented, "").rows()).isEqualTo(4);
    }

    @Test
    void aTargetWithOneClassIsPointedOut() {
        Input input = input("x,y,remark\n1,a,ok\n2,b,ok\n");
        assertThat(DataFile.read(input, "").classes()).isOne();
        assertThat(input.warnings()).singleElement().asString().contains("“remark” has the same value");
    }

    @Test
    void aValueInAnotherCaseIsTheSameWithAWarning() {
        Input input = input("x,y\n1,yes\n2,no\n3,Yes\n");
        assertThat(DataFile.read(input, "").labels()).containsExactly(0, 1, 0);
        assertThat(input.warnings()).singleElement().asString().contains("line 4", "“Yes”");
    }

    @Test
    void textAndDatesAreLeftOutByName() {
        String text =
                "@attribute note string\n@attribute day date 'yyyy'\n@attribute x real\n@attribute y {a}\n@data\n'50%, or so',2020,1,a";
        Input input = input(text);
        assertThat(DataFile.read(input, "").attributes())
                .extracting(Attribute::name)
                .containsExactly("x");
        assertThat(String.join("\n", input.warnings())).contains("“note”", "“day”");
        assertThatThrownBy(() -> DataFile.read(input(text), "note")).hasMessageContaining("“note” holds free text");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1,grey|line 6: this row has 2 values",
                "1,5,grey,no|line 6: this row has 4 values",
                "one,grey,no|line 6: “one” is not a number",
                "1e999,grey,no|too large",
                "1,red,no|“red” is not among the values",
                "1,'grey,no|a quote is not closed",
                "1,grey,no,{2}|weight",
                "{3 no}|from 0 to 2",
                "{0 1, 0 2}|comes once",
                "{0 1|closing brace",
                "1,grey,?|no value in any row",
                "%|no rows"
            })
    void aFaultyArffRowIsRefused(String row, String cause) {
        refused(HEADER + row, cause);
    }

    @Test
    void aFaultyHeaderIsRefused() {
        refused("@relation r\n@attribute bag relational\n", "line 2: the attribute “bag” has the type “relational”");
        refused("@relation r\n@attribute y {a,b\n", "line 2: the attribute “y” needs its values");
        refused("@relation r\n@attribute x real\n", "@data is missing");
        refused("@relation r\n1,2\n", "line 2: expected");
        refused("1 2 a\n3 4 b\n", "only one column");
    }

    @Test
    void aSparseFileThatWouldFillTheMemoryIsRefused() {
        var input = new Input("data", (HEADER + "{}\n".repeat(1000)).getBytes(UTF_8), 10_000);
        assertThatThrownBy(() -> DataFile.read(input, "")).hasMessageContaining("of memory");
    }

    @Property(tries = 400, seed = "7")
    void aDamagedFileIsReadOrRefusedWithItsName(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var text = new StringBuilder(random.nextBoolean() ? CSV : ARFF);
        String marks = ",;\t\n\"'{}%@\\?.e0 ";
        for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), String.valueOf(marks.charAt(random.nextInt(marks.length()))));
        }
        try {
            Dataset data = DataFile.read(input(text.toString()), "");
            assertThat(IntStream.of(data.labels()))
                    .isNotEmpty()
                    .allMatch(label -> label >= 0 && label < data.classes());
        } catch (Problem refusal) {
            assertThat(refusal.getMessage()).startsWith("data");
        }
    }

    private static String rows(String header, IntFunction<String> row) {
        return IntStream.range(0, 20).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    private static void refused(String text, String cause) {
        assertThatThrownBy(() -> DataFile.read(input(text), ""))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    private static Input input(String text) {
        return new Input("data", text.getBytes(UTF_8), 1e9);
    }
}

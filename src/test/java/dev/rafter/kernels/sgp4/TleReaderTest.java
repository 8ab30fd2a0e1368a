package dev.rafter.kernels.sgp4;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.rafter.kernels.input.Input;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TleReaderTest {
    static final String FIRST = signed("1 A1234U 24001A   24060.50000000  .00001000  00000-0 -12345-4 0  999");
    static final String SECOND = signed("2 A1234  51.6000 120.2500 0012345  90.0000 270.5000 15.50000000 1234");
    static final String BOTH = FIRST + "\n" + SECOND + "\n";

    private static String signed(String line) {
        int sum = 0;
        for (char c : line.replace('-', '1').replaceAll("\\D", "").toCharArray()) {
            sum += c - '0';
        }
        return line + sum % 10;
    }

    private static Input input(String text) {
        return new Input("sky.tle", text.getBytes(UTF_8), 1000);
    }

    static List<Tle> read(String text) {
        return TleReader.read(input(text), 100);
    }

    @Test
    void everyFieldIsRead() {
        Tle tle = read("0 LANTERN 1   \n" + BOTH).getFirst();
        // Noon on 29 February 2024.
        assertThat(tle)
                .isEqualTo(new Tle(
                        "A1234",
                        "LANTERN 1",
                        2460370.0,
                        -0.12345e-4,
                        Math.toRadians(51.6),
                        Math.toRadians(120.25),
                        0.0012345,
                        Math.PI / 2,
                        Math.toRadians(270.5),
                        tle.motion()));
        assertThat(tle.motion()).isCloseTo(0.06763151, within(1e-8));
        assertThat(read(BOTH.replace("24060.5", "57001.0")).getFirst().epoch()).isEqualTo(2435839.5);
    }

    @Test
    void namesMayComeAndGoAndLookLikeAnything() {
        assertThat(read("1 KUNS\n" + BOTH + BOTH + "[OBJECT A]\n" + BOTH + "2012-044D\n" + BOTH))
                .extracting(Tle::name)
                .containsExactly("1 KUNS", "", "[OBJECT A]", "2012-044D");
    }

    static Stream<String> variations() {
        return Stream.of(
                BOTH.strip(),
                "\uFEFF" + BOTH.replace("\n", "\r\n"),
                "# mine\n\n" + BOTH.replace("\n", "  \n# note\n\n"),
                BOTH.indent(4),
                BOTH.toLowerCase(Locale.ROOT),
                BOTH.replace('.', ','),
                BOTH.replace(' ', '\u00A0'));
    }

    @ParameterizedTest
    @MethodSource("variations")
    void anOrdinaryVariationReadsAsTheCleanFile(String text) {
        Input input = input(text);
        assertThat(TleReader.read(input, 1)).isEqualTo(read(BOTH));
        assertThat(input.warnings()).isEmpty();
    }

    @Test
    void aChecksumThatIsWrongOrMissingAndTimesAfterItAreWarnings() {
        Input input = input(FIRST.replace("999", "998") + "\n" + SECOND + "   0.0 1440.0 120.0\n"
                + FIRST.substring(0, 68) + "\n" + SECOND + " 1 2 3");
        assertThat(TleReader.read(input, 1)).isEqualTo(read(BOTH + BOTH));
        assertThat(input.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("line 1: the checksum is"),
                        warning -> assertThat(warning).contains("line 2: what follows column 69"),
                        warning -> assertThat(warning).contains("line 3: there is no checksum"));
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("# nothing\n", "sky.tle: there is no element set"),
                Arguments.of(SECOND + "\n" + FIRST, "line 1: this is line 2"),
                Arguments.of(BOTH + FIRST, "line 3: line 2 of satellite A1234 does not follow"),
                Arguments.of(FIRST + "\n" + BOTH, "line 1: line 2 of satellite A1234 does not follow"),
                Arguments.of(
                        BOTH.replace("2 A1234", "2     5"),
                        "line 2: line 1 is of satellite A1234, but line 2 is of satellite 00005"),
                Arguments.of(BOTH + "LANTERN 2", "line 3: “LANTERN 2” is neither"),
                Arguments.of(BOTH.replace("A1234", "I1234"), "line 1: columns 3 to 7 hold “I1234”"),
                Arguments.of(BOTH.substring(0, 130), "line 2: the line ends after 60 characters"),
                Arguments.of(BOTH.replaceAll(" +", " "), "line 1: column 18 should be a space"),
                Arguments.of(BOTH.replace("15.5", "115.5"), "line 2: column 70 should be a space"),
                Arguments.of(
                        BOTH.replace(" 51.6", "251.6"),
                        "line 2: columns 9 to 16 hold 251.6000, which is not between 0 and 180"),
                Arguments.of(BOTH.replace("15.5", " 0.0"), "line 2: columns 53 to 63 hold 0.00000000"),
                Arguments.of(BOTH.replace("0012345", ".012345"), "line 2: columns 27 to 33"),
                Arguments.of(BOTH.replace("-4 0", "-4 4"), "line 1: ephemeris type 4"),
                Arguments.of(BOTH.repeat(11), "line 22: this needs about"),
                Arguments.of("[{\"OBJECT_NAME\":\"LANTERN\"}]", "FORMAT=TLE"),
                Arguments.of("<?xml version=\"1.0\"?>\n<ndm>", "FORMAT=TLE"),
                Arguments.of("CCSDS_OMM_VERS = 2.0\nCREATION_DATE =", "FORMAT=TLE"),
                Arguments.of("LANTERN,2024-001A,2024-02-29T12:00:00,15.5,.0012,51.6,120.25,90,270.5", "FORMAT=TLE"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void anythingElseIsRefusedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Problem.class).hasMessageContaining(message);
    }
}

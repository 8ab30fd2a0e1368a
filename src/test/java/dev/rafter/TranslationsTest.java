package dev.rafter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.explain.Glossary;
import dev.rafter.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ChoiceFormat;
import java.text.Format;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds each translation against the English, in all that a program can judge. */
class TranslationsTest {
    private static final Map<String, String> ENGLISH = Bundles.messages(Language.ENGLISH);

    @Test
    void everyFileIsABundleInALanguageThatRafterSpeaks() {
        assertThat(Bundles.all())
                .isSubsetOf(Bundles.english().stream()
                        .flatMap(english -> Stream.of(Language.values()).map(each -> Bundles.in(each, english)))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void noKeyIsMissingOrLeftOver(Language language) {
        var faults = new ArrayList<String>();
        for (Path english : Bundles.english()) {
            Path file = Bundles.in(language, english);
            assertThat(file).exists();
            var wanted = Bundles.read(english).keySet();
            var found = Bundles.read(file).keySet();
            wanted.stream().filter(key -> !found.contains(key)).forEach(key -> faults.add(file + " lacks " + key));
            found.stream().filter(key -> !wanted.contains(key)).forEach(key -> faults.add(file + " has extra " + key));
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyBranchOfEveryPatternFormatsAndLosesNoApostrophe(Language language) {
        assertThat(Bundles.messages(language)).allSatisfy((key, pattern) -> {
            assertThat(pattern.replace("''", "")).as(key).doesNotContain("'");
            var format = new MessageFormat(pattern, Locale.ROOT);
            assertThat(format.format(arguments(2))).as(key).isNotBlank();
            for (double number : branches(format)) {
                assertThat(format.format(arguments(number))).as(key).doesNotContainPattern("\\{\\d");
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void placeholdersAreThoseOfTheEnglish(Language language) {
        same(
                language,
                pattern -> all("(?<=\\{)\\d+", pattern).distinct().sorted().toList());
    }

    /** A term is found on hover by its words, so a translation that prefers others would leave it unexplained. */
    @ParameterizedTest
    @EnumSource
    void everyTermIsWordedAsSomeMessageHasIt(Language language) {
        String said = Bundles.messages(language).entrySet().stream()
                .filter(message -> !message.getKey().startsWith("terms."))
                .map(message -> message.getValue().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("\n"));
        assertThat(language.speak(Glossary::terms))
                .allSatisfy(term ->
                        assertThat(term.words()).anyMatch(word -> said.contains(word.toLowerCase(Locale.ROOT))));
    }

    /** A choice or a number format throws when it is given text, which is all that the English may need. */
    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void onlyWhatIsANumberInEnglishIsTakenForOne(Language language) {
        String typed = "(?<=\\{)\\d+(?=,)";
        assertThat(Bundles.messages(language))
                .allSatisfy((key, pattern) -> assertThat(all(typed, pattern))
                        .as(key)
                        .isSubsetOf(all(typed, ENGLISH.getOrDefault(key, "")).toList()));
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void linesAndBarsThatTheCodeSplitsOnAreKept(Language language) {
        same(
                language,
                pattern -> all("\n|\\|", pattern.replaceAll("\\{\\d+,choice,([^{}]|\\{[^{}]*})*}", ""))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void optionsAndVariablesAreNotTranslated(Language language) {
        same(
                language,
                pattern -> all("--[a-z][a-z-]*|\\b[A-Z]{2,}(_[A-Z]+)+|\\./rafter [a-z]+", pattern)
                        .sorted()
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void helpTextsHaveOnlyThePerCentSignsThatPicocliReads(Language language) {
        assertThat(Bundles.messages(language)).allSatisfy((key, pattern) -> {
            if (key.matches("cli\\.(help|command)\\..*")) {
                assertThat(all("%.?", pattern))
                        .as(key)
                        .containsExactlyElementsOf(
                                all("%[n%]", ENGLISH.getOrDefault(key, "")).toList());
            }
        });
    }

    /** Where the English has none, the control may not parse mnemonics, and would show the underscore. */
    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void mnemonicsAreWhereTheEnglishHasThem(Language language) {
        same(language, pattern -> all("_", pattern).count());
    }

    @ParameterizedTest
    @EnumSource
    void noTwoMenusOfTheBarShareAMnemonic(Language language) throws IOException {
        var titles = new ArrayList<String>();
        for (Path file : Bundles.files(Bundles.SOURCES, "\\w+Menus?\\.java").toList()) {
            titles.addAll(all(
                            "(?<=menu\\(\\s{0,40}\")\\w+\\.menu(\\.(file|edit|view|run|lessons|help))?(?=\")",
                            Files.readString(file))
                    .toList());
        }
        Map<String, String> messages = Bundles.messages(language);
        assertThat(titles).hasSizeGreaterThanOrEqualTo(5);
        assertThat(titles.stream()
                        .distinct()
                        .flatMap(key -> all("_.", messages.getOrDefault(key, "")))
                        .map(mark -> mark.toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates()
                .allMatch(mark -> mark.matches("_[a-z]"), "a letter with a key of its own");
    }

    private static void same(Language language, Function<String, Object> trait) {
        assertThat(Bundles.messages(language))
                .allSatisfy((key, pattern) -> assertThat(trait.apply(pattern))
                        .as(key)
                        .isEqualTo(trait.apply(ENGLISH.getOrDefault(key, pattern))));
    }

    private static List<Double> branches(MessageFormat format) {
        var numbers = new ArrayList<>(List.of(2.0));
        for (Format part : format.getFormats()) {
            if (part instanceof ChoiceFormat choice) {
                Arrays.stream(choice.getLimits()).forEach(numbers::add);
            }
        }
        return numbers;
    }

    private static Object[] arguments(double number) {
        return Collections.nCopies(12, number).toArray();
    }

    private static Stream<String> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(MatchResult::group);
    }
}

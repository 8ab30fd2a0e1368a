package dev.rafter.cli;

import com.github.difflib.DiffUtils;
import dev.rafter.files.SourceFile;
import dev.rafter.files.StudyFile;
import dev.rafter.lesson.LessonFile;
import dev.rafter.text.Messages;
import dev.rafter.text.Problem;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words the mistakes in a command line. */
final class Usage {
    private Usage() {}

    /** A first word that is neither a command nor plainly a study is a mistyped command. */
    static void requireCommand(CommandLine commands, List<String> arguments) {
        String word = arguments.isEmpty() ? "--help" : arguments.getFirst();
        String lower = word.toLowerCase(Locale.ROOT);
        if (word.startsWith("-")
                || commands.getSubcommands().containsKey(lower)
                || lower.endsWith(StudyFile.EXTENSION)
                || SourceFile.isNamed(word)
                || LessonFile.isNamed(word)
                || new File(word).isFile()) {
            return;
        }
        Set<String> names = commands.getSubcommands().keySet();
        throw Problem.badInput(
                "cli.usage.no-command",
                word,
                suggestion(
                        word, Stream.concat(names.stream(), commands.getCommandSpec().optionsMap().keySet().stream())),
                String.join(", ", names));
    }

    /** The first of the choices is the default. */
    static <E extends Enum<E>> E choice(String option, @Nullable String typed, E[] choices) {
        return Stream.of(choices)
                .filter(each -> typed == null || each.name().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> Problem.badInput(
                        "cli.usage.choice",
                        option,
                        String.valueOf(typed),
                        Stream.of(choices).map(Usage::spelling).collect(Collectors.joining(", "))));
    }

    static String spelling(Enum<?> choice) {
        return choice.name().matches("L\\d|DRAM")
                ? choice.name()
                : choice.name().toLowerCase(Locale.ROOT);
    }

    static Problem explain(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String cause = switch (mistake) {
            case UnmatchedArgumentException unmatched
            when !unmatched.getUnmatched().isEmpty() ->
                unmatched(command, unmatched.getUnmatched().getFirst());
            case MissingParameterException missing ->
                missing(missing.getMissing().getFirst());
            case OverwrittenOptionException twice
            when twice.getOverwritten() instanceof OptionSpec option ->
                Messages.get("cli.usage.twice", option.longestName());
            default -> mistake.getMessage() + ".";
        };
        return Problem.badInput("cli.usage.see", cause, command.getCommandSpec().qualifiedName());
    }

    private static String unmatched(CommandLine command, String word) {
        if (word.startsWith("-")) {
            String name = word.split("=", 2)[0];
            return command.getParent() == null
                    ? Messages.get("cli.usage.option-first", name)
                    : Messages.get(
                            "cli.usage.no-option",
                            name,
                            suggestion(name, command.getCommandSpec().optionsMap().keySet().stream()));
        }
        return word.contains("=") && command.getCommandSpec().findOption("--set") != null
                ? Messages.get("cli.usage.bare-setting", word)
                : Messages.get("cli.usage.extra", word);
    }

    private static String missing(ArgSpec missing) {
        return missing instanceof OptionSpec option
                ? Messages.get("cli.usage.no-value", option.longestName(), option.paramLabel())
                : Messages.get("cli.usage.missing", missing.paramLabel());
    }

    /** A question that names the nearest of the known words, or nothing when none is near. */
    private static String suggestion(String typed, Stream<String> known) {
        List<Integer> letters = letters(typed);
        return known.filter(name -> name.length() > 2 && letters.size() < 2 * name.length())
                .map(name -> Map.entry(name, slips(letters, letters(name))))
                .filter(near -> near.getValue() <= 2 && near.getValue() < letters.size())
                .min(Map.Entry.comparingByValue())
                .map(near -> " " + Messages.get("cli.usage.meant", near.getKey()))
                .orElse("");
    }

    /** The letters to strike out and to put in. A wrong letter or a swapped pair makes two. */
    private static int slips(List<Integer> typed, List<Integer> name) {
        return DiffUtils.diff(typed, name).getDeltas().stream()
                .mapToInt(delta -> delta.getSource().size() + delta.getTarget().size())
                .sum();
    }

    private static List<Integer> letters(String word) {
        return word.toLowerCase(Locale.ROOT)
                .chars()
                .filter(c -> c != '-')
                .boxed()
                .toList();
    }
}

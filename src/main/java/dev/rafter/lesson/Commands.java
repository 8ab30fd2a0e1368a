package dev.rafter.lesson;

import dev.rafter.lab.Templates;
import dev.rafter.model.Launch;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the commands that drive the workbench. */
final class Commands {
    private static final String ALL =
            "@run, @sweep, @tune, @choose, @select, @show, @level, @template, @open, @answer, @if, @else, @end";
    private static final String EDITOR = "editor";
    private static final Pattern NAMED = Pattern.compile("([^ =:]+) ?= ?(.+)");
    private static final Pattern AFTER = Pattern.compile("(.+) after[ =]+([^ ]+)(.*)");
    private static final Pattern VARY = Pattern.compile("(.+) vary ([^ =]+)(?: ?= ?(.*))?");

    private final boolean onGpu;
    private final Scope scope;
    private final Subjects subjects;
    private int stops;
    private boolean hasTemplate;

    Commands(boolean onGpu, Scope scope) {
        this.onGpu = onGpu;
        this.scope = scope;
        subjects = new Subjects(onGpu);
    }

    /** Both are in lower case, with single spaces. */
    Part read(String word, String rest) {
        return switch (word) {
            case "run" -> measure(Measure.Kind.RUN, rest);
            case "sweep" -> measure(Measure.Kind.SWEEP, rest);
            case "tune" -> measure(Measure.Kind.TUNE, rest);
            case "choose" -> new Cue.Choose(subjects.subject(rest));
            case "select" -> new Cue.Select(scope.named(rest).name());
            case "show" -> new Cue.Show(oneOf(rest, Cue.View.class));
            case "level" -> new Cue.AtLevel(oneOf(rest, Cue.Traffic.class));
            case "template" -> template(rest);
            case "open" -> new Stop.Open(stops++, oneOf(rest, Stop.Tool.class));
            case "answer" -> {
                requireAlone(word, rest);
                yield new Stop.Answer(stops++);
            }
            case "device" -> throw Problem.badInput("lesson.bad.late-device");
            default -> throw Problem.badInput("lesson.bad.command", word, ALL);
        };
    }

    static void requireAlone(String word, String rest) {
        if (!rest.isEmpty()) {
            throw Problem.badInput("lesson.bad.not-alone", word);
        }
    }

    static String oneOf(String word, List<String> allowed) {
        if (!allowed.contains(word)) {
            throw Problem.badInput("lesson.bad.word", word, String.join(", ", allowed));
        }
        return word;
    }

    private static <E extends Enum<E>> E oneOf(String word, Class<E> type) {
        List<String> names = Stream.of(type.getEnumConstants())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        return Enum.valueOf(type, oneOf(word, names).toUpperCase(Locale.ROOT));
    }

    private Stop template(String name) {
        List<Source> templates = Templates.of(onGpu);
        hasTemplate = true;
        return templates.stream()
                .filter(source -> source.file().equalsIgnoreCase(name)
                        || source.file().replaceFirst("\\.\\w+$", "").equalsIgnoreCase(name))
                .findFirst()
                .map(source -> new Stop.Template(stops++, source))
                .orElseThrow(() -> Problem.badInput(
                        "lesson.bad.word",
                        name,
                        templates.stream().map(Source::file).collect(Collectors.joining(", "))));
    }

    private Measure measure(Measure.Kind kind, String text) {
        Matcher named = NAMED.matcher(text);
        if (!named.matches()) {
            throw Problem.badInput("lesson.bad.measure");
        }
        Measure measure = switch (kind) {
            case RUN -> run(named.group(1), named.group(2));
            case SWEEP -> sweep(named.group(1), named.group(2));
            case TUNE -> tune(named.group(1), named.group(2));
        };
        scope.add(measure);
        return measure;
    }

    private Measure run(String name, String text) {
        Matcher chained = AFTER.matcher(text);
        String after = chained.matches() ? chained.group(2) : null;
        String what = after == null ? text : chained.group(1) + chained.group(3);
        if (what.equals(EDITOR) && !hasTemplate) {
            throw Problem.badInput("lesson.bad.no-template");
        }
        Subject subject = what.equals(EDITOR) ? null : subjects.subject(what);
        if (after != null) {
            scope.requireComparable(subject, after);
        }
        return new Measure(Measure.Kind.RUN, name, subject, after, "", List.of());
    }

    private Measure sweep(String name, String text) {
        Matcher vary = VARY.matcher(text);
        if (!vary.matches()) {
            throw Problem.badInput("lesson.bad.sweep");
        }
        Subject subject = subjects.subject(vary.group(1));
        String varied = vary.group(2);
        subjects.requireVariable(subject.kernel(), varied);
        if (subject.params().containsKey(varied)) {
            throw Problem.badInput("lesson.bad.twice", varied);
        }
        List<String> values =
                vary.group(3) == null ? List.of() : subjects.values(subject.kernel(), varied, vary.group(3));
        return new Measure(Measure.Kind.SWEEP, name, subject, null, varied, values);
    }

    private Measure tune(String name, String text) {
        if (!onGpu) {
            throw Problem.badInput("lesson.bad.tune");
        }
        Subject subject = subjects.subject(text);
        if (subject.params().containsKey(Launch.BLOCK)) {
            throw Problem.badInput("lesson.bad.twice", Launch.BLOCK);
        }
        return new Measure(Measure.Kind.TUNE, name, subject, null, "", List.of());
    }
}

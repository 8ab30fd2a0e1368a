package dev.rafter.lesson;

import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code @if}.
 *
 * @param test one of {@code < > <= >= =}; empty when it only asks whether the figure is there
 * @param other what the figure is compared with, in place of {@code number}
 */
public record Condition(
        boolean negated,
        Quote figure,
        String test,
        double number,
        @Nullable Quote other) {
    private static final Pattern FORM = Pattern.compile("(not +)?([^ <>=]+) *(?:(<=|>=|==?|<|>) *([^<>=]+))?");

    static Condition parse(String text, Scope scope) {
        Matcher form = FORM.matcher(text.replaceAll("[{}]", "")
                .replace("≤", "<=")
                .replace("≥", ">=")
                .strip());
        if (!form.matches()) {
            throw Problem.badInput("lesson.bad.condition");
        }
        boolean negated = form.group(1) != null;
        Quote figure = scope.quote(form.group(2));
        if (form.group(3) == null) {
            return new Condition(negated, figure, "", 0, null);
        }
        String test = form.group(3).replace("==", "=");
        // ×2 is a factor, but x2.share is a figure of the run x2.
        String right = form.group(4).replaceFirst("^[×x] *(?=\\d[\\d.,]*$)", "");
        if (figure.kind() != Quote.Kind.NUMBER && figure.kind() != Quote.Kind.SHARE) {
            throw Problem.badInput("lesson.bad.no-number", figure.name());
        }
        if (!Character.isLetter(right.codePointAt(0))) {
            return new Condition(negated, figure, test, number(figure, right), null);
        }
        Quote other = scope.quote(right);
        if (other.kind() != figure.kind()) {
            throw Problem.badInput("lesson.bad.unlike", figure.name(), other.name());
        }
        return new Condition(negated, figure, test, 0, other);
    }

    /** Empty when it cannot be told, and then neither branch would be safe to show. */
    Optional<Boolean> holds(Facts facts) {
        Value left = facts.value(figure);
        if (test.isEmpty()) {
            // A measurement's bare name asks whether it has been made, and that is always known.
            boolean bare = figure.field().isEmpty() && !figure.of().equals(Quote.MACHINE);
            return left == Value.None.UNKNOWN && !bare
                    ? Optional.empty()
                    : Optional.of(left instanceof Value.Known != negated);
        }
        Value right = other == null ? new Value.Known("", number) : facts.value(other);
        return left instanceof Value.Known one && right instanceof Value.Known two
                ? Optional.of(passes(one.number(), two.number()) != negated)
                : Optional.empty();
    }

    private boolean passes(double left, double right) {
        return (test.contains("<") && left < right)
                || (test.contains(">") && left > right)
                || (test.contains("=") && left == right);
    }

    private static double number(Quote figure, String text) {
        boolean percent = text.endsWith("%");
        if (percent != (figure.kind() == Quote.Kind.SHARE)) {
            throw Problem.badInput(percent ? "lesson.bad.percent" : "lesson.bad.no-percent", figure.name());
        }
        return Typed.decimal(figure.name(), Subjects.unambiguous(text).replace("%", ""), 0, 1e12) / (percent ? 100 : 1);
    }
}

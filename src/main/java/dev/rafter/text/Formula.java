package dev.rafter.text;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Arithmetic on named numbers, such as {@code 2*n^3}, {@code 1<<20} or {@code 3*n*sizeof(float)}. It has C's precedence,
 * except that {@code ^} is a power and a division keeps its fraction.
 */
public final class Formula {
    /** The values of the names of C's types, where no compiler gives them. */
    public static final Map<String, Double> SIZES = Map.of(
            "sizeof(char)", 1.0,
            "sizeof(short)", 2.0,
            "sizeof(int)", 4.0,
            "sizeof(float)", 4.0,
            "sizeof(long)", 8.0,
            "sizeof(double)", 8.0);

    /** It also bounds the depth of the recursion. */
    private static final int LONGEST = 300;

    private static final Map<String, DoubleUnaryOperator> FUNCTIONS =
            Map.of("ceil", Math::ceil, "floor", Math::floor, "sqrt", Math::sqrt, "log2", Formula::log2);

    private final String text;
    private final Term term;
    private final Set<String> names;

    private interface Term {
        double of(ToDoubleFunction<String> values);
    }

    private Formula(String text, Term term, Set<String> names) {
        this.text = text;
        this.term = term;
        this.names = Collections.unmodifiableSet(names);
    }

    /** Throws a {@link Problem} that says what cannot be read. */
    public static Formula parse(String typed) {
        String text = typed.replaceAll("[\\h\\v]+", " ").strip();
        if (text.length() > LONGEST) {
            throw Problem.badInput("text.formula.too-long", LONGEST);
        }
        var parser = new Parser(text);
        Term term = parser.shift();
        parser.expect("$");
        return new Formula(text, term, parser.names);
    }

    /** In lower case. The size of a type is a name too, such as {@code sizeof(unsigned int)}. */
    public Set<String> names() {
        return names;
    }

    /** {@code values} is given each name as it was typed. Throws a {@link Problem} unless the result is finite. */
    public double value(ToDoubleFunction<String> values) {
        double value = term.of(values);
        if (!Double.isFinite(value)) {
            throw Problem.badInput("text.formula.not-finite", text);
        }
        return value;
    }

    @Override
    public String toString() {
        return text;
    }

    /** Exact for powers of two, so that rounding it gives no surprise. */
    private static double log2(double value) {
        int exponent = Math.getExponent(value);
        return exponent + Math.log(Math.scalb(value, -exponent)) / Math.log(2);
    }

    private static final class Parser {
        private static final String NUMBER = "(\\d+(?:_\\d+)*\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?(?:f|u?l{0,2})(?!\\w)";

        private final Set<String> names = new TreeSet<>();
        private final String text;
        private int at;
        private String taken = "";

        Parser(String text) {
            this.text = text;
        }

        Term shift() {
            Term term = sum();
            while (take("<<|>>")) {
                term = taken.equals("<<")
                        ? join(term, sum(), (a, b) -> a * Math.pow(2, b))
                        : join(term, sum(), (a, b) -> Math.floor(a / Math.pow(2, b)));
            }
            return term;
        }

        private Term sum() {
            Term term = product();
            while (take("[-+−]")) {
                term = taken.equals("+") ? join(term, product(), Double::sum) : join(term, product(), (a, b) -> a - b);
            }
            return term;
        }

        private Term product() {
            Term term = power();
            while (take("[*×·/%]")) {
                DoubleBinaryOperator operator = switch (taken) {
                    case "/" -> (a, b) -> a / b;
                    case "%" -> (a, b) -> a % b;
                    default -> (a, b) -> a * b;
                };
                term = join(term, power(), operator);
            }
            return term;
        }

        private Term power() {
            if (take("[-−]")) {
                Term negated = power();
                return values -> -negated.of(values);
            }
            Term base = atom();
            return take("\\^|\\*\\*") ? join(base, power(), Math::pow) : base;
        }

        private Term atom() {
            if (take(NUMBER)) {
                double number = Double.parseDouble(taken.replaceAll("(?i)[_ful]", ""));
                return _ -> number;
            }
            if (take("\\(")) {
                return bracketed();
            }
            if (take("(" + String.join("|", FUNCTIONS.keySet()) + ") ?\\(")) {
                DoubleUnaryOperator function =
                        FUNCTIONS.getOrDefault(taken.toLowerCase(Locale.ROOT).replaceAll("[ (]", ""), x -> x);
                Term argument = bracketed();
                return values -> function.applyAsDouble(argument.of(values));
            }
            expect("sizeof ?\\([\\w ]+\\)|[a-z_]\\w*+(?! ?\\()");
            String name = taken.replaceAll(" ?([()]) ?", "$1");
            names.add(name.toLowerCase(Locale.ROOT));
            return values -> values.applyAsDouble(name);
        }

        private Term bracketed() {
            Term inner = shift();
            expect("\\)");
            return inner;
        }

        void expect(String pattern) {
            if (take(pattern)) {
                return;
            }
            String rest = text.substring(at).strip();
            String cause = rest.isEmpty()
                    ? "unfinished"
                    : rest.matches(",\\d.*")
                            ? "comma"
                            : rest.matches("(?i)[a-z_]\\w* ?\\(.*") ? "function" : "unreadable";
            throw Problem.badInput("text.formula." + cause, text, rest);
        }

        private boolean take(String pattern) {
            Matcher next =
                    Pattern.compile("(?i) ?(" + pattern + ")").matcher(text).region(at, text.length());
            if (!next.lookingAt()) {
                return false;
            }
            taken = next.group(1);
            at = next.end();
            return true;
        }

        private static Term join(Term left, Term right, DoubleBinaryOperator operator) {
            return values -> operator.applyAsDouble(left.of(values), right.of(values));
        }
    }
}

package dev.rafter.worker.gpu.own;

import dev.rafter.device.Program;
import dev.rafter.model.Gpu;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be seen of a kernel in its code: its arguments, the file's constants, and which parts of CUDA it uses. */
final class KernelCode {
    private static final Pattern QUALIFIER =
            Pattern.compile("\\b(?:const|volatile|__restrict__|__restrict|restrict)\\b|std::");
    private static final Pattern PARAMETER = Pattern.compile("([\\w ]+?) ?(\\*)? ?\\b(\\w+) ?(\\[[^\\[]*])?");
    private static final Pattern CONSTANT =
            Pattern.compile("(?s)(?:\\s*#\\s*define\\s+|[\\w\\s]*\\b(?=\\w+\\s*=))(\\w+)[\\s=]+([^;]+);?");
    private static final List<Pattern> ALIASES = List.of(
            Pattern.compile("typedef (?<type>[\\w ]+) (?<name>\\w+) ?;"),
            Pattern.compile("using (?<name>\\w+) ?= ?(?<type>[\\w ]+?) ?;"),
            Pattern.compile("# ?define (?<name>\\w+) (?<type>[a-z][\\w ]*)"));

    private final Definition kernel;
    private final CudaFile.Extract extract;
    private final boolean shortLong;
    private final Set<String> defined = new HashSet<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, Constant> constants = new HashMap<>();
    private final List<Argument> arguments = new ArrayList<>();

    /** A macro or a {@code const} of the file's. {@code whole} says that C would divide as integers. */
    record Constant(String name, Formula formula, boolean whole, int line) {}

    /** Throws a {@link Problem} at the line of whatever cannot be launched. */
    KernelCode(CudaFile file, Definition kernel, Gpu.Api api) {
        this.kernel = kernel;
        extract = file.extract(kernel);
        shortLong = api == Gpu.Api.CUDA && System.getProperty("os.name").startsWith("Windows");
        file.definitions().forEach(this::learn);
        if (kernel.code().startsWith("template")) {
            throw Problem.badInput("cuda.template").at(kernel.line());
        }
        lineOf("\\b(?:threadIdx|blockIdx)\\s*\\.\\s*z\\b").ifPresent(line -> {
            throw Problem.badInput("cuda.three-dimensions").at(line);
        });
        lineOf("\\b__constant__\\b[^=]*$").ifPresent(line -> {
            throw Problem.badInput("cuda.constant-memory").at(line);
        });
        MatchResult list = kernel.find("\\b" + kernel.name() + "\\s*\\(([^{]*)\\)[^){]*\\{")
                .orElseThrow(() -> Problem.badInput("cuda.signature").at(kernel.line()));
        if (!list.group(1).strip().matches("(void)?")) {
            int offset = list.start(1);
            for (String parameter : list.group(1).split(",", -1)) {
                arguments.add(argument(
                        parameter,
                        kernel.lineAt(offset
                                + parameter.length()
                                - parameter.stripLeading().length())));
                offset += parameter.length() + 1;
            }
        }
    }

    String name() {
        return kernel.name();
    }

    int line() {
        return kernel.line();
    }

    List<Argument> arguments() {
        return arguments;
    }

    List<Definition> hostCalls() {
        return extract.hostCalls();
    }

    /** Whether {@code real} is the type whose precision a parameter sets, and not a name of the user's. */
    boolean usesReal() {
        return arguments.stream().anyMatch(argument -> argument.element() == Element.REAL);
    }

    String text() {
        return usesReal() ? extract.text() : extract.text().replaceAll("\\breal[24]?\\b", "$0" + Program.RENAMED);
    }

    /** {@code name} is in lower case. */
    Optional<Constant> constant(String name) {
        return Optional.ofNullable(constants.get(name));
    }

    /** Whether the kernel uses this name, and neither the file nor the kernel's parameters define it. */
    boolean lacks(String name) {
        return !defined.contains(name)
                && arguments.stream().noneMatch(argument -> argument.name().equals(name))
                && uses("\\b" + name + "\\b")
                && !uses("\\b(?:int|unsigned|long|size_t|float|double)\\s+" + name + "\\b");
    }

    boolean uses(String pattern) {
        return lineOf(pattern).isPresent();
    }

    /** The first line at which the kernel, or something that it uses, matches. */
    Optional<Integer> lineOf(String pattern) {
        return extract.used().stream()
                .flatMap(each -> each.find(pattern).map(found -> each.lineAt(found.start())).stream())
                .min(Integer::compare);
    }

    /** A value of this type, as an argument with no name. */
    Optional<Argument> type(String name) {
        String type = aliases.getOrDefault(name, name);
        Matcher vector = Pattern.compile("([a-z]+)([24])").matcher(type);
        boolean isVector = vector.matches();
        return Element.named(isVector ? vector.group(1) : type, shortLong)
                .map(element ->
                        new Argument("", element, isVector ? Integer.parseInt(vector.group(2)) : 1, false, false, 0));
    }

    /** A type as a formula spells it, in lower case. */
    Optional<Argument> typeIgnoringCase(String name) {
        return type(aliases.keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name));
    }

    private Argument argument(String parameter, int line) {
        String written = spaced(parameter);
        Matcher parts = PARAMETER.matcher(spaced(QUALIFIER.matcher(written).replaceAll(" ")));
        Problem unsupported = Problem.badInput("cuda.argument", written).at(line);
        if (!parts.matches() || (parts.group(2) != null && parts.group(4) != null)) {
            throw unsupported;
        }
        boolean array = parts.group(2) != null || parts.group(4) != null;
        return type(parts.group(1).strip())
                .filter(type -> array
                        || (type.lanes() == 1
                                && (type.element().bytes >= Integer.BYTES
                                        || !type.element().whole())))
                .map(type -> new Argument(
                        parts.group(3),
                        type.element(),
                        type.lanes(),
                        array,
                        written.matches("[^*]*\\bconst\\b.*"),
                        line))
                .orElseThrow(() -> unsupported);
    }

    private void learn(Definition definition) {
        if (definition.kind() != Definition.Kind.MACRO && definition.kind() != Definition.Kind.DEVICE) {
            return;
        }
        defined.addAll(definition.names());
        String code = spaced(definition.code());
        ALIASES.stream()
                .map(pattern -> pattern.matcher(code))
                .filter(Matcher::matches)
                .forEach(alias -> aliases.putIfAbsent(alias.group("name"), alias.group("type")));
        Matcher constant = CONSTANT.matcher(code);
        if (constant.matches()) {
            try {
                String value = constant.group(2).replace("(int)", "");
                constants.putIfAbsent(
                        constant.group(1).toLowerCase(Locale.ROOT),
                        new Constant(
                                constant.group(1),
                                Formula.parse(value),
                                !code.matches(".*(\\.|\\de-|\\bfloat |\\bdouble ).*"),
                                definition.line()));
            } catch (Problem notArithmetic) {
                // Only the compiler needs to understand it.
            }
        }
    }

    private static String spaced(String code) {
        return code.replaceAll("\\s+", " ").strip();
    }
}

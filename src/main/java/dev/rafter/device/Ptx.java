package dev.rafter.device;

import dev.rafter.model.Precision;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A program as NVIDIA's drivers take it. It is compiled ahead, by {@code ./rafter ptx}, so that users need no toolkit. */
record Ptx(String text) {
    /** PTX ISA 8.0 came with CUDA 12.0, which a driver writes in this way. */
    static final int LEAST_DRIVER = 12_000;

    /** The major compute capability that the PTX is written for. */
    static final int LEAST_CAPABILITY = 6;

    private static final Pattern PARAMETER = Pattern.compile("\\.param\\s+\\.(\\w+)");

    static Ptx of(Program program) {
        return new Ptx(Resources.text(path(program)));
    }

    /** Without NVRTC's comments and spacing, and the thirty unused constants of {@code nv::target} that it adds. */
    static Ptx compact(String ptx) {
        return new Ptx(ptx.lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .filter(line -> !(line.startsWith(".global ") && line.contains("2nv6target")))
                .collect(Collectors.joining("\n", "", "\n")));
    }

    /** Such as {@code ptx/matmul/tiles-fp32-TILE16.ptx}. */
    static String path(Program program) {
        return program.source().replaceFirst("^gpu/(.*)\\.cu$", "ptx/$1")
                + (program.precision() == Precision.FP64 ? "-fp64" : "-fp32")
                + program.constants().entrySet().stream()
                        .map(constant -> "-" + constant.getKey() + constant.getValue())
                        .collect(Collectors.joining())
                + ".ptx";
    }

    /** The types of a kernel's parameters, such as {@code u64} and {@code f32}. */
    List<String> parameters(String kernel) {
        Matcher entry = Pattern.compile("\\.entry\\s+" + Pattern.quote(kernel) + "\\s*\\(([^)]*)\\)")
                .matcher(text);
        if (!entry.find()) {
            throw new IllegalArgumentException("There is no extern \"C\" kernel " + kernel);
        }
        return PARAMETER
                .matcher(entry.group(1))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** A compiler may give a parameter a size and no type, as {@code b32}. */
    static boolean fits(Object argument, String parameter) {
        return type(argument).equals(parameter)
                || parameter.equals("b" + type(argument).substring(1));
    }

    /** The type of parameter that takes this argument. */
    static String type(Object argument) {
        return switch (argument) {
            case Integer _ -> "u32";
            case Float _ -> "f32";
            case Double _ -> "f64";
            default -> "u64";
        };
    }
}

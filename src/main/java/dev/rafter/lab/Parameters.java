package dev.rafter.lab;

import static dev.rafter.model.KernelInfo.Reads.DIGEST;
import static dev.rafter.model.KernelInfo.Reads.INPUT;

import dev.rafter.explain.Names;
import dev.rafter.model.Blocks;
import dev.rafter.model.Build;
import dev.rafter.model.Draft;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Precision;
import dev.rafter.model.Strategy;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the parameters that a user typed into all of a step's parameters, in one spelling. */
final class Parameters {
    /** What programmers call the precisions. */
    private static final Map<String, String> SYNONYMS =
            Map.of("double", "fp64", "64", "fp64", "float", "fp32", "single", "fp32", "32", "fp32");

    /** The type of the operations that are declared for a C file. */
    private static final KernelInfo.Choice OPERATIONS =
            new KernelInfo.Choice(Precision.PARAMETER, "fp64", List.of("fp64", "fp32", "int"), Map.of());

    private static final int MOST_FLAG_CHARACTERS = 1000;

    private Parameters() {}

    static Map<String, String> of(KernelInfo kernel, KernelInfo.StepInfo step, Map<String, String> typed) {
        var params = new TreeMap<String, String>();
        var readers = new TreeMap<String, UnaryOperator<String>>();
        for (KernelInfo.Parameter whole : kernel.parameters()) {
            params.put(whole.name(), Integer.toString(whole.byDefault()));
            readers.put(
                    whole.name(), text -> Long.toString(Typed.whole(whole.name(), text, whole.least(), whole.most())));
        }
        for (KernelInfo.Choice choice : kernel.choices()) {
            params.put(choice.name(), choice.byDefault());
            readers.put(choice.name(), text -> choose(choice, text));
        }
        Blocks blocks = step.blocks();
        if (blocks != null && !step.gpuPhases().isEmpty()) {
            readers.put(Launch.BLOCK, text -> blockOrStrategy(kernel.id(), blocks, text));
            for (KernelInfo.GpuPhase phase : step.gpuPhases()) {
                String name = Launch.blockOf(phase.id());
                readers.put(name, text -> block(kernel.id(), name, phase.blocks(), text));
            }
        } else if (blocks != null) {
            params.put(Launch.BLOCK, Integer.toString(blocks.byDefault()));
            readers.put(Launch.BLOCK, text -> block(kernel.id() + ":" + step.id(), Launch.BLOCK, blocks, text));
        }
        if (step.id().equals(Draft.STEP)
                && (step.source().isCuda() || step.source().isC())) {
            // Their names are looked up by the worker, which alone knows the file's constants.
            readers.put(Draft.FLOPS, text -> Formula.parse(text).toString());
            readers.put(Draft.BYTES, text -> Formula.parse(text).toString());
        }
        if (step.source().isC()) {
            readers.put(Build.FLAGS, text -> flags(kernel, text));
            if (step.id().equals(Draft.STEP)) {
                readers.put(Precision.PARAMETER, text -> choose(OPERATIONS, text));
            }
        }
        KernelInfo.Reads reads = kernel.reads();
        boolean fromFile = reads != null && namesFile(typed);
        if (reads != null) {
            allowFile(reads, fromFile, params, readers);
        }
        typed.forEach((name, text) -> {
            String known = Plan.normal(name);
            if (reads != null && known.equals(DIGEST)) {
                // It comes with the parameters of an earlier run, and is held against the file later.
                if (fromFile) {
                    params.put(DIGEST, text);
                }
                return;
            }
            UnaryOperator<String> reader = readers.get(known);
            if (reader == null && known.equals(Build.FLAGS)) {
                throw Problem.badInput("ccode.flags.not-c");
            }
            if (reader == null && step.source().isC() && step.id().equals(Draft.STEP)) {
                throw Problem.badInput("ccode.no-parameter", kernel.id(), name, String.join(", ", readers.keySet()));
            }
            if (reader == null) {
                boolean forGpus = blocks == null
                        && (Launch.setsBlocks(known) || (known.equals(Precision.PARAMETER) && kernel.standalone()));
                throw Problem.badInput(
                        params.isEmpty() ? "lab.own.no-parameters" : forGpus ? "lab.gpu-parameter" : "lab.no-parameter",
                        kernel.id(),
                        name,
                        String.join(", ", readers.keySet()));
            }
            params.put(known, reader.apply(text));
        });
        params.values().removeIf(String::isEmpty);
        if (!step.gpuPhases().isEmpty()) {
            spreadBlock(step, params);
        }
        return Collections.unmodifiableMap(params);
    }

    static boolean namesFile(Map<String, String> typed) {
        return typed.entrySet().stream()
                .anyMatch(each -> Plan.normal(each.getKey()).equals(INPUT)
                        && !each.getValue().isBlank());
    }

    /** Adds the parameters of a user's file, and with a file takes away those of generated data. A blank leaves one out. */
    private static void allowFile(
            KernelInfo.Reads reads,
            boolean fromFile,
            Map<String, String> params,
            Map<String, UnaryOperator<String>> readers) {
        readers.put(INPUT, text -> text.isBlank() ? "" : DataFiles.locate(text));
        for (String name : reads.texts()) {
            readers.put(name, text -> {
                if (!fromFile && !text.isBlank()) {
                    throw Problem.badInput("input.needs-file", name);
                }
                return text.strip();
            });
        }
        for (String name : fromFile ? reads.replaces() : List.<String>of()) {
            params.remove(name);
            readers.put(name, _ -> {
                throw Problem.badInput("input.replaced", name);
            });
        }
    }

    /**
     * Gives each GPU kernel that has no size of its own the common one, or its default. {@code block} stays only where it says
     * something true of them all. A strategy is left for {@link BlockChooser}.
     */
    private static void spreadBlock(KernelInfo.StepInfo step, Map<String, String> params) {
        if (Strategy.named(params.get(Launch.BLOCK)).isPresent()) {
            return;
        }
        String common = params.remove(Launch.BLOCK);
        Set<String> sizes = new HashSet<>();
        for (KernelInfo.GpuPhase phase : step.gpuPhases()) {
            sizes.add(params.computeIfAbsent(
                    Launch.blockOf(phase.id()),
                    _ -> Objects.requireNonNullElse(
                            common, Integer.toString(phase.blocks().byDefault()))));
        }
        if (sizes.size() == 1) {
            params.put(Launch.BLOCK, sizes.iterator().next());
        }
    }

    /** No shell reads them, so quotes would reach the compiler, and hold no words together. */
    private static String flags(KernelInfo kernel, String typed) {
        String flags = Build.spelt(typed);
        if (flags.length() > MOST_FLAG_CHARACTERS || flags.matches("(?s).*[\"'`\\p{Cntrl}].*|[^-].*")) {
            throw Problem.badInput("ccode.flags.form", MOST_FLAG_CHARACTERS);
        }
        for (KernelInfo.Parameter whole : kernel.parameters()) {
            // The code would have one size, and its counts another.
            String macro = whole.name().replaceFirst("^" + Build.RENAMED, "");
            if (flags.matches("(.* )?-D ?(?i:(" + Build.RENAMED + ")?" + Pattern.quote(macro) + ")([= ].*)?")) {
                throw Problem.badInput("ccode.flags.parameter", whole.name());
            }
        }
        return flags;
    }

    private static String blockOrStrategy(String kernel, Blocks blocks, String text) {
        String word = Plan.normal(text);
        if (word.isEmpty() || !Character.isLetter(word.charAt(0))) {
            return block(kernel, Launch.BLOCK, blocks, text);
        }
        return Strategy.named(word)
                .orElseThrow(() -> Problem.badInput(
                        "lab.no-strategy",
                        text,
                        Arrays.stream(Strategy.values()).map(Strategy::id).collect(Collectors.joining(", "))))
                .id();
    }

    private static String choose(KernelInfo.Choice choice, String text) {
        String value = choice.values().stream()
                .filter(SYNONYMS.getOrDefault(Plan.normal(text), Plan.normal(text))::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() ->
                        Problem.badInput("lab.no-choice", choice.name(), text, String.join(", ", choice.values())));
        String reason = choice.unavailable().get(value);
        if (reason != null) {
            throw Problem.badInput("lab.unavailable", choice.name() + "=" + value, reason);
        }
        return value;
    }

    private static String block(String step, String name, Blocks blocks, String text) {
        int block = (int) Typed.whole(name, text, 0, Integer.MAX_VALUE);
        if (!blocks.allow(block)) {
            throw Problem.badInput("lab.bad-block", step, Integer.toString(block), Names.blocks(blocks), name);
        }
        return Integer.toString(block);
    }
}

package dev.rafter.lab;

import dev.rafter.explain.Names;
import dev.rafter.model.Blocks;
import dev.rafter.model.Draft;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Launch;
import dev.rafter.model.Precision;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Turns the parameters that a user typed into all of a step's parameters, in one spelling. */
final class Parameters {
    /** What programmers call the precisions. */
    private static final Map<String, String> SYNONYMS =
            Map.of("double", "fp64", "64", "fp64", "float", "fp32", "single", "fp32", "32", "fp32");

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
        if (blocks != null) {
            params.put(Launch.BLOCK, Integer.toString(blocks.byDefault()));
            readers.put(Launch.BLOCK, text -> block(kernel.id() + ":" + step.id(), blocks, text));
        }
        if (step.id().equals(Draft.STEP) && step.source().isCuda()) {
            // Their names are looked up by the worker, which alone knows the file's constants.
            readers.put(Draft.FLOPS, text -> Formula.parse(text).toString());
            readers.put(Draft.BYTES, text -> Formula.parse(text).toString());
        }
        typed.forEach((name, text) -> {
            String known = Plan.normal(name);
            UnaryOperator<String> reader = readers.get(known);
            if (reader == null) {
                boolean forGpus = blocks == null
                        && List.of(Launch.BLOCK, Precision.PARAMETER).contains(known);
                throw Problem.badInput(
                        params.isEmpty() ? "lab.own.no-parameters" : forGpus ? "lab.gpu-parameter" : "lab.no-parameter",
                        kernel.id(),
                        name,
                        String.join(", ", readers.keySet()));
            }
            params.put(known, reader.apply(text));
        });
        return Collections.unmodifiableMap(params);
    }

    private static String choose(KernelInfo.Choice choice, String text) {
        String value = SYNONYMS.getOrDefault(Plan.normal(text), Plan.normal(text));
        if (!choice.values().contains(value)) {
            throw Problem.badInput("lab.no-choice", choice.name(), text, String.join(", ", choice.values()));
        }
        String reason = choice.unavailable().get(value);
        if (reason != null) {
            throw Problem.badInput("lab.unavailable", choice.name() + "=" + value, reason);
        }
        return value;
    }

    private static String block(String step, Blocks blocks, String text) {
        int block = (int) Typed.whole(Launch.BLOCK, text, 0, Integer.MAX_VALUE);
        if (!blocks.allow(block)) {
            throw Problem.badInput("lab.bad-block", step, Integer.toString(block), Names.blocks(blocks));
        }
        return Integer.toString(block);
    }
}

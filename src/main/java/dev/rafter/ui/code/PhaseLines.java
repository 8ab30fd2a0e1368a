package dev.rafter.ui.code;

import dev.rafter.explain.LineCounts;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Phase;
import dev.rafter.model.Run;
import dev.rafter.model.Source;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a phase in its step's source. */
final class PhaseLines {
    private PhaseLines() {}

    /** The lines of its methods or its GPU kernel, and any others in which its work was counted. They count from 1.
     *
     * @param kernels those of the step, if its device is here. Without them, a GPU kernel is sought by the phase's name
     */
    static SortedSet<Integer> of(Source source, Phase phase, Run run, List<KernelInfo.GpuPhase> kernels) {
        String function = kernels.stream()
                .filter(kernel -> kernel.id().equals(phase.id()))
                .map(KernelInfo.GpuPhase::function)
                .findFirst()
                .orElse(phase.id());
        String name = Stream.of(function.split("-", -1)).map(Pattern::quote).collect(Collectors.joining("_?"));
        Pattern start = Pattern.compile(
                source.isCuda()
                        ? "(?i)__global__[^{]*\\b" + name + "\\s*\\("
                        : Pattern.quote("@Phase(\"" + phase.id() + "\")"));
        List<String> text =
                source.text().lines().map(line -> line.replaceFirst("//.*", "")).toList();
        var lines = new TreeSet<Integer>();
        boolean inside = false;
        long depth = 0;
        for (int i = 0; i < text.size(); i++) {
            String line = text.get(i);
            inside |= start.matcher(line).find();
            if (inside) {
                lines.add(i + 1);
                depth += line.chars().filter(sign -> sign == '{').count()
                        - line.chars().filter(sign -> sign == '}').count();
                inside = depth > 0 || !line.contains("}");
            }
        }
        LineCounts.of(phase.asRunOf(run)).stream()
                .map(LineCounts::line)
                .filter(line -> line > 0)
                .forEach(lines::add);
        return lines;
    }
}

package dev.rafter.ui.desk;

import dev.rafter.explain.Names;
import dev.rafter.files.BlockFile;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.KernelInfo.GpuPhase;
import dev.rafter.model.Launch;
import dev.rafter.model.Run;
import dev.rafter.model.Strategy;
import dev.rafter.text.Problem;
import dev.rafter.text.Typed;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The threads per block of each GPU kernel of the chosen step, where it has several. */
public record KernelBlocks(Choice choice) {
    /** Empty for a step of one kernel, and on the CPU. */
    public List<GpuPhase> kernels() {
        return choice.step().map(KernelInfo.StepInfo::gpuPhases).orElse(List.of());
    }

    public Optional<Strategy> strategy() {
        return Strategy.named(
                choice.params().getOrDefault(Launch.BLOCK, "").strip().toLowerCase(Locale.ROOT));
    }

    /** What was typed for all of them, or else the range of their sizes. */
    public String common() {
        String typed = choice.params().get(Launch.BLOCK);
        if (typed != null
                && (strategy().isPresent()
                        || kernels().stream().allMatch(kernel -> text(kernel).isEmpty()))) {
            return typed;
        }
        return Names.blockRange(sizes()).orElse("");
    }

    /** What was typed for this kernel alone. */
    public String text(GpuPhase kernel) {
        return choice.params().getOrDefault(Launch.blockOf(kernel.id()), "");
    }

    /** What it gets while nothing is typed for it. Empty when that is left to a strategy. */
    public String inherited(GpuPhase kernel) {
        return strategy().isPresent()
                ? ""
                : choice.params()
                        .getOrDefault(
                                Launch.BLOCK, Integer.toString(kernel.blocks().byDefault()));
    }

    /** Whether the kernel can run with what it has. */
    public boolean allowed(GpuPhase kernel) {
        String size = size(kernel);
        try {
            return size.isEmpty() || kernel.blocks().allow((int) Typed.whole(kernel.id(), size, 0, Integer.MAX_VALUE));
        } catch (Problem noNumber) {
            return false;
        }
    }

    /** A blank goes back to what it inherits. */
    public void type(GpuPhase kernel, String text) {
        String name = Launch.blockOf(kernel.id());
        if (text.isBlank()) {
            var blocks = new HashMap<>(choice.params());
            blocks.keySet().removeIf(other -> other.equals(name) || !Launch.setsBlocks(other));
            choice.setBlocks(blocks);
        } else if (!text.equals(text(kernel))) {
            choice.type(name, text);
        }
    }

    /** Leaves every kernel's size to it. */
    public void choose(Strategy strategy) {
        choice.setBlocks(Map.of(Launch.BLOCK, strategy.id()));
    }

    /** Keeps the sizes that are known, as the user's own. */
    public void byHand() {
        choice.setBlocks(sizes());
    }

    /** Whether a run has a size for each of these kernels. */
    public boolean fits(Run run) {
        return run.kernel().equals(choice.kernelId())
                && !kernels().isEmpty()
                && kernels().stream().allMatch(kernel -> run.params().containsKey(Launch.blockOf(kernel.id())));
    }

    /** The sizes alone: with the strategy that chose them, another class would have them chosen again. */
    public void useSizesOf(Run run) {
        if (fits(run)) {
            var blocks = new HashMap<>(run.params());
            blocks.keySet().removeIf(name -> name.equals(Launch.BLOCK) || !Launch.setsBlocks(name));
            choice.setBlocks(blocks);
        }
    }

    /** Whether each kernel has a size, and one that it allows. */
    public boolean complete() {
        return !kernels().isEmpty()
                && kernels().stream().allMatch(kernel -> !size(kernel).isEmpty() && allowed(kernel));
    }

    /** For sizes that are {@link #complete}. */
    public Map<String, String> toSave() {
        var spelt = new TreeMap<String, String>();
        sizes().forEach((name, size) -> spelt.put(name, Long.toString(Typed.whole(name, size, 0, Integer.MAX_VALUE))));
        return spelt;
    }

    /** Kernels that the file leaves out get their defaults, as on the command line. */
    public void use(BlockFile file) {
        choice.setBlocks(file.params());
    }

    private Map<String, String> sizes() {
        return kernels().stream()
                .filter(kernel -> !size(kernel).isEmpty())
                .collect(Collectors.toMap(kernel -> Launch.blockOf(kernel.id()), this::size));
    }

    private String size(GpuPhase kernel) {
        return (text(kernel).isEmpty() ? inherited(kernel) : text(kernel)).strip();
    }
}

package dev.rafter.explain;

import dev.rafter.model.Finding;
import dev.rafter.text.Messages;
import dev.rafter.text.Units;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/**
 * A finding in words.
 *
 * @param title what to do, such as "Reuse data while it is in cache"
 * @param gain such as "could give up to ×1.8"; empty when the finding names nothing to change
 * @param evidence what was seen, with its figures
 */
public record Advice(String title, String gain, String evidence, String remedy) {
    /** A finding from a later release, or one stored without its figures, is shown with what is known of it. */
    public static Advice of(Finding finding) {
        String key = "advice." + finding.id();
        Object[] arguments = arguments(finding);
        boolean complete = !finding.figures().isEmpty() || finding.id().equals("too-small");
        return new Advice(
                title(finding),
                finding.actionable() ? Messages.get("advice.gain", Units.gain(finding.gainUpTo())) : "",
                complete
                        ? Messages.find(key + variant(finding) + ".evidence", arguments)
                                .orElse("")
                        : "",
                complete
                        ? Messages.find(key + variant(finding) + ".remedy", arguments)
                                .orElse("")
                        : "");
    }

    public static String title(Finding finding) {
        boolean oneSpare = figure(finding, "available") - figure(finding, "threads") == 1;
        return Messages.find("advice." + finding.id() + (oneSpare ? ".title-one" : ".title"))
                .orElse(finding.id());
    }

    /** Some findings read differently at a memory roof and at the compute roof. */
    private static String variant(Finding finding) {
        boolean twoWays = finding.id().equals(Finding.AT_ROOF) || finding.id().equals(Finding.IDLE_CORES);
        return twoWays ? (finding.level() == null ? ".compute" : ".memory") : "";
    }

    private static Object[] arguments(Finding finding) {
        String line = String.valueOf(finding.line());
        String level = String.valueOf(finding.level());
        String subject = Objects.requireNonNullElse(finding.subject(), Messages.get("advice.an-array"));
        ToDoubleFunction<String> figures = name -> figure(finding, name);
        return switch (finding.id()) {
            case "strided-access" ->
                new Object[] {
                    line,
                    subject,
                    Units.traffic(figures.applyAsDouble("strideBytes")),
                    Units.percent(figures.applyAsDouble("usedShare")),
                    Units.number(figures.applyAsDouble("lineBytes")),
                    Units.traffic(figures.applyAsDouble("wastedBytes")),
                    Units.traffic(figures.applyAsDouble("bytes")),
                    level
                };
            case "low-reuse" ->
                new Object[] {
                    line,
                    subject,
                    level,
                    Units.traffic(figures.applyAsDouble("bytes")),
                    Units.traffic(figures.applyAsDouble("dataBytes")),
                    Units.size(figures.applyAsDouble("cacheBytes"))
                };
            case "low-register-reuse" ->
                new Object[] {
                    line,
                    Units.traffic(figures.applyAsDouble("bytes")),
                    Units.traffic(figures.applyAsDouble("dataBytes")),
                    Units.number(figures.applyAsDouble("bytesPerOperation"))
                };
            case "dependency-chain" ->
                new Object[] {
                    line,
                    Units.count(figures.applyAsDouble("iterations")),
                    Units.seconds(figures.applyAsDouble("waitSeconds")),
                    Units.seconds(figures.applyAsDouble("chainSeconds"))
                };
            case "not-vectorised" ->
                new Object[] {
                    line,
                    Units.seconds(figures.applyAsDouble("secondsWithout")),
                    Units.number(figures.applyAsDouble("lanes"))
                };
            case Finding.IDLE_CORES ->
                new Object[] {
                    Units.number(figures.applyAsDouble("threads")),
                    Units.number(figures.applyAsDouble("available")),
                    level,
                    Units.bandwidth(figures.applyAsDouble("roofPerSecond"))
                };
            default -> new Object[] {Units.percent(figures.applyAsDouble("share")), level};
        };
    }

    private static double figure(Finding finding, String name) {
        return finding.figures().getOrDefault(name, Double.NaN);
    }
}

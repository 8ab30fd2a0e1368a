package dev.rafter.worker.program;

import dev.rafter.model.Origin;
import dev.rafter.model.Precision;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code perf stat -x ';'} wrote, as operations and bytes. A count that is missing makes the sum unknown. */
record PerfCounts(List<Line> lines) {
    /** It counts operations, a multiply-add as two, and since Zen 2 does not tell their types apart. */
    static final String AMD_EVENT = "fp_ret_sse_avx_ops.all";

    private static final String INTEL_EVENT = "fp_arith_inst_retired.";
    private static final Pattern WIDTH = Pattern.compile("(\\d+)b_packed");
    private static final String NUMBER = "\\d{1,20}([.,]\\d{1,20})?";
    private static final String UNSUPPORTED = "<not supported>";

    /** Such as {@code cycles}, {@code cycles:u}, {@code cpu_core/cycles/u} and {@code cpu_core/cycles:u/}. */
    private static final Pattern EVENT = Pattern.compile("(?:(\\w+)/)?([\\w.]+).*");

    /** Below this share of the time, perf has scaled a count up. */
    private static final double ALWAYS = 0.99;

    private static final int LINE_BYTES = 64;

    /**
     * One counter.
     *
     * @param count a number, or why there is none
     * @param share of the time for which it was counting
     */
    record Line(String count, String unit, String pmu, String event, double share) {
        boolean counted() {
            return count.matches(NUMBER) && share > 0;
        }

        double value() {
            return number(count);
        }
    }

    /** {@code untyped} when the counter does not tell which type they were of. */
    record Operations(Map<Precision, Double> byType, Origin origin, boolean untyped) {}

    record Traffic(double bytes, Origin origin) {}

    /** These count instructions, a multiply-add twice, so each stands for its lanes. */
    static List<String> intelEvents(int widestBits) {
        var events = new ArrayList<String>();
        for (String type : List.of("double", "single")) {
            events.add(INTEL_EVENT + "scalar_" + type);
            for (int bits = 128; bits <= widestBits; bits *= 2) {
                events.add(INTEL_EVENT + bits + "b_packed_" + type);
            }
        }
        return events;
    }

    /** The fields are the count, its unit, the event, the time and the percentage for which it ran, and then metrics. */
    static PerfCounts parse(String report) {
        var lines = new ArrayList<Line>();
        for (String line : report.toLowerCase(Locale.ROOT).lines().toList()) {
            String[] fields = line.strip().split(";", -1);
            Matcher event = EVENT.matcher(fields.length < 5 ? "" : fields[2]);
            if (event.matches() && fields[4].matches(NUMBER)) {
                String pmu = event.group(1) == null ? "" : event.group(1);
                lines.add(new Line(fields[0], fields[1], pmu, event.group(2), number(fields[4]) / 100));
            }
        }
        return new PerfCounts(lines);
    }

    /** An event that was only not counted is supported: the program ended before its turn came. */
    boolean supports(List<String> events) {
        return events.stream()
                .map(this::of)
                .allMatch(found -> !found.isEmpty()
                        && found.stream().noneMatch(line -> line.count().equals(UNSUPPORTED)));
    }

    /**
     * Empty too when none were counted, as in a program of integers. And on mixed cores, when the program left the fast
     * ones: only they have these events, and perf would scale their count as if the slow ones did as much.
     */
    Optional<Operations> operations(List<String> events, Precision assumed) {
        List<Line> found = complete(events);
        if (found.stream().anyMatch(line -> line.pmu().equals("cpu_core") && line.share() < ALWAYS)) {
            return Optional.empty();
        }
        boolean untyped = events.contains(AMD_EVENT);
        var byType = new EnumMap<Precision, Double>(Precision.class);
        for (Line line : found) {
            Precision type = untyped ? assumed : line.event().endsWith("double") ? Precision.FP64 : Precision.FP32;
            Matcher width = WIDTH.matcher(line.event());
            int lanes = width.find() ? type.lanes(Integer.parseInt(width.group(1))) : 1;
            byType.merge(type, lanes * line.value(), Double::sum);
        }
        byType.values().removeIf(count -> count == 0);
        return byType.isEmpty() ? Optional.empty() : Optional.of(new Operations(byType, origin(found), untyped));
    }

    /** There may be a line for each controller. The kernel has perf scale their counts of cache lines to MiB. */
    Optional<Traffic> traffic(List<String> events) {
        List<Line> found = complete(events);
        double bytes = found.stream()
                .mapToDouble(line -> line.value()
                        * switch (line.unit()) {
                            case "mib" -> 1 << 20;
                            case "" -> LINE_BYTES;
                            default -> Double.NaN;
                        })
                .sum();
        return bytes > 0 ? Optional.of(new Traffic(bytes, origin(found))) : Optional.empty();
    }

    /** The lines of all these events, or none if any has no count. */
    private List<Line> complete(List<String> events) {
        List<Line> found = events.stream().flatMap(event -> of(event).stream()).toList();
        return supports(events) && found.stream().allMatch(Line::counted) ? found : List.of();
    }

    private List<Line> of(String event) {
        String name = EVENT.matcher(event).replaceFirst("$2");
        return lines.stream().filter(line -> line.event().equals(name)).toList();
    }

    private static Origin origin(List<Line> lines) {
        return lines.stream().allMatch(line -> line.share() >= ALWAYS) ? Origin.MEASURED : Origin.ESTIMATED;
    }

    private static double number(String text) {
        return Double.parseDouble(text.replace(',', '.'));
    }
}

package dev.rafter.worker.program;

import static dev.rafter.model.Precision.FP32;
import static dev.rafter.model.Precision.FP64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PerfCountsTest {
    private static final List<String> INTEL = PerfCounts.intelEvents(512);
    private static final List<String> DRAM = List.of("uncore_imc/cas_count_read/", "uncore_imc/cas_count_write/");

    /** The weights of perf's own GFLOPs metric. */
    private static final List<Map.Entry<String, Integer>> WEIGHTS = List.of(
            Map.entry("scalar_single", 1),
            Map.entry("scalar_double", 1),
            Map.entry("128b_packed_double", 2),
            Map.entry("128b_packed_single", 4),
            Map.entry("256b_packed_double", 4),
            Map.entry("256b_packed_single", 8),
            Map.entry("512b_packed_double", 8),
            Map.entry("512b_packed_single", 16));

    @Test
    void everySpellingOfAReportGivesTheWeightedSums() {
        var random = new Random(8);
        List<String> spellings = List.of("@", "@:u", "cpu_core/@/", "cpu_core/@/u", "cpu_core/@:u/");
        for (int trial = 0; trial < 200; trial++) {
            String spelling = spellings.get(random.nextInt(spellings.size()));
            String percent = random.nextBoolean() ? "100.00" : "100,00";
            var lines = new ArrayList<>(List.of("# started on Thu Jan  1 00:00:00 2026", "", ";;;;;0.5;a metric"));
            double[] sums = new double[2];
            for (Map.Entry<String, Integer> event : WEIGHTS) {
                long count = random.nextLong(1, 1L << 44);
                sums[event.getKey().endsWith("double") ? 0 : 1] += (double) (count * event.getValue());
                lines.add(count + ";;" + spelling.replace("@", "fp_arith_inst_retired." + event.getKey()) + ";917;"
                        + percent + ";;");
            }
            Collections.shuffle(lines, random);
            assertThat(operations(String.join("\n", lines)))
                    .contains(new PerfCounts.Operations(Map.of(FP64, sums[0], FP32, sums[1]), Origin.MEASURED, false));
        }
    }

    @Test
    void aDamagedReportGivesFiniteCountsOrNone() {
        var random = new Random(8);
        for (int trial = 0; trial < 500; trial++) {
            var report = new StringBuilder(intel("12", "@", "100.00"));
            for (int slips = random.nextInt(1, 4); slips > 0; slips--) {
                report.setCharAt(random.nextInt(report.length()), ";,./<-e9 \n".charAt(random.nextInt(10)));
            }
            assertThat(operations(report.toString()).stream().flatMap(found -> found.byType().values().stream()))
                    .allMatch(count -> count > 0 && Double.isFinite(count));
        }
    }

    @Test
    void oneCountThatIsMissingLeavesTheSumUnknown() {
        String report = intel("12", "@", "100.00");
        String unsupported = report.replaceFirst("12", "<not supported>");
        String uncounted = report.replaceFirst("12", "<not counted>");
        assertThat(List.of(
                        unsupported, uncounted, report.substring(report.indexOf('\n')), "", intel("0", "@", "100.00")))
                .allSatisfy(each -> assertThat(operations(each)).isEmpty());
        assertThat(PerfCounts.parse(unsupported).supports(INTEL)).isFalse();
        assertThat(PerfCounts.parse(uncounted).supports(INTEL)).isTrue();
    }

    @Test
    void countersThatTookTurnsGiveAnEstimateThatPerfHasAlreadyScaled() {
        assertThat(operations(intel("10", "@", "49.97")))
                .contains(new PerfCounts.Operations(Map.of(FP64, 150.0, FP32, 290.0), Origin.ESTIMATED, false));
    }

    @Test
    void aProgramThatLeftTheFastCoresHasNoCount() {
        assertThat(operations(intel("10", "cpu_core/@/", "60.00"))).isEmpty();
    }

    @Test
    void amdCountsOperationsOfTheTypeThatTheUserNames() {
        assertThat(PerfCounts.parse("640;;fp_ret_sse_avx_ops.all:u;9;100.00;;")
                        .operations(List.of(PerfCounts.AMD_EVENT), FP32))
                .contains(new PerfCounts.Operations(Map.of(FP32, 640.0), Origin.MEASURED, true));
    }

    @Test
    void trafficIsSummedOverControllersInTheirUnit() {
        String report = """
                1.50;MiB;uncore_imc_0/cas_count_read/;9;100.00;;
                2,25;MiB;uncore_imc_1/cas_count_read/;9;100,00;;
                0.25;MiB;uncore_imc_0/cas_count_write/;9;100.00;;
                16384;;uncore_imc_1/cas_count_write/;9;100.00;;
                """;
        assertThat(PerfCounts.parse(report).traffic(DRAM)).contains(new PerfCounts.Traffic(5_242_880, Origin.MEASURED));
        assertThat(PerfCounts.parse(report.replace("MiB", "furlongs")).traffic(DRAM))
                .isEmpty();
    }

    private static String intel(String count, String spelling, String percent) {
        return INTEL.stream()
                .map(event -> count + ";;" + spelling.replace("@", event) + ";917;" + percent + ";;")
                .collect(Collectors.joining("\n"));
    }

    private static Optional<PerfCounts.Operations> operations(String report) {
        return PerfCounts.parse(report).operations(INTEL, FP64);
    }
}

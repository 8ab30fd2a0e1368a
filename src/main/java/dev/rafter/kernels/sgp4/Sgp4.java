package dev.rafter.kernels.sgp4;

import dev.rafter.kernels.Answer;
import dev.rafter.kernels.Application;
import dev.rafter.kernels.Kernel.Parameter;
import dev.rafter.kernels.gpu.phases.GpuRung;
import dev.rafter.kernels.input.Input;
import dev.rafter.kernels.sgp4.gpu.GpuSgp4;
import dev.rafter.kernels.sgp4.gpu.Layout;
import dev.rafter.model.Blocks;
import dev.rafter.model.Gpu;
import dev.rafter.model.KernelInfo;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Many satellites at many times, by SGP4 and, in deep space, SDP4. */
public final class Sgp4 implements Application<Catalogue, Ephemeris> {
    private static final int STATE_BYTES = Ephemeris.AXES * Double.BYTES, ELEMENT_BYTES = 8 * Double.BYTES;

    /** An element set as objects, and its row in a GPU's table. */
    private static final int SATELLITE_BYTES = 300 + Coefficients.FIELDS * Double.BYTES;

    /** A GPU's states are read back, and then put in order. */
    private static final double COPIES = 2.5;

    /** All states are in one array. */
    private static final int MOST_STATES = 350_000_000;

    private static final int MOST_LISTED = 40;

    private static final List<Class<?>> THEORY = List.of(
            Propagator.class,
            Elements.class,
            MeanOrbit.class,
            Drift.class,
            Orbit.class,
            Drag.class,
            Tides.class,
            ThirdBody.class,
            Resonance.class,
            Harmonics.class,
            Kepler.class,
            ShortPeriod.class,
            Earth.class,
            Tracks.class);

    private static final List<Class<?>> STRIPS = both(
            List.of(
                    StripPropagator.class,
                    Strip.class,
                    Sines.class,
                    StripDrift.class,
                    StripTides.class,
                    StripKepler.class,
                    StripShortPeriod.class),
            THEORY);

    private static final List<Class<?>> TAYLOR = both(List.of(TaylorSines.class), STRIPS);

    @Override
    public String id() {
        return "sgp4";
    }

    @Override
    public List<Parameter> parameters(long cacheBytes) {
        return parameters(400, 1440);
    }

    /** A thread takes a satellite, so it takes many of them to fill a GPU. */
    @Override
    public List<Parameter> parameters(Gpu gpu) {
        return parameters(
                gpu.kind() == Gpu.Kind.GPU ? Math.clamp(2048L * gpu.multiprocessors(), 16_384, 131_072) : 8192, 48);
    }

    private static List<Parameter> parameters(int n, int times) {
        return List.of(
                new Parameter("n", n, 1, 2_000_000),
                new Parameter("times", times, 1, 1_000_000),
                new Parameter("hours", 24, 1, 24 * 366));
    }

    @Override
    public KernelInfo.Footprint footprint() {
        return new KernelInfo.Footprint(STATE_BYTES, "n", "times");
    }

    @Override
    public KernelInfo.Demands demands() {
        return new KernelInfo.Demands(COPIES, true);
    }

    @Override
    public Optional<KernelInfo.Reads> reads() {
        return Optional.of(new KernelInfo.Reads(List.of("tle", "3le", "2le", "txt"), List.of("n"), List.of()));
    }

    @Override
    public List<Rung<Ephemeris>> ladder() {
        return List.of(
                new Rung<>("naive", Naive.class, null, THEORY),
                new Rung<>("hoisted", Hoisted.class, "expensive-math", THEORY),
                new Rung<>("simd", Simd.class, "expensive-math", STRIPS),
                new Rung<>("polynomials", Polynomials.class, "expensive-math", TAYLOR),
                new Rung<>("threads", Threads.class, "idle-cores", TAYLOR));
    }

    @Override
    public List<GpuRung<Catalogue, Ephemeris>> gpuLadder() {
        return List.of(
                onGpu("records", null, Layout.RECORDS),
                onGpu("columns", "uncoalesced-access", Layout.COLUMNS),
                onGpu("grouped", "divergence", Layout.GROUPED));
    }

    private static GpuRung<Catalogue, Ephemeris> onGpu(String id, @Nullable String answers, Layout layout) {
        return new GpuRung<>(
                id,
                "propagate",
                answers,
                new Blocks(128, 1, 256, false),
                List.of(GpuSgp4.PROPAGATE),
                catalogue -> new GpuSgp4(catalogue, layout));
    }

    @Override
    public Catalogue problem(Map<String, String> params, @Nullable Input input) {
        int times = Application.integer(params, "times");
        double span = 60.0 * Application.integer(params, "hours");
        List<Tle> satellites = input == null
                ? Population.of(Application.integer(params, "n"))
                : TleReader.read(input, SATELLITE_BYTES + COPIES * STATE_BYTES * times);
        if ((long) satellites.size() * times > MOST_STATES) {
            throw Problem.badInput("kernel.sgp4.input.too-many", satellites.size(), times, MOST_STATES);
        }
        return new Catalogue(
                satellites,
                IntStream.range(0, times).mapToDouble(k -> span * k / times).toArray());
    }

    @Override
    public Volume volume(Catalogue catalogue, String step) {
        double n = catalogue.size(), times = catalogue.times();
        return Volume.of(ELEMENT_BYTES * n + Double.BYTES * times, STATE_BYTES * n * times);
    }

    @Override
    public Answer check(Catalogue catalogue, Ephemeris result) {
        Answer answer = Verification.of(catalogue, result);
        List<Integer> stopped = IntStream.range(0, catalogue.size())
                .filter(satellite -> result.fault(satellite) != Fault.NONE)
                .boxed()
                .toList();
        if (!stopped.isEmpty() && answer.mismatch().isEmpty()) {
            answer.printing(listing(catalogue, result, stopped));
        }
        return answer.with("satellites", catalogue.size())
                .with("deep", (double) catalogue.satellites().stream()
                        .filter(tle -> new MeanOrbit(Elements.of(tle)).deepSpace())
                        .count())
                .with("stopped", stopped.size());
    }

    /** A line for each: its number, when it stopped, why, and its name. */
    private static String listing(Catalogue catalogue, Ephemeris result, List<Integer> stopped) {
        double[] minutes = catalogue.minutes();
        String lines = stopped.stream()
                .limit(MOST_LISTED)
                .map(satellite -> {
                    Tle tle = catalogue.satellites().get(satellite);
                    return String.format(
                                    Locale.ROOT,
                                    "%5s  t = %6.0f min  %-23s  %s",
                                    tle.number(),
                                    minutes[result.reached(satellite)],
                                    result.fault(satellite).condition(),
                                    tle.name())
                            .stripTrailing();
                })
                .collect(Collectors.joining("\n"));
        return stopped.size() > MOST_LISTED ? lines + "\n... +" + (stopped.size() - MOST_LISTED) : lines;
    }

    private static List<Class<?>> both(List<Class<?>> first, List<Class<?>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

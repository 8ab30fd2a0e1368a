package dev.rafter.kernels.sgp4.gpu;

import static dev.rafter.kernels.sgp4.Coefficients.FIELDS;
import static dev.rafter.kernels.sgp4.Ephemeris.AXES;

import dev.rafter.kernels.gpu.DeviceArray.Role;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.sgp4.Catalogue;
import dev.rafter.kernels.sgp4.Coefficients;
import dev.rafter.kernels.sgp4.Coefficients.Path;
import dev.rafter.kernels.sgp4.Ephemeris;
import dev.rafter.kernels.sgp4.Fault;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The host's side of {@code sgp4/propagate.cu}: the set-up of each satellite, and its place in the arrays. */
public final class GpuSgp4 implements GpuSolver<Ephemeris> {
    public static final PhaseKernel PROPAGATE = PhaseKernel.of("propagate");

    private static final Comparator<Path> BY_BRANCHES = Comparator.comparing(Path::deep)
            .thenComparing(Path::detailed)
            .thenComparingInt(Path::terms)
            .thenComparing(Path::lyddane)
            .thenComparingInt(Path::rounds);

    private final Catalogue catalogue;
    private final Layout layout;
    private final int n, times;
    private final Spacing spacing;
    private final Storage states, reached, faults, table, minutes;
    private @Nullable Seating seating;

    /** How far apart two satellites are in the table and in the states, and two numbers of one satellite in either. */
    record Spacing(int tables, int states, int stride) {}

    /** By thread: its satellite, and that one's branches. */
    private record Seating(List<Integer> satellites, List<Path> paths) {}

    public GpuSgp4(Catalogue catalogue, Layout layout) {
        this.catalogue = catalogue;
        this.layout = layout;
        n = catalogue.size();
        times = catalogue.times();
        spacing = layout == Layout.RECORDS ? new Spacing(FIELDS, AXES * times, 1) : new Spacing(1, 1, n);
        states = Storage.doubles("states", Role.RESULT, (long) n * AXES * times);
        reached = Storage.ints("reached", Role.RESULT, n);
        faults = Storage.ints("faults", Role.RESULT, n);
        table = Storage.doubles("table", Role.INPUT, (long) n * FIELDS);
        minutes = Storage.doubles("minutes", Role.INPUT, times);
    }

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(PROPAGATE);
    }

    @Override
    public List<Storage> arrays() {
        return List.of(states, reached, faults, table, minutes);
    }

    @Override
    public void upload(DeviceMemory memory) {
        double[] all = new double[n * FIELDS], at = catalogue.minutes();
        List<Integer> satellites = seating().satellites();
        for (int thread = 0; thread < n; thread++) {
            double[] own = Coefficients.of(catalogue.satellites().get(satellites.get(thread)));
            for (int field = 0; field < FIELDS; field++) {
                all[thread * spacing.tables() + field * spacing.stride()] = own[field];
            }
        }
        memory.writeDoubles(table, i -> all[i]);
        memory.writeDoubles(minutes, k -> at[k]);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        int block = threads.applyAsInt(PROPAGATE);
        var declaration = new Declaration(seating().paths(), catalogue.minutes(), spacing);
        return List.of(Call.covering(
                PROPAGATE,
                n,
                block,
                List.of(
                        states,
                        reached,
                        faults,
                        table,
                        minutes,
                        n,
                        times,
                        spacing.tables(),
                        spacing.states(),
                        spacing.stride(),
                        Call.FIRST_BLOCK),
                declaration.work(),
                s -> declaration.follow(s, block)));
    }

    @Override
    public Ephemeris result(DeviceMemory memory) {
        double[] written = memory.readDoubles(states), inOrder = new double[written.length];
        int[] ends = memory.readInts(reached), codes = memory.readInts(faults), endsInOrder = new int[n];
        Fault[] known = Fault.values(), faultsInOrder = new Fault[n];
        List<Integer> satellites = seating().satellites();
        for (int thread = 0; thread < n; thread++) {
            int satellite = satellites.get(thread), code = codes[thread];
            // A thread that never ran leaves anything there, which the check must see as a wrong answer.
            boolean ran = code >= 0 && code < known.length;
            endsInOrder[satellite] = ran ? ends[thread] : -1;
            faultsInOrder[satellite] = ran ? known[code] : Fault.NONE;
            for (int k = 0; k < times; k++) {
                for (int axis = 0; axis < AXES; axis++) {
                    inOrder[(satellite * AXES + axis) * times + k] =
                            written[thread * spacing.states() + (k * AXES + axis) * spacing.stride()];
                }
            }
        }
        return new Ephemeris(inOrder, endsInOrder, faultsInOrder);
    }

    private Seating seating() {
        if (seating == null) {
            List<Path> paths =
                    catalogue.satellites().stream().map(Coefficients::path).toList();
            List<Integer> satellites = IntStream.range(0, n)
                    .boxed()
                    .sorted(
                            layout == Layout.GROUPED
                                    ? Comparator.comparing(paths::get, BY_BRANCHES)
                                    : Comparator.naturalOrder())
                    .toList();
            seating =
                    new Seating(satellites, satellites.stream().map(paths::get).toList());
        }
        return seating;
    }
}

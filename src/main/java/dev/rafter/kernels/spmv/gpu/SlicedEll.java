package dev.rafter.kernels.spmv.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.INPUT;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.spmv.Product;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The launch of {@code spmv/sliced-ell.cu}. Its operations and bytes include the padding, which it really works through. */
public final class SlicedEll extends OnDevice {
    public static final PhaseKernel KERNEL = PhaseKernel.of("multiply");

    private @Nullable Slices built;

    public SlicedEll(Product problem) {
        super(problem, KERNEL);
    }

    @Override
    List<Storage> format() {
        Slices a = slices();
        return List.of(
                Storage.ints("sliceStart", INPUT, a.sliceStart.length),
                Storage.ints("restStart", INPUT, a.restStart.length),
                Storage.ints("column", INPUT, a.column.length),
                Storage.doubles("value", INPUT, a.value.length));
    }

    @Override
    void uploadFormat(DeviceMemory memory) {
        Slices a = slices();
        List<Storage> arrays = format();
        memory.writeInts(arrays.get(0), slice -> a.sliceStart[slice]);
        memory.writeInts(arrays.get(1), i -> a.restStart[i]);
        memory.writeInts(arrays.get(2), k -> a.column[k]);
        memory.writeDoubles(arrays.get(3), k -> a.value[k]);
    }

    @Override
    Call call(int threads) {
        Slices a = slices();
        int rows = matrix().rows;
        double terms =
                IntStream.range(0, rows).mapToLong(i -> a.width(i) + a.rest(i)).sum();
        return Call.covering(KERNEL, rows, threads, arguments(), work(2 * terms), s -> declare(s, a, rows, threads));
    }

    private static void declare(Simt s, Slices a, int rows, int threads) {
        int top = s.blockX() * threads, bottom = Math.min(rows, top + threads);
        int widest = IntStream.range(top, bottom).map(a::width).max().orElseThrow();
        int longestRest = IntStream.range(top, bottom).map(a::rest).max().orElseThrow();
        Idioms.oneEach(s, "if (i < rows)", rows, threads, i -> {
            Simt.Index slice = t -> i.of(t) / Slices.HEIGHT;
            s.global("sliceStart").ints().load("end = sliceStart", t -> slice.of(t) + 1);
            s.global("sliceStart").ints().load("k = sliceStart", slice);
            RowLoop.declare(
                    s, "k", t -> a.first(i.of(t)), t -> a.sliceStart[slice.of(t) + 1], Slices.HEIGHT, widest, a.column);
            s.global("restStart").ints().load("end = restStart", t -> i.of(t) + 1);
            s.global("restStart").ints().load("r = restStart", i);
            RowLoop.declare(s, "r", t -> a.restStart[i.of(t)], t -> a.restStart[i.of(t) + 1], 1, longestRest, a.column);
            s.global("y").store("y[i] = sum", i);
        });
    }

    private Slices slices() {
        if (built == null) {
            built = new Slices(matrix());
        }
        return built;
    }
}

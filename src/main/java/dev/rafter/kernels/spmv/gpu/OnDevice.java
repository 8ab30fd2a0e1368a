package dev.rafter.kernels.spmv.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.INPUT;
import static dev.rafter.kernels.gpu.DeviceArray.Role.RESULT;

import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.GpuSolver;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.spmv.Product;
import dev.rafter.kernels.spmv.matrix.CompressedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What the steps share: a reordered matrix with 12 bytes an entry, x and y in its order, and one launch. */
abstract sealed class OnDevice implements GpuSolver<double[]> permits RowPerThread, RowPerTeam, SlicedEll {
    private final Product problem;
    private final PhaseKernel kernel;

    OnDevice(Product problem, PhaseKernel kernel) {
        this.problem = problem;
        this.kernel = kernel;
    }

    /** The arrays of the step's format, in the order of its kernel's parameters: here, those of CSR. */
    List<Storage> format() {
        return List.of(
                Storage.ints("start", INPUT, matrix().rows + 1L),
                Storage.ints("column", INPUT, room(matrix().entries())),
                Storage.doubles("value", INPUT, room(matrix().entries())));
    }

    void uploadFormat(DeviceMemory memory) {
        CompressedRows matrix = matrix();
        List<Storage> arrays = format();
        memory.writeInts(arrays.get(0), i -> matrix.start[i]);
        if (matrix.entries() > 0) {
            memory.writeInts(arrays.get(1), k -> matrix.column[k]);
            memory.writeDoubles(arrays.get(2), k -> matrix.value[k]);
        }
    }

    abstract Call call(int threads);

    @Override
    public List<PhaseKernel> kernels() {
        return List.of(kernel);
    }

    @Override
    public List<Storage> arrays() {
        return Stream.of(List.of(y()), format(), List.of(x()))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void upload(DeviceMemory memory) {
        uploadFormat(memory);
        double[] x = problem.reordering().toNewOrder(problem.x());
        memory.writeDoubles(x(), j -> x[j]);
    }

    @Override
    public List<Call> calls(ToIntFunction<PhaseKernel> threads) {
        return List.of(call(threads.applyAsInt(kernel)));
    }

    @Override
    public double[] result(DeviceMemory memory) {
        return problem.reordering().toOldOrder(memory.readDoubles(y()));
    }

    CompressedRows matrix() {
        return problem.reordering().matrix();
    }

    /** The arrays, the number of rows, any more numbers, and the first block. */
    List<Object> arguments(Integer... more) {
        var arguments = new ArrayList<Object>(arrays());
        arguments.add(matrix().rows);
        arguments.addAll(List.of(more));
        arguments.add(Call.FIRST_BLOCK);
        return arguments;
    }

    /** So many operations, over the format and the vectors. */
    Work work(double operations) {
        double matrix = format().stream().mapToDouble(Storage::bytes).sum();
        return Work.fp64(operations, matrix + problem.usedBytesOfX() + y().bytes());
    }

    /** A driver allocates no empty array. */
    static int room(int entries) {
        return Math.max(1, entries);
    }

    private Storage x() {
        return Storage.doubles("x", INPUT, problem.matrix().columns);
    }

    private Storage y() {
        return Storage.doubles("y", RESULT, problem.matrix().rows);
    }
}

package dev.rafter.kernels.npb.cg.gpu;

import static dev.rafter.kernels.gpu.DeviceArray.Role.INPUT;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.DeviceMemory;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Storage;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.npb.cg.Cg;
import dev.rafter.kernels.npb.cg.SparseMatrix;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The matrix on the device, and the kernel that multiplies by it. */
final class Product {
    private static final int TEAM = 16;

    private final Cg.Size size;
    private final Storage rowStart, columns, values;

    /** It stays on the host too, since the addresses that the warps ask for follow from it. */
    private @Nullable SparseMatrix built;

    Product(Cg.Size size) {
        this.size = size;
        rowStart = Storage.ints("rowStart", INPUT, size.n() + 1L);
        columns = Storage.ints("columns", INPUT, size.entries());
        values = Storage.doubles("values", INPUT, size.entries());
    }

    static int sharedBytes(int threads) {
        int team = Math.min(TEAM, threads);
        return threads / team * (team + 1) * Double.BYTES;
    }

    List<Storage> arrays() {
        return List.of(rowStart, columns, values);
    }

    void upload(DeviceMemory memory) {
        SparseMatrix matrix = matrix();
        memory.writeInts(rowStart, i -> matrix.rowStart[i]);
        memory.writeInts(columns, i -> matrix.columns[i]);
        memory.writeDoubles(values, i -> matrix.values[i]);
    }

    Call call(PhaseKernel kernel, int threads, Storage to, Storage from) {
        int n = size.n(), team = Math.min(TEAM, threads), rows = threads / team;
        return new Call(
                kernel,
                Math.ceilDiv(n, rows),
                threads,
                List.of(to, rowStart, columns, values, from, n, Call.FIRST_BLOCK),
                Work.fp64(2.0 * size.entries() + (double) team * n, 12.0 * size.entries() + 20.0 * n + 4),
                s -> declare(s, team, s.blockX() * rows, Math.min(rows, n - s.blockX() * rows)));
    }

    private void declare(Simt s, int team, int top, int rows) {
        int[] starts = matrix().rowStart, positions = matrix().columns;
        Simt.Index row = t -> top + t.x() / team;
        int longest = IntStream.range(top, top + rows)
                .map(i -> starts[i + 1] - starts[i])
                .max()
                .orElseThrow();
        s.when("if (row < rows)", t -> t.x() / team < rows, () -> {
            s.global("rowStart").ints().load("end = rowStart", t -> row.of(t) + 1);
            s.global("rowStart").ints().load("k = rowStart", row);
            // Ever fewer rows are left as the rounds go on, so a sample of the rounds would not do.
            for (int done = 0; done < longest; done += team) {
                int before = done;
                Simt.Index k = t -> starts[row.of(t)] + before + t.x() % team;
                s.when("k < end", t -> k.of(t) < starts[row.of(t) + 1], () -> {
                    s.global("values").load("own += values[k]", k);
                    s.global("columns").ints().load("own += values[k]", k);
                    s.global("p").load("own += values[k]", t -> positions[k.of(t)]);
                    s.compute(1);
                });
            }
            s.shared("part").store("+ member] = own", t -> t.x() / team * (team + 1) + t.x() % team);
        });
        s.when("if (t < rows)", t -> t.x() < rows, () -> {
            s.loop(team, member -> {
                s.shared("part").load("whole += part", t -> t.x() * (team + 1) + member);
                s.compute(1);
            });
            s.global("q").store("q[top + t]", t -> top + t.x());
        });
    }

    private SparseMatrix matrix() {
        if (built == null) {
            built = new SparseMatrix(size);
        }
        return built;
    }
}

package dev.rafter.kernels.nbody.gpu;

import dev.rafter.device.Extent;
import dev.rafter.kernels.gpu.GpuStep;
import dev.rafter.kernels.gpu.Pass;
import dev.rafter.kernels.gpu.Setting;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.model.Blocks;
import java.util.List;
import java.util.Map;

/**
 * Both sources that pass the bodies through shared memory.
 *
 * @param each the bodies that one thread sums for
 */
record Tiles(int each) implements GpuStep {
    /** A position and a mass. */
    private static final int BODY = 4;

    @Override
    public Blocks blocks() {
        return ANY_BLOCK;
    }

    @Override
    public long sharedBytes(Setting setting) {
        return setting.bytes(BODY * setting.block());
    }

    @Override
    public List<Pass> passes(Setting setting) {
        return List.of(new Pass(
                "nbody",
                Map.of(),
                Extent.of(Math.ceilDiv(setting.n(), each * setting.block())),
                Extent.of(setting.block()),
                (int) sharedBytes(setting),
                GpuNbody.arguments(setting.n()),
                s -> declare(s, setting.n(), setting.block(), BODY / setting.width())));
    }

    /** {@code pieces} is the number of wide accesses that a body takes. */
    private void declare(Simt s, int n, int block, int pieces) {
        for (int b = 0; b < each; b++) {
            Simt.Index i = body(s, block, b);
            GpuNbody.loadPosition(s, "own", t -> Math.min(i.of(t), n - 1));
        }
        s.loop(Math.ceilDiv(n, block), tile -> {
            int first = tile * block;
            s.when("if (j < n)", t -> first + t.x() < n, () -> {
                GpuNbody.loadOther(s, t -> first + t.x());
                // The compiler merges the four stores into wide ones.
                for (int p = 0; p < pieces; p++) {
                    int piece = p;
                    s.shared("tile").wide().store("tile[threadIdx.x].x", t -> pieces * t.x() + piece);
                }
            });
            s.loop(Math.min(block, n - first), k -> {
                for (int p = 0; p < pieces; p++) {
                    int piece = p;
                    s.shared("tile").wide().load("tile[k]", _ -> pieces * k + piece);
                }
                s.compute(each * GpuNbody.INSTRUCTIONS);
            });
        });
        for (int b = 0; b < each; b++) {
            Simt.Index i = body(s, block, b);
            s.when("if (i < n)", t -> i.of(t) < n, () -> GpuNbody.store(s, n, i));
        }
    }

    private Simt.Index body(Simt s, int block, int b) {
        return t -> (s.blockX() * each + b) * block + t.x();
    }
}

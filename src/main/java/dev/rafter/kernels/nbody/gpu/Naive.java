package dev.rafter.kernels.nbody.gpu;

import dev.rafter.device.Extent;
import dev.rafter.kernels.gpu.GpuStep;
import dev.rafter.kernels.gpu.Pass;
import dev.rafter.kernels.gpu.Setting;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.model.Blocks;
import java.util.List;

final class Naive implements GpuStep {
    @Override
    public Blocks blocks() {
        return ANY_BLOCK;
    }

    @Override
    public List<Pass> passes(Setting setting) {
        int n = setting.n();
        int block = setting.block();
        return List.of(new Pass(
                "nbody", Extent.of(Math.ceilDiv(n, block)), Extent.of(block), GpuNbody.arguments(n), s -> {
                    Simt.Index i = t -> s.blockX() * block + t.x();
                    s.when("if (i < n)", t -> i.of(t) < n, () -> {
                        GpuNbody.loadPosition(s, "i", i);
                        s.loop(n, j -> {
                            GpuNbody.loadOther(s, _ -> j);
                            s.compute(GpuNbody.INSTRUCTIONS);
                        });
                        GpuNbody.store(s, n, i);
                    });
                }));
    }
}

package dev.rafter.kernels.bigmul.gpu;

import dev.rafter.kernels.bigmul.Operands;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A launch for several stages of the transform, which a block makes on a tile in shared memory. */
public final class SharedStages extends Transform {
    /** 16 KiB. */
    private static final int TILE_BITS = 12;

    /** Where a tile's points are not all neighbours, a warp's worth of them still are. */
    private static final int LEAST_SIDE_BITS = 5;

    private static final PhaseKernel FORWARD = PhaseKernel.of("forward").sharing(_ -> Integer.BYTES << TILE_BITS),
            INVERSE = PhaseKernel.of("inverse").sharing(_ -> Integer.BYTES << TILE_BITS);

    public static final List<PhaseKernel> KERNELS = List.of(SPREAD, FORWARD, POINTWISE, INVERSE, COMBINE);

    /** The stages whose butterflies span from 2^low points on, for 2^side neighbouring transforms at a time. */
    private record Pass(int low, int stages, int side) {
        int tile() {
            return 1 << (stages + side);
        }

        int address(int block, int element) {
            int abreast = 1 << (low - side);
            return ((block / abreast) << (low + stages))
                    + ((block % abreast) << side)
                    + ((element >> side) << low)
                    + element % (1 << side);
        }
    }

    private final int tileBits;
    private final int leastSideBits;

    public SharedStages(Operands operands) {
        this(operands, TILE_BITS, LEAST_SIDE_BITS);
    }

    /** With smaller tiles, short operands take several passes too. */
    public SharedStages(Operands operands, int tileBits, int leastSideBits) {
        super(operands);
        this.tileBits = tileBits;
        this.leastSideBits = leastSideBits;
    }

    @Override
    public List<PhaseKernel> kernels() {
        return KERNELS;
    }

    @Override
    List<Call> stages(ToIntFunction<PhaseKernel> threads, boolean forward) {
        PhaseKernel kernel = forward ? FORWARD : INVERSE;
        var rising = new ArrayList<Call>();
        int low = 0;
        while (low < bits) {
            int stages = Math.min(bits - low, low == 0 ? tileBits : tileBits - leastSideBits);
            var pass = new Pass(low, stages, Math.min(low, tileBits - stages));
            rising.add(call(kernel, threads.applyAsInt(kernel), pass, forward ? 2 * PRIMES : PRIMES));
            low += stages;
        }
        return forward ? rising.reversed() : rising;
    }

    private Call call(PhaseKernel kernel, int threads, Pass pass, int rows) {
        return new Call(
                kernel,
                rows * points / pass.tile(),
                threads,
                List.of(field, roots, bits, pass.low(), pass.stages(), pass.side(), Call.FIRST_BLOCK),
                work(rows, 1 << pass.low(), pass.stages()),
                s -> declare(s, threads, pass));
    }

    private static Simt.Index slot(Simt.Index element) {
        return t -> (element.of(t) & 32) != 0 ? element.of(t) ^ 31 : element.of(t);
    }

    private void declare(Simt s, int threads, Pass pass) {
        Simt.Array array = s.global("field").ints(), tile = s.shared("tile").ints();
        Idioms.inTurn(s, "e < size", pass.tile(), threads, e -> {
            array.load("tile[slot(e)] = ", t -> pass.address(s.blockX(), e.of(t)));
            tile.store("tile[slot(e)] = ", slot(e));
        });
        for (int stage = 0; stage < pass.stages(); stage++) {
            int gap = 1 << (pass.low() + stage), apart = 1 << (pass.side() + stage);
            Idioms.inTurn(s, "fly < size / 2", pass.tile() / 2, threads, fly -> {
                Simt.Index low = t -> 2 * fly.of(t) - fly.of(t) % apart, high = t -> low.of(t) + apart;
                tile.load("u = tile[slot(at)]", slot(low));
                tile.load("u = tile[slot(at)]", slot(high));
                s.global("roots").ints().load("root = roots", t -> rootOf(pass.address(s.blockX(), low.of(t)), gap));
                s.compute(BUTTERFLY);
                tile.store("tile[slot(at)] = ", slot(low));
                tile.store("tile[slot(at + apart)] = ", slot(high));
            });
        }
        Idioms.inTurn(s, "f < size", pass.tile(), threads, f -> {
            tile.load("= tile[slot(f)]", slot(f));
            array.store("= tile[slot(f)]", t -> pass.address(s.blockX(), f.of(t)));
        });
    }
}

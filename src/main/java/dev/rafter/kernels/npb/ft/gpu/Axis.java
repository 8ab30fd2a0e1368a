package dev.rafter.kernels.npb.ft.gpu;

import dev.rafter.kernels.gpu.Simt;
import dev.rafter.kernels.gpu.phases.Call;
import dev.rafter.kernels.gpu.phases.Idioms;
import dev.rafter.kernels.gpu.phases.PhaseKernel;
import dev.rafter.kernels.gpu.phases.Work;
import dev.rafter.kernels.npb.ft.Ft;
import java.util.ArrayList;
import java.util.List;

/** The transforms along one axis, a tile of lines to a block. */
final class Axis {
    /** A butterfly for each of 256 threads, in 16 KiB. */
    private static final int TILE_POINTS = 1024;

    /** Their points fill 64 bytes, which is what DRAM delivers at a time. The longest lines then take 32 KiB. */
    private static final int LEAST_LINES = 4;

    private final int points;
    private final int length;
    private final int stride;
    private final int lines;
    private final int rootCount;

    /** A line has {@code length} points, {@code stride} apart. */
    Axis(Ft.Size size, int length, int stride) {
        this.length = length;
        this.stride = stride;
        points = size.points();
        rootCount = size.longestSide();
        lines = Math.min(Math.max(LEAST_LINES, TILE_POINTS / length), stride > 1 ? stride : points / length);
    }

    static int bits(int powerOfTwo) {
        return Integer.numberOfTrailingZeros(powerOfTwo);
    }

    int tileBytes() {
        return length * lines * 2 * Double.BYTES;
    }

    /** {@code leading} are the arguments before those that the three kernels have in common. */
    Call call(PhaseKernel kernel, int threads, boolean back, Object... leading) {
        int bits = bits(length), passes = bits / 2;
        var arguments = new ArrayList<>(List.of(leading));
        arguments.addAll(List.of(bits, bits(lines), bits(rootCount), back ? 1 : 0, Call.FIRST_BLOCK));
        // A butterfly of four points has 8 complex sums and 3 complex products.
        Work work = Work.fp64(points * (34.0 / 4 * passes + 2.0 * (bits % 2)), 32.0 * points + 16.0 * length);
        return new Call(
                kernel, points / (length * lines), threads, List.copyOf(arguments), work, s -> declare(s, threads));
    }

    private void declare(Simt s, int threads) {
        int size = length * lines, bits = bits(length);
        Simt.Array tile = s.shared("tile").wide();
        Idioms.inTurn(s, "e < size", size, threads, e -> {
            s.global("in").wide().load("tile[e] = ", t -> address(s, e.of(t)));
            tile.store("tile[e] = ", e);
        });
        for (int part = length; part >= 4; part /= 4) {
            pass(s, threads, tile, part);
        }
        Idioms.inTurn(s, "pair < (bits & 1)", bits % 2 * size / 2, threads, pair -> {
            Simt.Index low = t -> 2 * pair.of(t) - pair.of(t) % lines, high = t -> low.of(t) + lines;
            tile.load("a = tile[low]", low);
            tile.load("a = tile[low]", high);
            s.compute(4);
            tile.store("tile[low] = ", low);
            tile.store("tile[high] = ", high);
        });
        Idioms.inTurn(s, "f < size", size, threads, f -> {
            tile.load(
                    "wave = tile",
                    t -> (Integer.reverse(f.of(t) / lines) >>> (Integer.SIZE - bits)) * lines + f.of(t) % lines);
            s.global("out").wide().store("out[first", t -> address(s, f.of(t)));
        });
    }

    /** Splits each transform of {@code part} points into four. */
    private void pass(Simt s, int threads, Simt.Array tile, int part) {
        int gap = part / 4 * lines;
        List<String> stores =
                List.of("tile[at] = ", "tile[at + gap] = ", "tile[at + 2 * gap] = ", "tile[at + 3 * gap] = ");
        List<Integer> turns = List.of(0, 2, 1, 3);
        Idioms.inTurn(s, "fly < size", length * lines / 4, threads, fly -> {
            for (int quarter = 0; quarter < 4; quarter++) {
                int offset = quarter * gap, turn = turns.get(quarter) * (rootCount / part);
                Simt.Index at = t -> 4 * fly.of(t) - 3 * (fly.of(t) % gap) + offset;
                tile.load("a = tile[at]", at);
                if (quarter > 0) {
                    s.global("roots").wide().load(stores.get(quarter), t -> fly.of(t) % gap / lines * turn);
                }
                tile.store(stores.get(quarter), at);
            }
            s.compute(28);
        });
    }

    /** Where an element of the block's tile lies in the field. */
    private int address(Simt s, int element) {
        int line = s.blockX() * lines + element % lines;
        return (line - line % stride) * length + line % stride + element / lines * stride;
    }
}

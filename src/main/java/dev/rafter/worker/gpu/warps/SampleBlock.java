package dev.rafter.worker.gpu.warps;

import dev.rafter.device.Extent;
import dev.rafter.kernels.gpu.Elementary;
import dev.rafter.kernels.gpu.Simt;
import dev.rafter.model.Precision;
import dev.rafter.model.Warps;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One block of the grid, whose warps follow a declaration as the hardware would follow the source. */
final class SampleBlock implements Simt {
    private static final int SAMPLED_ROUNDS = 8;

    /** The threads that take part. */
    private static final class Active {
        /** By warp, a bit for each lane. */
        final int[] masks;

        final int warps;
        final int threads;

        /** The one condition that their instructions are counted under. */
        Tally.@Nullable Condition owner;

        Active(int[] masks) {
            this.masks = masks;
            warps = (int) Arrays.stream(masks).filter(mask -> mask != 0).count();
            threads = Arrays.stream(masks).map(Integer::bitCount).sum();
        }

        int fewestWarps() {
            return Math.ceilDiv(threads, Warps.LANES);
        }

        int spareWarps() {
            return warps - fewestWarps();
        }
    }

    private final Tally tally;
    private final int elementBytes;
    private final int blockX;
    private final int blockY;
    private final Lane[] lanes;
    private Active active;
    private double weight;

    SampleBlock(Tally tally, Precision precision, Extent block, Pick x, Pick y, int launches) {
        this.tally = tally;
        elementBytes = precision.bytes();
        blockX = x.index();
        blockY = y.index();
        weight = launches * x.weight() * y.weight();
        lanes = new Lane[(int) block.count()];
        int[] masks = new int[Math.ceilDiv(lanes.length, Warps.LANES)];
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = new Lane(i % block.x(), i / block.x());
            masks[i / Warps.LANES] |= 1 << (i % Warps.LANES);
        }
        active = new Active(masks);
    }

    @Override
    public int blockX() {
        return blockX;
    }

    @Override
    public int blockY() {
        return blockY;
    }

    @Override
    public Array global(String name) {
        return new View(Warps.Space.GLOBAL, name, elementBytes);
    }

    @Override
    public Array shared(String name) {
        return new View(Warps.Space.SHARED, name, elementBytes);
    }

    @Override
    public void compute(int instructions) {
        tally.issue(active.warps, active.threads, instructions * weight);
        if (active.owner != null) {
            active.owner.issue(active.warps, active.fewestWarps(), instructions * weight);
        }
    }

    @Override
    public void evaluate(String snippet, Elementary function, int calls) {
        tally.evaluate(new Tally.Use(snippet, function), weight * calls * active.warps);
        compute(calls * function.instructions());
    }

    @Override
    public void when(String snippet, Predicate<Lane> condition, Runnable body) {
        Tally.Condition tested = tally.condition(snippet);
        Active outer = active;
        int[] masks = new int[outer.masks.length];
        for (int warp = 0; warp < masks.length; warp++) {
            for (int rest = outer.masks[warp]; rest != 0; rest &= rest - 1) {
                if (condition.test(lanes[warp * Warps.LANES + Integer.numberOfTrailingZeros(rest)])) {
                    masks[warp] |= Integer.lowestOneBit(rest);
                }
            }
            if (outer.masks[warp] != 0) {
                tested.test(masks[warp] != 0 && masks[warp] != outer.masks[warp], weight);
            }
        }
        active = new Active(masks);
        // A condition that thins the warps no further is not to blame for what the one around it did.
        active.owner = outer.spareWarps() > 0 && active.spareWarps() <= outer.spareWarps() ? outer.owner : tested;
        if (active.threads > 0) {
            body.run();
        }
        active = outer;
    }

    @Override
    public void loop(int rounds, IntConsumer body) {
        double outer = weight;
        for (Pick round : Pick.from(rounds, SAMPLED_ROUNDS)) {
            weight = outer * round.weight();
            body.accept(round.index());
        }
        weight = outer;
    }

    private final class View implements Array {
        private final Warps.Space space;
        private final String name;
        private final int width;

        View(Warps.Space space, String name, int width) {
            this.space = space;
            this.name = name;
            this.width = width;
        }

        @Override
        public void load(String snippet, Index index) {
            access(snippet, false, index);
        }

        @Override
        public void store(String snippet, Index index) {
            access(snippet, true, index);
        }

        @Override
        public Array wide() {
            return new View(space, name, WIDE_BYTES);
        }

        @Override
        public Array ints() {
            return new View(space, name, Integer.BYTES);
        }

        private void access(String snippet, boolean store, Index index) {
            Tally.Traffic traffic = tally.of(new Tally.Statement(space, snippet, name, store));
            int[] indices = new int[Warps.LANES];
            for (int warp = 0; warp < active.masks.length; warp++) {
                int mask = active.masks[warp];
                for (int rest = mask; rest != 0; rest &= rest - 1) {
                    int lane = Integer.numberOfTrailingZeros(rest);
                    indices[lane] = index.of(lanes[warp * Warps.LANES + lane]);
                }
                if (mask != 0) {
                    traffic.add(Request.of(space, indices, mask, width), Integer.bitCount(mask) * width, weight);
                }
            }
            compute(1);
        }
    }
}
